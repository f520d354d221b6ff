"""Claude Code's folders, and Cowork's, as Sources."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.core.paths import claude_folder
from emotional_recap.sources.claude_code import work
from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.claude_code.prompt_log import PromptLog, logged_conversations
from emotional_recap.sources.claude_code.transcript import Transcript
from emotional_recap.sources.json_lines import Checksum, parsed
from emotional_recap.sources.listing import entries_if_any, entries_in, folder_named_by, stamp_of, up_to_last_change
from emotional_recap.sources.model import Conversation, Excerpt, Source, Span, Stamp, WorkNames

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "Claude Code"

# Raise this when the rules of extraction change, so that files still on disk are read again.
_RULES = 2
_DAYS_KEPT = 30
_COWORK = "local-agent-mode-sessions"
_VERSION = re.compile(rb'(?<!\\)"version": ?"(\d{1,4}\.\d{1,4}\.\d{1,6})')


def sources(preferences: Preferences) -> list[Source]:
    """Cowork goes with the usual account. Beside another, it is read only if its folder is named."""
    main = ClaudeCodeSource(claude_folder(), preferences.doubtful_sessions)
    main.is_expected = bool(os.environ.get("CLAUDE_CONFIG_DIR"))
    named = [Path(folder).expanduser() for folder in preferences.claude_folders]
    is_usual = main.folder.resolve() == (Path.home() / ".claude").resolve()
    found: dict[Path, Source] = {main.folder.resolve(): main}
    for folder in (*named, *(_cowork_folders() if is_usual else ())):
        folder = folder / _COWORK if os.path.lexists(folder / _COWORK) else folder
        source = (CoworkSource if folder.name == _COWORK else ClaudeCodeSource)(folder, preferences.doubtful_sessions)
        source.is_expected, source.remedy = True, "If it has gone for good, take it out of claude_folders."
        found.setdefault(folder.resolve(), source)
    return list(found.values())


def _cowork_folders() -> list[Path]:
    home = Path.home()
    packages = folder_named_by("LOCALAPPDATA", home / "AppData" / "Local") / "Packages"
    settings = [
        home / "Library" / "Application Support",
        folder_named_by("XDG_CONFIG_HOME", home / ".config"),
        folder_named_by("APPDATA", home / "AppData" / "Roaming"),
        *sorted(packages.glob("*Claude*/LocalCache/Roaming")),
    ]
    return [folder for place in settings if os.path.lexists(folder := place / "Claude" / _COWORK)]


class ClaudeCodeSource(Source):
    agent = "claude-code"
    remedy = "If Claude Code keeps its files elsewhere, set CLAUDE_CONFIG_DIR."

    def __init__(self, folder: Path, doubtful_sessions: str = "judge") -> None:
        super().__init__(folder)
        self._top = Bookmark(_RULES, doubtful_sessions)

    @cached_property
    def _log(self) -> PromptLog:
        return PromptLog(self.folder)

    def exists(self) -> bool:
        return os.path.lexists(self.folder / "projects")

    def activity(self) -> Sequence[Span]:
        return up_to_last_change(self.folder / ref for ref in self.conversations())

    def conversations(self) -> Mapping[str, Stamp]:
        self.problems, stamps = [], {}
        for project, entry in self._transcripts():
            stamp = stamp_of(entry)
            asides = len(self._log.side_questions.get(entry.name.removesuffix(".jsonl"), ()))
            signature = f"{_RULES} {self._top.doubtful_sessions} {stamp.signature} {asides}"
            stamps[f"{project}/{entry.name}"] = Stamp(signature, stamp.modified)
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

    def retention(self) -> timedelta | None:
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
        """Each with its project's folder, from the top of this source."""
        try:
            folders = self._project_folders()
        except FileNotFoundError:
            missing = self.folder / "projects" if self.folder.is_dir() else self.folder
            if self.is_expected:
                self.problems.append(f"{missing} does not exist, so no transcript was read. {self.remedy}")
            return
        except OSError as error:
            place = error.filename or self.folder
            self.problems.append(f"{place} could not be read ({error.strerror}), so no transcript was read.")
            return
        closed = []
        for name, folder in folders.items():
            try:
                entries = entries_in(folder)
            except NotADirectoryError:
                continue
            except OSError as error:
                closed.append(error.strerror)
                continue
            for entry in entries:
                if entry.name.endswith(".jsonl") and not entry.name.startswith(("agent-", "._")) and not entry.is_dir():
                    yield name, entry
        if closed:  # a folder's name is a project's, which may be an excluded one
            count = "A project folder" if len(closed) == 1 else f"{len(closed)} project folders"
            place = self.folder / "projects"
            self.problems.append(f"{count} in {place} could not be read ({closed[0]}), so some days are unknown.")

    def _project_folders(self) -> dict[str, str]:
        return {f"projects/{folder.name}": folder.path for folder in entries_in(self.folder / "projects")}


class CoworkSource(ClaudeCodeSource):
    """Each task has a config folder of its own, which is not cleared out."""

    def exists(self) -> bool:
        return os.path.lexists(self.folder)

    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        """A task works in a scratch folder with a made-up name. Together they are one project."""
        excerpt = super().read(ref, cursor)

        def placed(folder: str) -> str:
            return "/Cowork" if folder.startswith(("/sessions/", "-sessions-")) or _COWORK in folder else folder

        messages = tuple(replace(message, folder=placed(message.folder)) for message in excerpt.conversation.messages)
        conversation = replace(excerpt.conversation, folder=placed(excerpt.conversation.folder), messages=messages)
        return replace(excerpt, conversation=conversation)

    def retention(self) -> None:
        return None

    def _project_folders(self) -> dict[str, str]:
        teams = [team for account in entries_in(self.folder) for team in entries_if_any(account.path)]
        tasks = [task for team in teams for task in entries_if_any(team.path) if task.name.startswith("local_")]
        folders = [folder for task in tasks for folder in entries_if_any(Path(task, ".claude", "projects"))]
        return {Path(folder).relative_to(self.folder).as_posix(): folder.path for folder in folders}
