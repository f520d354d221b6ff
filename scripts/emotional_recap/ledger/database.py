"""Open the ledger: restored if it is damaged, migrated if it is old, and backed up afterwards."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import LOCK_SECONDS, locked, writing_to
from emotional_recap.ledger import backup, migrations
from emotional_recap.ledger.backup import BACKUP, LEDGER
from emotional_recap.ledger.columns import recalled_text, stored_text
from emotional_recap.ledger.migrations import PastRuns


class LedgerError(RecapError):
    """SQLite could not do what was asked. The change in hand was rolled back."""


@dataclass(slots=True)
class Ledger:
    """`folder` is None for a copy in memory. `patience` is how many seconds to wait for another writer."""

    db: sqlite3.Connection
    folder: Path | None = None
    patience: float | None = None
    warnings: list[str] = field(default_factory=list)

    @contextmanager
    def change(self) -> Iterator[None]:
        """All or nothing, and one writer at a time, so do nothing slow inside. The revision dates the backup."""
        with held(self.folder, self.patience) if self.folder else nullcontext(), self.db:
            self.db.execute("BEGIN IMMEDIATE")
            self.set_note("revision", int(self.note("revision") or 0) + 1)
            yield

    def rows(self, query: str, *values: object) -> Iterator[tuple[Any, ...]]:
        for row in self.db.execute(query, _stored(values)):
            yield (
                tuple(recalled_text(cell) if type(cell) is bytes else cell for cell in row)
                if bytes in map(type, row)
                else row
            )

    def write(self, statement: str, *values: object) -> None:
        self.db.execute(statement, _stored(values))

    def write_all(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self.db.executemany(statement, map(_stored, rows))

    def note(self, name: str) -> str | int | None:
        return next((value for (value,) in self.rows("SELECT value FROM notes WHERE name = ?", name)), None)

    def set_note(self, name: str, value: str | int | None) -> None:
        self.write("REPLACE INTO notes VALUES (?, ?)", name, value)


def held(folder: Path, patience: float | None = None) -> AbstractContextManager[None]:
    return locked(folder / "ledger.lock", patience)


@contextmanager
def opened(folder: Path, past_runs: PastRuns = list, patience: float | None = None) -> Iterator[Ledger]:
    wait = LOCK_SECONDS if patience is None else patience
    with _explained(folder):
        with held(folder, patience), writing_to(folder):
            warnings = backup.restore_if_damaged(folder)
            (folder / LEDGER).touch(mode=0o600)
            db = sqlite3.connect(folder / LEDGER, timeout=wait)
            db.execute("PRAGMA secure_delete = ON")
            migrations.migrate(db, past_runs)
        with closing(db):
            yield Ledger(db, folder, patience, warnings)
            with held(folder, patience), writing_to(folder):
                backup.bring_up_to_date(db, folder)


@contextmanager
def scratch_copy(folder: Path | None, past_runs: PastRuns = list) -> Iterator[Ledger]:
    """A copy in memory, for a run that must store nothing. With no folder, an empty one."""
    with closing(sqlite3.connect(":memory:")) as db, _explained(folder):
        if folder and (sound := next(filter(backup.is_sound, (folder / LEDGER, folder / BACKUP)), None)):
            with closing(backup.read_only(sound)) as stored:
                stored.backup(db)
        migrations.migrate(db, past_runs)
        yield Ledger(db)


def _stored(values: Sequence[object]) -> list[object]:
    return [stored_text(value) if type(value) is str else value for value in values]


@contextmanager
def _explained(folder: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise LedgerError(f"The ledger in {folder} could not be used: {error}.") from error
