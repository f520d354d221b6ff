"""OpenCode's folder as a Source."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.drafted import DraftedSource
from emotional_recap.sources.listing import folder_named_by, up_to_last_change
from emotional_recap.sources.model import Source, Span, Stamp
from emotional_recap.sources.opencode import database, files
from emotional_recap.sources.opencode.commands import Commands
from emotional_recap.sources.opencode.sessions import Session, draft_of

if TYPE_CHECKING:
    from emotional_recap.preferences.values import Preferences

LABEL = "OpenCode"


def sources(preferences: Preferences) -> list[Source]:
    data = folder_named_by("XDG_DATA_HOME", Path.home() / ".local" / "share")
    return [OpenCodeSource(data / "opencode", preferences.doubtful_sessions)]


class OpenCodeSource(DraftedSource):
    """A ref is a session's id. An upgrade copies sessions with their ids, and the copy that went on longest is read."""

    agent, moved_by = "opencode", "XDG_DATA_HOME or OPENCODE_DB"

    def __init__(self, folder: Path, doubtful_sessions: str = "judge") -> None:
        super().__init__(folder, doubtful_sessions)
        self._sessions: dict[str, Session] = {}
        self._commands = cache(Commands)

    def exists(self) -> bool:
        return bool(self._databases()) or os.path.lexists(self.folder / "storage" / "session")

    def listed(self) -> Mapping[str, Stamp]:
        found: dict[str, Session] = {}
        for path in self._databases():
            try:
                sessions = database.sessions_in(path)
            except OSError as error:
                self.note_problem(path, error)
                continue
            for session in sessions:
                if session.id not in found or session.stamp.modified > found[session.id].stamp.modified:
                    found[session.id] = session
        storage = self.folder / "storage"
        older = files.sessions_in(storage, lambda ref: ref not in found, partial(self.note_problem, storage))
        self._sessions = {session.id: session for session in older} | found
        return {ref: session.stamp for ref, session in self._sessions.items()}

    def activity(self) -> Sequence[Span]:
        logs = [log for path in self._databases() if (log := Path(f"{path}-wal")).exists()]
        return up_to_last_change([*self._databases(), *logs, *files.session_files(self.folder / "storage")])

    def draft(self, ref: str) -> Draft:
        if not (session := self._sessions.get(ref)):
            raise FileNotFoundError(ref)
        return draft_of(session, self.reads_scripts, self._commands(session.folder))

    def _databases(self) -> list[Path]:
        """Each release channel has its own."""
        named = [self.folder / Path(name).expanduser() for name in [os.environ.get("OPENCODE_DB")] if name]
        return [
            path for path in dict.fromkeys([*named, *sorted(self.folder.glob("opencode*.db"))]) if os.path.lexists(path)
        ]
