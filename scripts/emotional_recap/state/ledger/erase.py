"""Take out of the ledger what the person has asked it to forget."""

from __future__ import annotations

from emotional_recap.state.decisions import Decisions
from emotional_recap.state.ledger.database import TIMED_TABLES, Ledger, recalled_text, stored_time


def apply(ledger: Ledger, decisions: Decisions) -> None:
    """Every run does this first, so neither an interrupted `forget` nor an old backup brings anything back."""
    if (ledger.note("forgotten") or "") == decisions.digest:
        return
    db = ledger.db
    with ledger.change():
        for file, conversation, folder in db.execute(
            "SELECT id, conversation, folder FROM files WHERE folder IS NOT NULL"
        ).fetchall():
            for span in decisions.spans_for(recalled_text(conversation), recalled_text(folder)):
                for table in TIMED_TABLES:
                    bounds = (file, stored_time(span.since), stored_time(span.until))
                    db.execute(f"DELETE FROM {table} WHERE file = ? AND at BETWEEN ? AND ?", bounds)
        drop_leftovers(ledger)
    db.execute("VACUUM")
    with ledger.change():
        ledger.set_note("forgotten", decisions.digest)


def drop_leftovers(ledger: Ledger) -> None:
    """Readings of no message, and the names of files of which nothing is kept."""
    for table in ("readings", "covered"):
        ledger.db.execute(f"DELETE FROM {table} WHERE message NOT IN (SELECT id FROM messages)")
    in_use = " UNION ".join(f"SELECT file FROM {table}" for table in TIMED_TABLES)
    ledger.db.execute(f"UPDATE files SET path = NULL, folder = NULL, bookmark = NULL WHERE id NOT IN ({in_use})")
