"""Conversations as the ledger remembers them: everything but the text."""

from __future__ import annotations

from collections import defaultdict
from datetime import datetime
from typing import Any

from emotional_recap.sources.model import Conversation, Event, Message, Scan, SetAside, Skipped, Span
from emotional_recap.sources.scan import without_copies
from emotional_recap.state.ledger.database import (
    Ledger,
    recalled_text,
    recalled_time,
    stored_text,
    stored_time,
)

_WITHIN = "WHERE at BETWEEN :since AND :until"
_QUERIES = {
    "messages": f"SELECT file, at, id, alias FROM messages {_WITHIN} ORDER BY at, rowid",
    "events": f"SELECT file, at, id, kind FROM events {_WITHIN} ORDER BY at, rowid",
    "skipped": f"SELECT file, min(at), reason, sum(count) FROM skipped {_WITHIN} GROUP BY file, reason, at >= :cut",
}


def scan(ledger: Ledger, source_name: str, span: Span, unreadable_files: int = 0, cut: datetime | None = None) -> Scan:
    """Rows set aside come summed, on each side of `cut`. So the scan may be narrowed at that moment alone."""
    db, source = ledger.db, stored_text(source_name)
    rows: dict[tuple[str, int], list[Any]] = defaultdict(list)
    bounds = {"since": stored_time(span.since), "until": stored_time(span.until), "cut": stored_time(cut or span.since)}
    for table, query in _QUERIES.items():
        for file, at, first, second in db.execute(query, bounds):
            rows[table, file].append((recalled_time(at), first, second))
    conversations = [
        Conversation(
            id=recalled_text(conversation),
            folder=recalled_text(folder),
            messages=tuple(
                Message(recalled_text(name), at, "", alias=recalled_text(alias))
                for at, name, alias in rows["messages", file]
            ),
            events=tuple(Event(recalled_text(name), at, kind) for at, name, kind in rows["events", file]),
            skipped=tuple(Skipped(at, SetAside(reason), count) for at, reason, count in rows["skipped", file]),
            precedence=precedence,
            is_imported=bool(imported),
        )
        for file, conversation, folder, precedence, imported in db.execute(
            "SELECT id, conversation, folder, precedence, imported FROM files WHERE source = ? AND folder IS NOT NULL",
            (source,),
        )
    ]
    (earliest,) = db.execute(
        "SELECT min(at) FROM messages JOIN files ON file = files.id WHERE source = ?", (source,)
    ).fetchone()
    return Scan(tuple(without_copies(conversations)), earliest and recalled_time(earliest), unreadable_files)


def message_ids(ledger: Ledger) -> list[str]:
    return [recalled_text(each) for (each,) in ledger.db.execute("SELECT DISTINCT id FROM messages")]


def sources(ledger: Ledger) -> list[str]:
    return [recalled_text(name) for (name,) in ledger.db.execute("SELECT DISTINCT source FROM files")]
