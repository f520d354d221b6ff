"""Claude Code's folder as a Source."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.core.paths import claude_folder
from emotional_recap.sources.claude_code import work
from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.claude_code.prompt_log import PromptLog, logged_conversations
from emotional_recap.sources.claude_code.transcript import Transcript
from emotional_recap.sources.json_lines import Checksum, parsed
from emotional_recap.sources.model import Conversation, Excerpt, Source, Stamp, WorkNames

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "Claude Code"

# Raise this when the rules of extraction change, so that files still on disk are read again.
_RULES = 2
_DAYS_KEPT = 30
_VERSION = re.compile(rb'(?<!\\)"version": ?"(\d{1,4}\.\d{1,4}\.\d{1,6})')


def sources(preferences: Preferences) -> list[Source]:
    return [ClaudeCodeSource(claude_folder(), preferences.doubtful_sessions)]


class ClaudeCodeSource(Source):
    agent = "claude-code"

    def __init__(self, folder: Path, doubtful_sessions: str = "judge") -> None:
        super().__init__(folder)
        self._top = Bookmark(_RULES, doubtful_sessions)

    @cached_property
    def _log(self) -> PromptLog:
        return PromptLog(self.folder)

    def conversations(self) -> Mapping[str, Stamp]:
        self.problems, stamps = [], {}
        for project, entry in self._transcripts():
            try:
                status = entry.stat()
                signature = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
                modified = datetime.fromtimestamp(status.st_mtime, timezone.utc)
            except (OSError, ValueError, OverflowError):  # reading it will fail too, and be counted
                signature, modified = "", datetime.now(timezone.utc)
            asides = len(self._log.side_questions.get(entry.name.removesuffix(".jsonl"), ()))
            signature = f"{_RULES} {self._top.doubtful_sessions} {signature} {asides}"
            stamps[f"projects/{project}/{entry.name}"] = Stamp(signature, modified)
        return stamps

    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        path, stored = self.folder / ref, Bookmark.from_stored(cursor)
        checksum = Checksum.of(path, stored.size) if stored else Checksum()
        has_only_grown = stored and (stored.size, stored.checksum) == (checksum.size, checksum.value())
        if (
            stored
            and has_only_grown
            and (stored.rules, stored.doubtful_sessions) == (_RULES, self._top.doubtful_sessions)
        ):
            start = stored
        else:
            start, checksum = self._top, Checksum()
        transcript = Transcript(path, self._log, start, checksum)
        excerpt = transcript.read()
        if transcript.misjudged:
            start = self._top.copy()
            start.is_attended = True
            excerpt = Transcript(path, self._log, start).read()
        return replace(excerpt, replaces_from=start.position if has_only_grown else None)

    def read_from(self, ref: str, position: int) -> Excerpt:
        """From a position that an earlier reading gave a typed message, with no look at what lies before."""
        if not position:
            return self.read(ref, None)
        return Transcript(self.folder / ref, self._log, Bookmark(_RULES, "read", position, has_prompt=True)).read()

    def texts(self, ref: str, position: int, wanted: Set[str]) -> Mapping[str, str]:
        start = Bookmark(_RULES, "read", max(position, 0), has_prompt=position > 0)
        excerpt = Transcript(self.folder / ref, self._log, start).read(until_found=wanted)
        return {message.id: message.text for message in excerpt.conversation.messages}

    def work_names(self, ref: str) -> WorkNames:
        return work.names_in(self.folder / ref)

    def retention(self) -> timedelta:
        days = None
        with suppress(OSError):
            days = (parsed((self.folder / "settings.json").read_bytes())[0] or {}).get("cleanupPeriodDays")
        return timedelta(days=min(days, 36_500) if isinstance(days, int) and days >= 0 else _DAYS_KEPT)

    def logged_conversations(self) -> Sequence[Conversation]:
        try:
            return logged_conversations(self.folder)
        except FileNotFoundError:
            return []

    def client_versions(self) -> list[str]:
        """Those that opened the latest transcripts, oldest first."""
        stamps, versions = self.conversations(), set()
        for ref in sorted(stamps, key=lambda ref: stamps[ref].modified)[-200:]:
            with suppress(OSError), (self.folder / ref).open("rb") as transcript:
                versions.update(_VERSION.findall(transcript.read(1 << 16))[:1])
        return sorted(map(bytes.decode, versions), key=lambda version: [int(part) for part in version.split(".")])

    def _transcripts(self) -> Iterator[tuple[str, os.DirEntry[str]]]:
        """In a fixed order. A year of history has thousands of files, and pathlib is slow to list them."""
        projects = self.folder / "projects"
        try:
            folders = _listing(projects)
        except FileNotFoundError:
            missing = projects if self.folder.is_dir() else self.folder
            self.problems.append(
                f"{missing} does not exist, so no transcript was read. "
                "If Claude Code keeps its files elsewhere, set CLAUDE_CONFIG_DIR."
            )
            return
        except OSError as error:
            self.problems.append(f"{projects} could not be read ({error.strerror}), so no transcript was read.")
            return
        closed = []
        for folder in folders:
            try:
                entries = _listing(folder.path)
            except NotADirectoryError:
                continue
            except OSError as error:
                closed.append(error.strerror)
                continue
            for entry in entries:
                if entry.name.endswith(".jsonl") and not entry.name.startswith(("agent-", "._")) and not entry.is_dir():
                    yield folder.name, entry
        if closed:  # a folder's name is a project's, which may be an excluded one
            count = "A project folder" if len(closed) == 1 else f"{len(closed)} project folders"
            self.problems.append(f"{count} in {projects} could not be read ({closed[0]}), so some days are unknown.")


def _listing(folder: Path | str) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return sorted(entries, key=lambda entry: entry.name)
