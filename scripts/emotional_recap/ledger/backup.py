"""Keep a copy of the ledger, and fall back on it when the ledger is damaged. The caller holds the lock."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import LOCK_SECONDS
from emotional_recap.ledger.migrations import FORMAT, format_of

LEDGER, BACKUP = "ledger.sqlite3", "ledger-backup.sqlite3"


def stale_copies(folder: Path) -> list[Path]:
    """Those set aside as damaged, and drafts that a killed run left."""
    return [*folder.glob("ledger*.damaged-*"), *folder.glob("ledger*.part")]


def all_files(folder: Path) -> list[Path]:
    """In the order in which to delete them: the backup would restore a ledger that was half removed."""
    named = [folder / BACKUP, folder / LEDGER, folder / f"{LEDGER}-journal"]
    return [path for path in named if path.is_file()] + stale_copies(folder)


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=LOCK_SECONDS)


def is_sound(path: Path) -> bool:
    return _state_of(path) is not None


def bring_up_to_date(db: sqlite3.Connection, folder: Path) -> None:
    if _state_of(folder / BACKUP) != _state(db):
        _copy(db, folder / BACKUP)


def restore_if_damaged(folder: Path) -> list[str]:
    """Returns what to tell the person."""
    path = folder / LEDGER
    if path.exists():
        try:
            # Writable, so that SQLite can roll back what a killed run left half done.
            with closing(sqlite3.connect(path, timeout=LOCK_SECONDS)) as db:
                if _checked_state(db, path) is not None:
                    return []
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError) and not str(error).startswith(("no such", "unsupported")):
                raise  # a lock, a full disk or a permission: the file itself may be fine
    has_backup = is_sound(folder / BACKUP)
    unsound = [path] if has_backup else [path, folder / BACKUP]
    kept = [_set_aside(file) for file in unsound if file.exists() and file.stat().st_size]
    (folder / f"{LEDGER}-journal").unlink(missing_ok=True)
    if has_backup:
        with closing(read_only(folder / BACKUP)) as backup:
            _copy(backup, path)
    elif not kept:
        return []
    state = f"was damaged, and is set aside as {kept[0]}" if kept else "was missing"
    origin = "its backup and the transcripts" if has_backup else "the transcripts alone, as it had no sound backup"
    return [f"The ledger {state}. It has been restored from {origin}."]


def _state(db: sqlite3.Connection) -> tuple[int, int]:
    """Its format and revision."""
    revision = db.execute("SELECT value FROM notes WHERE name = 'revision'").fetchone()
    return format_of(db), revision[0] if revision else 0


def _state_of(path: Path) -> tuple[int, int] | None:
    """None unless the file is a sound ledger."""
    try:
        with closing(read_only(path)) as db:
            return _checked_state(db, path)
    except sqlite3.DatabaseError:
        return None


def _checked_state(db: sqlite3.Connection, path: Path) -> tuple[int, int] | None:
    if db.execute("PRAGMA quick_check").fetchall() != [("ok",)] or format_of(db) < 1:
        return None
    if format_of(db) > FORMAT:
        raise RecapError(f"{path} was written by a newer emotional-recap. Update this copy to read it.")
    return _state(db)


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _copy(db: sqlite3.Connection, destination: Path) -> None:
    draft = destination.with_suffix(".part")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        draft.replace(destination)
    finally:
        draft.unlink(missing_ok=True)
