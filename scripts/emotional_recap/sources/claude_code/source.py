"""Claude Code's folder as a Source."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from datetime import datetime, timezone
from functools import cached_property
from pathlib import Path

from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.claude_code.old_prompts import logged_conversations
from emotional_recap.sources.claude_code.prompt_log import PromptLog
from emotional_recap.sources.claude_code.transcript import Transcript
from emotional_recap.sources.model import Conversation, Excerpt, Stamp

# Raise this when the rules of extraction change, so that files still on disk are read again.
_RULES = 1
_VERSION = re.compile(rb'(?<!\\)"version": ?"(\d{1,4}\.\d{1,4}\.\d{1,6})')


def _transcripts_in(projects: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """In a fixed order. A year of history has thousands of files, and pathlib is slow to list them."""
    for project in sorted(projects.glob("*")):
        with suppress(OSError), os.scandir(project) as listing:
            for entry in sorted(listing, key=lambda each: each.name):
                if entry.name.endswith(".jsonl") and not entry.name.startswith(("agent-", "._")) and not entry.is_dir():
                    yield project.name, entry


class ClaudeCodeSource:
    def __init__(self, claude_folder: Path) -> None:
        self.folder = claude_folder
        # Relative to home, so that the ledger still finds its history on a new computer.
        real, home = claude_folder.resolve(), Path.home().resolve()
        self.name = f"~/{real.relative_to(home).as_posix()}" if real.is_relative_to(home) else real.as_posix()

    @cached_property
    def _log(self) -> PromptLog:
        return PromptLog(self.folder)

    def files(self) -> Mapping[str, Stamp]:
        stamps = {}
        for project, entry in _transcripts_in(self.folder / "projects"):
            try:
                status = entry.stat()
                signature = f"{_RULES} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
                modified = datetime.fromtimestamp(status.st_mtime, timezone.utc)
            except (OSError, ValueError, OverflowError):  # reading it will fail too, and be counted
                signature, modified = "", datetime.now(timezone.utc)
            asides = len(self._log.side_questions.get(entry.name.removesuffix(".jsonl"), ()))
            stamps[f"projects/{project}/{entry.name}"] = Stamp(f"{signature} {asides}", modified)
        return stamps

    def read(self, file: str, bookmark: str = "", private_ids: Set[str] = frozenset()) -> Excerpt:
        path = self.folder / file
        start, checksum = Bookmark.if_it_holds(bookmark, path, _RULES)
        return Transcript(path, self._log, start, private_ids, checksum).read()

    def texts(self, file: str, position: int, wanted: Set[str]) -> Mapping[str, str]:
        start = Bookmark(_RULES, position, has_prompt=position > 0)
        excerpt = Transcript(self.folder / file, self._log, start, frozenset()).read(until_found=wanted)
        return {message.id: message.text for message in excerpt.conversation.messages}

    def client_versions(self) -> list[str]:
        """Those that opened the latest transcripts, oldest first."""
        files, versions = self.files(), set()
        for file in sorted(files, key=lambda file: files[file].modified)[-200:]:
            with suppress(OSError), (self.folder / file).open("rb") as transcript:
                versions.update(_VERSION.findall(transcript.read(1 << 16))[:1])
        return sorted((each.decode() for each in versions), key=lambda each: [int(part) for part in each.split(".")])

    def old_conversations(self) -> Sequence[Conversation]:
        try:
            return logged_conversations(self.folder)
        except FileNotFoundError:
            return []
