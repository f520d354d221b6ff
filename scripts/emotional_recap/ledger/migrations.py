"""The ledger's schema, as the ordered steps that lead to it. A new ledger takes them all.

Never change a step that has been released. Times are microseconds since 1970, UTC.
"""

from __future__ import annotations

import hashlib
import sqlite3
from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from emotional_recap.ledger.columns import recalled_text, recalled_time, stored_time

PastRuns = Callable[[], Sequence[datetime]]
"""When each logged recap was made, in the zone in which it was made."""

_FORMAT_1 = """
CREATE TABLE notes (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE files (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, source TEXT NOT NULL, signature TEXT NOT NULL,
    conversation TEXT NOT NULL, precedence REAL NOT NULL, imported INTEGER NOT NULL,
    path TEXT, folder TEXT, bookmark TEXT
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
CREATE TABLE covered (message TEXT PRIMARY KEY) WITHOUT ROWID
"""

# A NULL position is of something that its conversation no longer holds. A conversation's ref, folder and cursor name
# a project, so they are NULL while nothing of it is kept. A utc_offset is in seconds.
_FORMAT_2 = """
ALTER TABLE messages RENAME TO old_messages;
ALTER TABLE events RENAME TO old_events;
ALTER TABLE skipped RENAME TO old_skipped;
ALTER TABLE readings RENAME TO old_readings;
ALTER TABLE private_rows RENAME TO old_private_rows;

CREATE TABLE source_names (name TEXT NOT NULL, agent TEXT NOT NULL, source TEXT NOT NULL, UNIQUE (name, agent));
CREATE TABLE seen (source TEXT NOT NULL, since INTEGER NOT NULL, until INTEGER NOT NULL);
CREATE TABLE conversations (
    number INTEGER PRIMARY KEY, source TEXT NOT NULL, digest TEXT NOT NULL, signature TEXT NOT NULL, id TEXT NOT NULL,
    precedence REAL NOT NULL, imported INTEGER NOT NULL, private_since INTEGER, ref TEXT, folder TEXT, cursor BLOB
);
CREATE TABLE messages (
    conversation INTEGER NOT NULL, id TEXT NOT NULL, position INTEGER, at INTEGER NOT NULL, utc_offset INTEGER,
    alias TEXT NOT NULL, folder TEXT NOT NULL, UNIQUE (conversation, id)
);
CREATE TABLE events (
    conversation INTEGER NOT NULL, id TEXT NOT NULL, position INTEGER, at INTEGER NOT NULL, utc_offset INTEGER,
    kind TEXT NOT NULL, seconds INTEGER NOT NULL, UNIQUE (conversation, id)
);
CREATE TABLE skipped (
    conversation INTEGER NOT NULL, position INTEGER, at INTEGER NOT NULL, reason TEXT NOT NULL, count INTEGER NOT NULL
);
CREATE TABLE readings (
    source TEXT NOT NULL, id TEXT NOT NULL, edition TEXT NOT NULL, reading TEXT NOT NULL, UNIQUE (source, id, edition)
);
CREATE TABLE screened (source TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (source, id)) WITHOUT ROWID;
CREATE TABLE private_rows (source TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (source, id)) WITHOUT ROWID;
CREATE TABLE worktrees (digest TEXT PRIMARY KEY, project TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE hidden_folders (digest TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (digest, name)) WITHOUT ROWID;
CREATE INDEX conversations_by_digest ON conversations (digest);
CREATE INDEX skipped_by_conversation ON skipped (conversation);

INSERT INTO source_names SELECT DISTINCT source, 'claude-code', source FROM files;
INSERT INTO conversations
    SELECT id, source, coalesce(ref_digest(path), digest), '', conversation, precedence, imported, NULL, path, folder,
    CAST(bookmark AS BLOB) FROM files;
INSERT OR IGNORE INTO messages
    SELECT file, id, position, at, offset_then(at), alias, '' FROM old_messages ORDER BY rowid;
INSERT OR IGNORE INTO events SELECT file, id, position, at, offset_then(at), kind, 0 FROM old_events ORDER BY rowid;
INSERT INTO skipped SELECT * FROM old_skipped;
CREATE TEMPORARY TABLE owners AS
    SELECT DISTINCT source, old_messages.id AS message FROM old_messages JOIN files ON file = files.id;
INSERT INTO readings
    SELECT source, message, edition, reading FROM old_readings JOIN owners USING (message) ORDER BY old_readings.rowid;
INSERT INTO screened SELECT source, message FROM covered JOIN owners USING (message);
INSERT INTO private_rows SELECT source, id FROM source_names, old_private_rows;

DROP TABLE owners;
DROP TABLE files;
DROP TABLE covered;
DROP TABLE old_messages;
DROP TABLE old_events;
DROP TABLE old_skipped;
DROP TABLE old_readings;
DROP TABLE old_private_rows
"""


def ref_digest(ref: str) -> str:
    """Finds a conversation again without naming its project."""
    return hashlib.sha256(ref.encode("utf-8", "surrogatepass")).hexdigest()[:32]


def _create(db: sqlite3.Connection, _: PastRuns) -> None:
    _run(db, _FORMAT_1)


def _add_sources_zones_and_days_seen(db: sqlite3.Connection, past_runs: PastRuns) -> None:
    """Format 1 kept no zones and no days seen, but each logged recap saw the 30 days before it, from its own zone."""
    has_messages = db.execute("SELECT 1 FROM messages").fetchone()
    runs = sorted(past_runs()) if has_messages else []

    def offset_then(stored: int) -> int | None:
        at = recalled_time(stored)
        later = runs[bisect_left(runs, at) :]
        return int((at.astimezone(later[0].tzinfo).utcoffset() or timedelta()).total_seconds()) if later else None

    db.create_function("offset_then", 1, offset_then)
    db.create_function("ref_digest", 1, lambda path: path and ref_digest(recalled_text(path)))
    _run(db, _FORMAT_2)
    # A log does not say which folder its run read.
    if db.execute("SELECT count(*) FROM source_names").fetchone() == (1,):
        db.executemany(
            "INSERT INTO seen SELECT source, max(?1, first), ?2 "
            "FROM source_names, (SELECT min(at) AS first FROM messages) WHERE first < ?2",
            [(stored_time(run - timedelta(days=30)), stored_time(run)) for run in runs],
        )


_STEPS = (_create, _add_sources_zones_and_days_seen)
FORMAT = len(_STEPS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, past_runs: PastRuns) -> None:
    """In one transaction, so that a kill leaves the old format whole."""
    if (done := format_of(db)) < FORMAT:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in _STEPS[done:]:
                step(db, past_runs)
            db.execute(f"PRAGMA user_version = {FORMAT}")


def _run(db: sqlite3.Connection, script: str) -> None:
    """`executescript` would commit first."""
    for statement in script.split(";"):
        db.execute(statement)
