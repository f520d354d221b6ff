"""Open the ledger: one run at a time, restored if it is damaged, and backed up afterwards."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from itertools import count
from pathlib import Path

from filelock import FileLock

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to

SCHEMA_VERSION = 1
LEDGER, BACKUP = "ledger.sqlite3", "ledger-backup.sqlite3"

# Times are microseconds since 1970, UTC.
_SCHEMA = f"""
BEGIN;
CREATE TABLE notes (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE files (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, source TEXT NOT NULL, signature TEXT NOT NULL,
    conversation TEXT NOT NULL, precedence REAL NOT NULL, imported INTEGER NOT NULL,
    path TEXT, folder TEXT, bookmark TEXT  -- these three name a project, so they are NULL when nothing of it is kept
);
CREATE TABLE messages (
    file INTEGER NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, id TEXT NOT NULL, alias TEXT NOT NULL
);
CREATE TABLE events (
    file INTEGER NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL
);
CREATE TABLE skipped (
    file INTEGER NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, reason TEXT NOT NULL, count INTEGER NOT NULL
);
CREATE TABLE readings (message TEXT NOT NULL, edition TEXT NOT NULL, reading TEXT NOT NULL, UNIQUE (message, edition));
CREATE TABLE private_rows (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE covered (message TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE INDEX messages_by_id ON messages (id);
CREATE INDEX messages_by_file ON messages (file, position);
CREATE INDEX events_by_file ON events (file, position);
CREATE INDEX skipped_by_file ON skipped (file, position);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
TIMED_TABLES = ("messages", "events", "skipped")
_EPOCH = datetime.fromtimestamp(0, timezone.utc)
_MICROSECOND = timedelta(microseconds=1)


def stored_time(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def recalled_time(stored: int) -> datetime:
    return _EPOCH + timedelta(0, 0, stored)


def stored_text(text: str) -> str | bytes:
    """SQLite refuses a lone surrogate, which a folder's name can hold."""
    return text if text.isascii() else text.encode("utf-8", "surrogatepass")


def recalled_text(stored: str | bytes) -> str:
    return stored if isinstance(stored, str) else stored.decode("utf-8", "surrogatepass")


@dataclass(slots=True)
class Ledger:
    db: sqlite3.Connection
    warnings: list[str] = field(default_factory=list)

    @contextmanager
    def change(self) -> Iterator[None]:
        """All or nothing. The revision tells whether the backup is behind."""
        with self.db:
            self.set_note("revision", int(self.note("revision") or 0) + 1)
            yield

    def note(self, name: str) -> str | int | None:
        row = self.db.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def set_note(self, name: str, value: str | int) -> None:
        self.db.execute("REPLACE INTO notes VALUES (?, ?)", (name, value))


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """A second run waits here for the first."""
    with writing_to(folder), FileLock(folder / "ledger.lock", mode=0o600):
        yield


def stale_copies(folder: Path) -> list[Path]:
    """Those set aside as damaged, and drafts that a killed run left."""
    return [*folder.glob("ledger*.damaged-*"), *folder.glob("ledger*.part")]


@contextmanager
def opened(folder: Path) -> Iterator[Ledger]:
    with held(folder), _explained(folder):
        warnings = _restore_if_damaged(folder)
        (folder / LEDGER).touch(mode=0o600)
        with closing(sqlite3.connect(folder / LEDGER, timeout=60)) as db:
            db.execute("PRAGMA secure_delete = ON")
            ledger = _with_schema(db, warnings)
            yield ledger
            if _revision_of(folder / BACKUP) != (ledger.note("revision") or 0):
                _copy(db, folder / BACKUP)


@contextmanager
def scratch_copy(folder: Path | None) -> Iterator[Ledger]:
    """A copy in memory, for a run that must store nothing. With no folder, an empty one."""
    with closing(sqlite3.connect(":memory:")) as db, _explained(folder):
        for path in (folder / LEDGER, folder / BACKUP) if folder else ():
            if _revision_of(path) is not None:
                with closing(_read_only(path)) as stored:
                    stored.backup(db)
                break
        yield _with_schema(db, [])


def _with_schema(db: sqlite3.Connection, warnings: list[str]) -> Ledger:
    if not db.execute("PRAGMA user_version").fetchone()[0]:
        db.executescript(_SCHEMA)
    return Ledger(db, warnings)


@contextmanager
def _explained(folder: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise RecapError(f"The ledger in {folder} could not be used: {error}. What it held is unchanged.") from error


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=60)


def _revision_of(path: Path) -> int | None:
    """None unless the file is a sound ledger."""
    try:
        with closing(_read_only(path)) as db:
            return _checked_revision(db, path)
    except sqlite3.DatabaseError:
        return None


def _checked_revision(db: sqlite3.Connection, path: Path) -> int | None:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if db.execute("PRAGMA quick_check").fetchall() != [("ok",)] or version < 1:
        return None
    if version > SCHEMA_VERSION:
        raise RecapError(f"{path} was written by a newer emotional-recap. Update this copy to read it.")
    return int(Ledger(db).note("revision") or 0)


def _restore_if_damaged(folder: Path) -> list[str]:
    path = folder / LEDGER
    if path.exists():
        try:
            # Writable, so that SQLite can roll back what a killed run left half done.
            with closing(sqlite3.connect(path, timeout=60)) as db:
                if _checked_revision(db, path) is not None:
                    return []
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError) and not str(error).startswith(("no such", "unsupported")):
                raise  # a lock, a full disk or a permission: the file itself may be fine
    has_backup = _revision_of(folder / BACKUP) is not None
    unsound = [path] if has_backup else [path, folder / BACKUP]
    kept = [_set_aside(each) for each in unsound if each.exists() and each.stat().st_size]
    (folder / f"{LEDGER}-journal").unlink(missing_ok=True)
    if has_backup:
        with closing(_read_only(folder / BACKUP)) as backup:
            _copy(backup, path)
    elif not kept:
        return []
    state = f"was damaged, and is set aside as {kept[0]}" if kept else "was missing"
    origin = "its backup and the transcripts" if has_backup else "the transcripts alone, as it had no sound backup"
    return [f"The ledger {state}. It has been restored from {origin}."]


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _copy(db: sqlite3.Connection, destination: Path) -> None:
    draft = destination.with_suffix(".part")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        db.backup(copy)
    draft.replace(destination)
