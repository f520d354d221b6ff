"""Codex's folder as a Source."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.sources.codex.rollout import THREAD, Ancestry, Rollout
from emotional_recap.sources.draft import Draft
from emotional_recap.sources.drafted import DraftedSource
from emotional_recap.sources.json_lines import rows_in, text_of
from emotional_recap.sources.listing import LONG_AGO, entries_if_any, folder_named_by, stamp_of, time_in_name
from emotional_recap.sources.model import Source, Span, Stamp, UnknownFormat, WorkNames

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "Codex"

_FOLDERS = ("sessions", "archived_sessions")
# Older than any client that was recorded. A file from then which is not understood is no sign of a new format.
_EARLY_DAYS = datetime(2025, 11, 1, tzinfo=timezone.utc)
_MOST_GENERATIONS = 100


def sources(preferences: Preferences) -> list[Source]:
    return [CodexSource(folder_named_by("CODEX_HOME", Path.home() / ".codex"), preferences.doubtful_sessions)]


class CodexSource(DraftedSource):
    """A ref is a file's name, which stays the same when Codex archives or compresses it."""

    agent, moved_by = "codex", "CODEX_HOME"

    def __init__(self, folder: Path, doubtful_sessions: str = "judge") -> None:
        super().__init__(folder, doubtful_sessions)
        self._ancestries: dict[str, Ancestry] = {}
        self._being_read: list[str] = []

    def exists(self) -> bool:
        return any(os.path.lexists(self.folder / name) for name in _FOLDERS)

    def listed(self) -> Mapping[str, Stamp]:
        return {ref: stamp_of(file) for ref, file in self._files.items()}

    def activity(self) -> Sequence[Span]:
        return [Span(min(_began(ref), stamp.modified), stamp.modified) for ref, stamp in self.listed().items()]

    def draft(self, ref: str) -> Draft:
        try:
            rollout = self._rollout(ref)
        except UnknownFormat:
            if LONG_AGO < _began(ref) < _EARLY_DAYS:
                return Draft(ref)
            raise
        self._ancestries[ref] = rollout.ancestry()
        return rollout.draft

    def texts(self, ref: str, position: int, wanted: Set[str]) -> Mapping[str, str]:
        messages = self._rollout(ref, only_texts=True).draft.excerpt(None).conversation.messages
        return {message.id: message.text for message in messages}

    def work_names(self, ref: str) -> WorkNames:
        draft, titles = self.draft(ref), []
        with suppress(OSError):
            rows = rows_in(self.folder / "session_index.jsonl")
            titles = [text_of(row.get("thread_name")) for row in rows if row.get("id") == draft.id]
        return replace(draft.names(), titles=[title for title in titles[-1:] if title])

    def _rollout(self, ref: str, only_texts: bool = False) -> Rollout:
        if ref not in self._files:
            raise FileNotFoundError(ref)
        self._being_read.append(ref)
        try:
            return Rollout(Path(self._files[ref]), self.reads_scripts, self._ancestry_of).read(only_texts)
        finally:
            self._being_read.pop()

    def _ancestry_of(self, thread: str, before: datetime) -> Ancestry | None:
        """What a thread held before a fork or a rewind was made from it. None if its files have gone."""
        refs = [ref for ref in self._threads.get(thread, ()) if ref not in self._being_read]
        for ref in refs:
            if ref not in self._ancestries and len(self._being_read) < _MOST_GENERATIONS:
                with suppress(OSError):
                    self.draft(ref)
        found = [self._ancestries[ref] for ref in refs if ref in self._ancestries]
        if not found:
            return None
        return Ancestry(
            prompts=[(at, digest) for part in found for at, digest in part.prompts if at < before],
            skills=[(at, name) for part in found for at, name in part.skills if at < before],
        )

    @cached_property
    def _files(self) -> dict[str, os.DirEntry[str]]:
        found = (file for name in _FOLDERS for file in _rollouts_under(self.folder / name, depth=3))
        # While a file is being compressed both are there, and the plain one is whole.
        ordered = sorted(found, key=lambda file: (file.name.removesuffix(".zst"), not file.name.endswith(".zst")))
        return {file.name.removesuffix(".zst"): file for file in ordered}

    @cached_property
    def _threads(self) -> Mapping[str, list[str]]:
        """A rewind starts a new file, named for the thread and for itself."""
        threads = defaultdict(list)
        for ref in self._files:
            for thread in THREAD.findall(ref):
                threads[thread].append(ref)
        return threads


def _rollouts_under(folder: Path | str, depth: int) -> Iterator[os.DirEntry[str]]:
    for entry in entries_if_any(folder):
        if entry.name.startswith("rollout-") and entry.name.endswith((".jsonl", ".jsonl.zst")):
            yield entry
        elif depth and entry.is_dir():
            yield from _rollouts_under(entry.path, depth - 1)


def _began(ref: str) -> datetime:
    return time_in_name(ref.removeprefix("rollout-")[:19], "%Y-%m-%dT%H-%M-%S", None)
