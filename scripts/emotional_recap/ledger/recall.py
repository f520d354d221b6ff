"""Conversations as the ledger remembers them: everything but the text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from emotional_recap.ledger.columns import local_time, recalled_time, stored_time
from emotional_recap.ledger.database import Ledger
from emotional_recap.sources.model import Conversation, Event, Message, MessageKey, SetAside, Skipped, Span

_FEW = 200
_WITHIN = "WHERE at BETWEEN ?1 AND ?2"
_TYPED = f"'{SetAside.COMMAND.value}', '{SetAside.PASTE.value}'"


@dataclass(frozen=True, slots=True)
class Place:
    """Where a message's text can be fetched. `earlier` are the ids just before it, oldest first."""

    ref: str
    position: int
    earlier: tuple[str, ...] = ()


def conversations(
    ledger: Ledger, sources: Collection[str], span: Span, cut: datetime | None = None
) -> list[Conversation]:
    """No message or event appears twice. Rows set aside come summed on each side of `cut`, but for those that were
    typed, which keep their times. A conversation's first message in another project is always there.
    """
    bounds = stored_time(span.since), stored_time(span.until)
    messages, events, skipped = defaultdict(list), defaultdict(list), defaultdict(list)
    for number, name, at, offset, alias, folder in ledger.rows(
        f"SELECT conversation, id, at, utc_offset, alias, folder FROM messages {_WITHIN} OR rowid IN "
        "(SELECT rowid FROM (SELECT rowid, min(at) FROM messages WHERE folder != '' GROUP BY conversation, folder)) "
        "ORDER BY at, rowid",
        *bounds,
    ):
        messages[number].append(Message(name, local_time(at, offset), "", 0, alias, folder))
    for number, name, at, offset, kind, seconds in ledger.rows(
        f"SELECT conversation, id, at, utc_offset, kind, seconds FROM events {_WITHIN} ORDER BY at, rowid", *bounds
    ):
        events[number].append(Event(name, local_time(at, offset), kind, 0, seconds))
    for number, at, reason, count in ledger.rows(
        f"SELECT conversation, min(at), reason, sum(count) FROM skipped {_WITHIN} "
        f"GROUP BY conversation, reason, CASE WHEN reason IN ({_TYPED}) THEN at ELSE at >= ?3 END",
        *bounds,
        stored_time(cut or span.since),
    ):
        skipped[number].append(Skipped(recalled_time(at), SetAside(reason), count))
    found = [
        Conversation(
            *(name, folder, tuple(messages[number]), tuple(events[number]), tuple(skipped[number])),
            precedence=precedence,
            is_imported=bool(imported),
            source=source,
        )
        for number, source, name, folder, precedence, imported in ledger.rows(
            "SELECT number, source, id, folder, precedence, imported FROM conversations WHERE folder IS NOT NULL"
        )
        if source in sources
    ]
    return list(_without_copies(found))


def times(ledger: Ledger, span: Span) -> list[datetime]:
    """When messages were typed, in any source."""
    stored = ledger.rows(f"SELECT at, utc_offset FROM messages {_WITHIN}", *map(stored_time, (span.since, span.until)))
    return [local_time(at, offset) for at, offset in stored]


def has_any_before(ledger: Ledger, moment: datetime) -> bool:
    return any(ledger.rows("SELECT 1 FROM messages WHERE at < ? LIMIT 1", stored_time(moment)))


def folders(ledger: Ledger) -> set[str]:
    """Of every project that is remembered."""
    query = (
        "SELECT folder FROM conversations WHERE folder NOT NULL UNION SELECT folder FROM messages WHERE folder != ''"
    )
    return {folder for (folder,) in ledger.rows(query)}


def keys(ledger: Ledger) -> list[MessageKey]:
    query = "SELECT DISTINCT source, messages.id FROM messages JOIN conversations ON conversation = number"
    return [MessageKey(*row) for row in ledger.rows(query)]


def places(ledger: Ledger, wanted: Collection[MessageKey], context: int = 0) -> dict[MessageKey, list[Place]]:
    """Each copy that may still be on disk. Imported prompts have no place: their text is never fetched."""
    found: dict[MessageKey, list[Place]] = defaultdict(list)
    earlier: dict[int, tuple[str, ...]] = defaultdict(tuple)
    few = [key.id for key in wanted] if len(wanted) <= _FEW else []
    holding = f"AND number IN (SELECT conversation FROM messages WHERE id IN ({', '.join('?' * len(few))}))"
    for number, source, ref, name, position in ledger.rows(
        "SELECT number, source, ref, messages.id, position FROM messages JOIN conversations ON conversation = number "
        f"WHERE position IS NOT NULL AND NOT imported {holding if few else ''} "
        "ORDER BY precedence, number, at, messages.rowid",
        *few,
    ):
        if (source, name) in wanted:
            found[MessageKey(source, name)].append(Place(ref, position, earlier[number]))
        if context:
            earlier[number] = (*earlier[number], name)[-context:]
    return found


def open_ref(ledger: Ledger, source: str, conversation: str) -> str | None:
    """Of a conversation that no companion took part in, and that was read to its end."""
    query = (
        "SELECT ref FROM conversations WHERE source = ? AND id = ? AND NOT imported AND private_since IS NULL "
        "AND number NOT IN (SELECT conversation FROM messages WHERE position IS NULL OR folder != '')"
    )
    return next((ref for (ref,) in ledger.rows(query, source, conversation)), None)


def own_conversations(ledger: Ledger, source: str) -> list[tuple[str, str, Span | None]]:
    """Those that were not imported: the id, the project's folder, and when its messages were typed."""
    return [
        (name, folder or "", Span(recalled_time(first), recalled_time(last)) if first else None)
        for name, folder, first, last in ledger.rows(
            "SELECT conversations.id, conversations.folder, min(at), max(at) FROM conversations "
            "LEFT JOIN messages ON conversation = number WHERE source = ? AND NOT imported GROUP BY number",
            source,
        )
    ]


def _without_copies(found: Iterable[Conversation]) -> Iterator[Conversation]:
    """Within a source a copy is known by its id. Between sources it must have the same time too."""
    seen: set[tuple[object, str]] = set()

    def is_first(source: str, at: datetime, *ids: str) -> bool:
        marks = {(source, name) for name in ids if name} | {(at, ids[0])}
        is_new = seen.isdisjoint(marks)
        seen.update(marks)
        return is_new

    for conversation in sorted(found, key=lambda one: (one.precedence, one.id, one.folder)):
        source, messages, copies = conversation.source, [], []
        for message in conversation.messages:
            if is_first(source, message.timestamp, message.id, message.alias):
                messages.append(message)
            else:
                copies.append(Skipped(message.timestamp, SetAside.COPY, 1))
        events = [event for event in conversation.events if is_first(source, event.timestamp, f"event {event.id}")]
        yield replace(
            conversation, messages=tuple(messages), events=tuple(events), skipped=(*conversation.skipped, *copies)
        )
