"""Gemini CLI's folder as a Source.

Its log outlives its chats, but cannot show that the agent opened a companion. So a conversation whose chat has been
cleared out is only offered for import, which keeps none of its words.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from xxhash import xxh3_64_hexdigest

from emotional_recap.core.bundle import COMPANIONS
from emotional_recap.sources.draft import Draft
from emotional_recap.sources.drafted import DraftedSource
from emotional_recap.sources.gemini import joining, log
from emotional_recap.sources.gemini.chat import Chat
from emotional_recap.sources.json_lines import document_in, object_of
from emotional_recap.sources.listing import (
    LONG_AGO,
    entries_if_any,
    folder_named_by,
    stamp_of,
    time_in_name,
    up_to_last_change,
)
from emotional_recap.sources.model import Conversation, Source, Span, Stamp, UnknownFormat

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "Gemini CLI"

_KEPT_FOR = timedelta(days=30)
_CHATS_IN_MEMORY = 8


def sources(preferences: Preferences) -> list[Source]:
    home = folder_named_by("GEMINI_CLI_HOME", Path.home())
    sandboxed = GeminiSource(home / ".cache" / ".gemini")  # on macOS
    return [GeminiSource(home / ".gemini"), *([sandboxed] if sandboxed.exists() else [])]


@dataclass(frozen=True, slots=True)
class _ChatFile:
    path: Path
    began: datetime
    stamp: Stamp


@dataclass(frozen=True, slots=True)
class _Logged:
    """`chats` are those that were being written at the time."""

    entries: Sequence[log.Entered]
    store: Path
    project: str
    chats: Sequence[_ChatFile]


class GeminiSource(DraftedSource):
    agent, moved_by = "gemini", "GEMINI_CLI_HOME"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._logged: dict[str, _Logged] = {}
        self._chat = lru_cache(_CHATS_IN_MEMORY)(Chat)

    def exists(self) -> bool:
        return os.path.lexists(self.folder / "tmp")

    def listed(self) -> Mapping[str, Stamp]:
        self._logged = self._read_logs()
        return {ref: _stamp(logged) for ref, logged in self._logged.items() if logged.chats}

    def activity(self) -> Sequence[Span]:
        spans = []
        for store in self._stores():
            chats = list(_chats_in(store))
            spans += [Span(min(chat.began, chat.stamp.modified), chat.stamp.modified) for chat in chats]
            for logged in up_to_last_change(path for path in [store / log.NAME] if path.exists()):
                cleared_until = datetime.now(timezone.utc) - _KEPT_FOR if chats else logged.until
                spans.append(Span(LONG_AGO, min(logged.until, cleared_until)))
        return spans

    def draft(self, ref: str) -> Draft:
        if not (logged := self._logged.get(ref)):
            raise FileNotFoundError(ref)
        draft, chats = Draft(ref, logged.project), [self._chat(file.path) for file in logged.chats]
        if not joining.join(draft, logged.entries, chats, _shell_history(logged.store)):
            if not any(chat.prompts or chat.shell_lines for chat in chats) and len(_from_log(ref, logged).messages) > 1:
                raise UnknownFormat
            for entry in logged.entries:
                draft.command(entry.at)
        return draft

    def retention(self) -> timedelta:
        return _KEPT_FOR

    def logged_conversations(self) -> Sequence[Conversation]:
        self.conversations()
        return [replace(_from_log(ref, logged), is_imported=True) for ref, logged in self._logged.items()]

    def _stores(self) -> list[Path]:
        return [Path(entry) for entry in entries_if_any(self.folder / "tmp") if entry.is_dir()]

    def _read_logs(self) -> dict[str, _Logged]:
        """An upgrade copies a project's store, so the same conversation can be in two."""
        found: dict[str, _Logged] = {}
        projects, has_nameless = self._projects(), False
        for store in self._stores():
            try:
                project = _project_of(store, projects)
                has_nameless |= not project and (store / log.NAME).exists()
                conversations = log.conversations_in(store) if project else {}
                chats = list(_chats_in(store))
            except OSError as error:
                self.note_problem(self.folder, error)
                continue
            for ref, entries in conversations.items():
                during = Span(entries[0].at - joining.LONGEST_DELAY, entries[-1].at + joining.LONGEST_DELAY)
                beside = [chat for chat in chats if during.overlaps(Span(chat.began, chat.stamp.modified))]
                if ref not in found or (len(entries), len(beside)) > (len(found[ref].entries), len(found[ref].chats)):
                    found[ref] = _Logged(entries, store, project, beside)
        if has_nameless and not found:
            self.note_problem(self.folder, OSError("before version 0.29, it does not say which project is which"))
        return found

    def _projects(self) -> dict[str, str]:
        """By the name of the store, which was once a hash of the project's path."""
        names = {}
        with suppress(OSError):
            names = object_of(object_of(document_in(self.folder / "projects.json")).get("projects"))
        hashed = {hashlib.sha256(path.encode("utf-8", "replace")).hexdigest(): path for path in names}
        return hashed | {str(name): path for path, name in names.items()}


def _project_of(store: Path, projects: Mapping[str, str]) -> str:
    try:
        return (store / ".project_root").read_text(encoding="utf-8", errors="replace").strip()
    except FileNotFoundError:
        return projects.get(store.name, "")


def _chats_in(store: Path) -> Iterator[_ChatFile]:
    """Those of subagents lie a folder deeper."""
    for entry in entries_if_any(store / "chats"):
        if entry.name.startswith("session-") and entry.name.endswith((".json", ".jsonl")):
            began = time_in_name(entry.name.removeprefix("session-")[:16], "%Y-%m-%dT%H-%M", timezone.utc)
            yield _ChatFile(Path(entry), began, stamp_of(entry))


def _stamp(logged: _Logged) -> Stamp:
    chats = xxh3_64_hexdigest(" ".join(chat.stamp.signature for chat in logged.chats).encode())
    return Stamp(f"{len(logged.entries)} {chats}", logged.entries[-1].at)


def _shell_history(store: Path) -> set[str]:
    """The log has these lines without their `!`."""
    with suppress(FileNotFoundError):
        return set((store / "shell_history").read_text(encoding="utf-8", errors="replace").splitlines())
    return set()


def _from_log(ref: str, logged: _Logged) -> Conversation:
    """Up to where the person invoked a companion."""
    draft, shell_history = Draft(ref, logged.project), _shell_history(logged.store)
    for entry in logged.entries:
        if any(mark.name in COMPANIONS for mark in draft.landmarks):
            break
        joining.add_unmatched(draft, entry, shell_history)
    return replace(draft.excerpt(None).conversation, skipped=())
