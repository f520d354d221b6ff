"""Find Claude Code's transcripts, and reconcile the ones that are copies of each other."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from emotional_recap.core.progress import Progress
from emotional_recap.transcripts.claude_code.prompt_log import PromptLog
from emotional_recap.transcripts.claude_code.transcript import Transcript
from emotional_recap.transcripts.model import Conversation, Event, Message, Scan, SetAside, Span

_CLOCK_SKEW_SECONDS = 24 * 3600
_Item = TypeVar("_Item", Message, Event)


class ClaudeCodeSource:
    def __init__(self, claude_folder: Path) -> None:
        self._folder = claude_folder

    def scan(self, span: Span, progress: Progress) -> Scan:
        log = PromptLog(self._folder, span)
        recent, older, unreadable = self._find(span)
        transcripts = []
        for number, path in enumerate(recent):
            progress("Reading transcripts", number, len(recent))
            try:
                transcripts.append(Transcript(path, span, log))
            except OSError:
                unreadable += 1

        private = _private_ids(transcripts, older, span, log)
        for index, transcript in enumerate(transcripts):
            if (
                transcript.compaction_ids | {each.id for each in transcript.messages}
            ) & private - transcript.private_ids:
                transcripts[index] = Transcript(transcript.path, span, log, private)

        starts_before = bool(older) or any(each.starts_before_span for each in transcripts)
        return Scan(tuple(_without_copies(transcripts)), starts_before, unreadable)

    def _find(self, span: Span) -> tuple[list[Path], list[Path], int]:
        """Files that may hold rows in the span, files too old to, and how many could not be listed."""
        cutoff = min(span.since.timestamp(), time.time()) - _CLOCK_SKEW_SECONDS
        recent: list[Path] = []
        older: list[Path] = []
        unreadable = 0
        for path in sorted((self._folder / "projects").glob("*/*.jsonl")):
            try:
                if path.is_file() and not path.name.startswith(("agent-", "._")):
                    (recent if path.stat().st_mtime >= cutoff else older).append(path)
            except OSError:
                unreadable += 1
        return recent, older, unreadable


def _private_ids(transcripts: list[Transcript], older: list[Path], span: Span, log: PromptLog) -> set[str]:
    private = set().union(*(each.private_ids for each in transcripts))
    # A fork that opens with a summary may continue a private conversation that has long been idle.
    folders = {each.path.parent for each in transcripts if each.opens_with_compaction and each.messages}
    for path in older:
        if path.parent in folders:
            with suppress(OSError):
                private |= Transcript(path, span, log).private_ids
    return private


def _without_copies(transcripts: list[Transcript]) -> Iterable[Conversation]:
    seen_messages: set[str] = set()
    seen_events: set[str] = set()
    # A copied row goes to the likelier original: not a branch, and the first to fall silent.
    for each in sorted(transcripts, key=lambda each: (each.is_branch, each.latest, each.path)):
        messages = _unseen(each.messages, seen_messages, each.reply_ids)
        set_aside = each.set_aside.copy()
        set_aside[SetAside.COPY] += len(each.messages) - len(messages)
        folder = each.folder or each.path.parent.name
        events = _unseen(each.events, seen_events, {})
        yield Conversation(each.path.stem, folder, messages, events, +set_aside, each.damaged_lines)


def _unseen(items: list[_Item], seen: set[str], aliases: dict[str, str]) -> tuple[_Item, ...]:
    fresh = []
    for item in items:
        ids = {item.id, aliases.get(item.id, item.id)}
        if seen.isdisjoint(ids):
            fresh.append(item)
        seen |= ids
    return tuple(fresh)
