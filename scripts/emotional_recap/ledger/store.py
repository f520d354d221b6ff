"""Write what has been read of a conversation. A message goes only if it proves to have been private or sent again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from emotional_recap.ledger.columns import local_offset, recalled_text, recalled_time, stored_text, stored_time
from emotional_recap.ledger.database import Ledger
from emotional_recap.ledger.migrations import ref_digest
from emotional_recap.sources.model import Conversation, Excerpt

TIMED_TABLES = ("messages", "events", "skipped")
_UNCONFIRMED = -2
_SAME_MOMENT = 60_000_000


@dataclass(frozen=True, slots=True)
class Record:
    """Where the ledger has got to in one conversation."""

    number: int
    signature: str
    cursor: bytes | None
    folder: str
    private_since: datetime | None
    precedence: float


def records(ledger: Ledger, source: str, refs: Iterable[str]) -> dict[str, Record]:
    """By ref, for those that the ledger has met."""
    query = (
        "SELECT digest, number, signature, cursor, folder, private_since, precedence "
        "FROM conversations WHERE source = ? ORDER BY number"
    )
    by_digest = {
        digest: Record(number, signature, cursor, recalled_text(folder or ""), since and recalled_time(since), order)
        for digest, number, signature, cursor, folder, since, order in ledger.db.execute(query, [stored_text(source)])
    }
    return {ref: record for ref in refs if (record := by_digest.get(ref_digest(ref)))}


def private_rows(ledger: Ledger, source: str) -> set[str]:
    return {row for (row,) in ledger.rows("SELECT id FROM private_rows WHERE source = ?", source)}


def add_private_rows(ledger: Ledger, source: str, ids: Iterable[str]) -> None:
    ledger.write_all("INSERT OR IGNORE INTO private_rows VALUES (?, ?)", [(source, row) for row in ids])


def write(
    ledger: Ledger, ref: str, signature: str, excerpt: Excerpt, known: Record | None, private_since: datetime | None
) -> None:
    conversation = excerpt.conversation
    number = known.number if known else _add(ledger, ref, conversation)
    ledger.write(
        "UPDATE conversations SET signature = ?, precedence = ?, private_since = ?, cursor = NULL WHERE number = ?",
        *(signature, conversation.precedence, private_since and stored_time(private_since), number),
    )
    for table in TIMED_TABLES if known else ():
        where = f"UPDATE {table} SET position = ? WHERE conversation = ? AND position >= ?"
        if excerpt.replaces_from is None:
            ledger.write(where, None, number, 0)
        else:
            ledger.write(where, _UNCONFIRMED, number, excerpt.replaces_from)
    _insert(ledger, number, conversation, is_new=not known)
    for table in TIMED_TABLES if known else ():
        ledger.write(f"DELETE FROM {table} WHERE conversation = ? AND position = ?", number, _UNCONFIRMED)
    if conversation.messages or conversation.events or conversation.skipped or (known and known.folder):
        ledger.write(
            "UPDATE conversations SET ref = ?, folder = ?, cursor = ? WHERE number = ?",
            *(ref, conversation.folder, excerpt.cursor, number),
        )


def drop_what_is_superseded(ledger: Ledger) -> None:
    """Copies of rows that turned out to be private, and imported prompts whose conversation has turned up."""
    ledger.write(
        "DELETE FROM messages WHERE rowid IN (SELECT messages.rowid FROM messages "
        "JOIN conversations ON conversation = number JOIN private_rows AS private "
        "ON (private.source, private.id) = (conversations.source, messages.id))"
    )
    pairs = ledger.rows(
        "SELECT import.number, (SELECT min(at) FROM messages WHERE conversation = original.number), "
        "(SELECT max(at) FROM messages WHERE conversation = original.number), original.private_since "
        "FROM conversations AS import JOIN conversations AS original USING (source, id) "
        "WHERE import.imported AND NOT original.imported"
    )
    ledger.write_all(
        f"DELETE FROM messages WHERE conversation = ?1 AND "
        f"(at BETWEEN ?2 - {_SAME_MOMENT} AND ?3 + {_SAME_MOMENT} OR at >= ?4 - {_SAME_MOMENT})",
        list(pairs),
    )


def first_message(ledger: Ledger, known: Mapping[str, Record]) -> datetime | None:
    """The earliest that these conversations still hold."""
    numbers = {record.number for record in known.values()}
    firsts = ledger.rows("SELECT conversation, min(at) FROM messages WHERE position IS NOT NULL GROUP BY conversation")
    return min((recalled_time(at) for number, at in firsts if number in numbers), default=None)


def last_activity(ledger: Ledger, known: Mapping[str, Record]) -> dict[str, datetime]:
    """By ref, the time of the last message."""
    lasts = dict(ledger.rows("SELECT conversation, max(at) FROM messages GROUP BY conversation"))
    return {ref: recalled_time(lasts[record.number]) for ref, record in known.items() if record.number in lasts}


def _add(ledger: Ledger, ref: str, conversation: Conversation) -> int:
    ledger.write(
        "INSERT INTO conversations (source, digest, signature, id, precedence, imported) VALUES (?, ?, '', ?, 0, ?)",
        *(conversation.source, ref_digest(ref), conversation.id, conversation.is_imported),
    )
    return int(next(ledger.rows("SELECT last_insert_rowid()"))[0])


def _insert(ledger: Ledger, number: int, conversation: Conversation, is_new: bool) -> None:
    """What is already there keeps its zone."""
    again = (
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (conversation, id) DO UPDATE SET position = excluded.position, "
        "at = excluded.at, utc_offset = coalesce(utc_offset, excluded.utc_offset)"
    )
    ledger.write_all(
        f"INSERT INTO messages {again}, alias = excluded.alias, folder = excluded.folder",
        [
            (number, message.id, message.position, *_when(message.timestamp), message.alias, message.folder)
            for message in conversation.messages
        ],
    )
    ledger.write_all(
        f"INSERT INTO events {again}",
        [
            (number, event.id, event.position, *_when(event.timestamp), event.kind, event.seconds)
            for event in conversation.events
        ],
    )
    skipped = [
        (number, rows.position, stored_time(rows.timestamp), rows.reason.value, rows.count)
        for rows in conversation.skipped
    ]
    if not is_new:
        counted_again = {(at, reason) for _, _, at, reason, _ in skipped}
        earlier = ledger.rows(
            "SELECT rowid, at, reason FROM skipped WHERE conversation = ? AND position IS NULL", number
        )
        ledger.write_all(
            "DELETE FROM skipped WHERE rowid = ?", [row[:1] for row in earlier if row[1:] in counted_again]
        )
    ledger.db.executemany("INSERT INTO skipped VALUES (?, ?, ?, ?, ?)", skipped)


def _when(moment: datetime) -> tuple[int, int]:
    return stored_time(moment), local_offset(moment)
