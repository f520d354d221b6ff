"""Show the support note once, without keeping any mark of which message called for it.

What is kept is that a message has been screened, alike for all of them, and the day on which a note fell due.
"""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, timedelta, timezone

from emotional_recap.ledger.columns import stored_time
from emotional_recap.ledger.database import Ledger
from emotional_recap.sources.model import MessageKey

PENDING_FOR = timedelta(days=14)
_DUE = "support note due"


def unscreened(ledger: Ledger, since: datetime) -> set[MessageKey]:
    query = (
        "SELECT source, messages.id FROM messages JOIN conversations ON conversation = number WHERE at >= ? "
        "AND NOT EXISTS (SELECT 1 FROM screened WHERE source = conversations.source AND id = messages.id)"
    )
    return {MessageKey(*row) for row in ledger.rows(query, stored_time(since))}


def mark_screened(ledger: Ledger, keys: Iterable[MessageKey], note_due: datetime | None) -> None:
    with ledger.change():
        ledger.write_all("INSERT OR IGNORE INTO screened VALUES (?, ?)", sorted(keys))
        if note_due:
            ledger.set_note(_DUE, _day(note_due).isoformat())


def is_note_due(ledger: Ledger, now: datetime) -> bool:
    """One that has waited two weeks is dropped."""
    if not (since := ledger.note(_DUE)):
        return False
    if _day(now) - date.fromisoformat(str(since)) > PENDING_FOR:
        clear_note(ledger)
        return False
    return True


def clear_note(ledger: Ledger) -> None:
    with ledger.change():
        ledger.write("DELETE FROM notes WHERE name = ?", _DUE)


def _day(moment: datetime) -> date:
    return moment.astimezone(timezone.utc).date()
