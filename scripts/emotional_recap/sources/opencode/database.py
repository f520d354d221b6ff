"""OpenCode's databases. They hold credentials too, so SQLite is told to refuse every table but those named here."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from emotional_recap.sources.json_lines import Row, moment, parsed, text_of
from emotional_recap.sources.listing import LONG_AGO
from emotional_recap.sources.model import Stamp, UnknownFormat
from emotional_recap.sources.opencode import version_one
from emotional_recap.sources.opencode.sessions import Session

_TABLES = ("sqlite_master", "session", "message", "part", "session_v2", "session_message")
_OBSTACLES = ("database is locked", "unable to open", "disk I/O", "attempt to write")
_PATIENCE_SECONDS = 2.0
_WAL_BYTE, _WAL = 18, b"\2"

# A reply is filled in as it arrives, so the latest message's own time is part of the signature.
_SESSIONS = """
    SELECT id, directory, title, parent_id, time_created, time_updated, {how_started},
        (SELECT count(*) FROM {messages} WHERE session_id = listed.id),
        (SELECT time_updated FROM {messages} WHERE session_id = listed.id ORDER BY time_created DESC, id DESC LIMIT 1)
    FROM {sessions} AS listed ORDER BY time_created"""
# What is removed can run to many megabytes: diffs, attachments, and the files that a tool read.
_MESSAGES = """
    SELECT id, CASE WHEN json_valid(data) THEN json_remove(data, '$.summary.diffs', '$.system', '$.error.data') END
    FROM message WHERE session_id = ? ORDER BY time_created, id"""
_USER_PARTS = """
    SELECT CASE WHEN NOT json_valid(data) THEN NULL WHEN json_extract(data, '$.synthetic')
        THEN json_set(data, '$.text', substr(json_extract(data, '$.text'), 1, 100)) ELSE data END
    FROM part WHERE message_id = ?
        AND CASE WHEN json_valid(data) THEN json_extract(data, '$.type') IN ('text', 'compaction') ELSE 1 END
    ORDER BY id"""
_TOOL_PARTS = """
    SELECT json_remove(
        data, '$.state.metadata.output', '$.state.metadata.filediff', '$.state.metadata.files',
        '$.state.metadata.diagnostics', '$.state.metadata.display', '$.state.attachments',
        CASE json_extract(data, '$.tool') WHEN 'bash' THEN '$.state.title' ELSE '$.state.output' END)
    FROM part WHERE message_id = ? AND CASE WHEN json_valid(data) THEN json_extract(data, '$.type') = 'tool' END
    ORDER BY id"""
_VERSION_2_ROWS = """
    SELECT type, CASE WHEN json_valid(data) THEN json_remove(data, '$.files', '$.output', '$.summary') END
    FROM session_message WHERE session_id = ? AND type IN ('user', 'assistant', 'idle', 'shell', 'compaction')
    ORDER BY seq"""


def sessions_in(path: Path) -> list[Session]:
    """Version 1's come first."""
    found = []
    with _opened(path) as database:
        tables = {text_of(name) for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        if tables and tables.isdisjoint(("session", "session_v2")):
            raise UnknownFormat
        if "session" in tables:
            query = _SESSIONS.format(sessions="session", messages="message", how_started="permission")
            found += [_session(path, row, is_version_2=False) for row in database.execute(query)]
        if "session_v2" in tables:
            # Only the terminal's prompts, and those of an older version, are known to name an agent for the session.
            is_bare = "agent IS NULL AND version NOT LIKE '1.%' AND version NOT LIKE '0.%'"
            query = _SESSIONS.format(sessions="session_v2", messages="session_message", how_started=is_bare)
            found += [_session(path, row, is_version_2=True) for row in database.execute(query)]
    return found


def _session(path: Path, row: tuple[object, ...], is_version_2: bool) -> Session:
    name, folder, title, parent, created, updated, how_started, count, last_written = row
    permissions = _object(f'{{"rules": {text_of(how_started) or "[]"}}}').get("rules")
    return Session(
        id=text_of(name),
        folder=text_of(folder),
        title=text_of(title),
        began=moment(created),
        stamp=Stamp(f"{is_version_2} {updated} {count} {last_written}", moment(last_written or updated) or LONG_AGO),
        rows=partial(_version_2_rows if is_version_2 else _version_1_rows, path, text_of(name)),
        is_subagent=bool(parent),
        is_run=version_one.is_run(permissions),
        runs_lack_agents=is_version_2 and bool(how_started),
    )


def _version_1_rows(path: Path, session: str) -> Iterator[Row]:
    with _opened(path) as database:
        for message_id, data in database.execute(_MESSAGES, [session]):
            message = _object(data)
            query = _USER_PARTS if message.get("role") == "user" else _TOOL_PARTS
            parts = [_object(part) for (part,) in database.execute(query, [message_id])]
            yield from version_one.rows_of(message, parts)
            if not all(parts):
                yield {}


def _version_2_rows(path: Path, session: str) -> Iterator[Row]:
    with _opened(path) as database:
        for kind, data in database.execute(_VERSION_2_ROWS, [session]):
            yield {**row, "type": kind} if (row := _object(data)) else {}


def _object(data: object) -> Row:
    return parsed(text_of(data).encode())[0] or {}


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Even read-only, SQLite makes files beside a WAL database that nobody has open, unless told that it is at rest."""
    with path.open("rb") as file:
        is_at_rest = file.read(_WAL_BYTE + 1)[_WAL_BYTE:] == _WAL and not Path(f"{path.resolve()}-wal").exists()
    address = f"{path.as_uri()}?mode=ro&immutable={int(is_at_rest)}"
    try:
        with closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True)) as database:
            database.text_factory = partial(bytes.decode, errors="replace")
            database.set_authorizer(_authorise)
            yield database
    except sqlite3.Error as error:
        is_obstacle = str(error).startswith(_OBSTACLES)
        raise OSError(str(error)) if is_obstacle else UnknownFormat() from error


def _authorise(action: int, table: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_READ:
        return sqlite3.SQLITE_OK if table in _TABLES else sqlite3.SQLITE_DENY
    return sqlite3.SQLITE_OK
