"""Each message's readings, one for every edition of a reader that has read it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from sys import intern

import msgspec

from emotional_recap.affect.model import Reading
from emotional_recap.ledger.database import Ledger
from emotional_recap.sources.model import MessageKey

_MOST_PARAMETERS = 900  # older SQLite takes 999


def store(ledger: Ledger, edition: str, readings: Mapping[MessageKey, Reading]) -> None:
    rows = [(*key, edition, msgspec.json.encode(reading).decode()) for key, reading in readings.items()]
    # A different result from the same edition means that the text was rewritten, which outdates the others.
    ledger.write_all(
        "DELETE FROM readings WHERE source = ?1 AND id = ?2 AND EXISTS "
        "(SELECT 1 FROM readings WHERE source = ?1 AND id = ?2 AND edition = ?3 AND reading != ?4)",
        rows,
    )
    ledger.write_all("INSERT OR IGNORE INTO readings VALUES (?, ?, ?, ?)", rows)


def recall(ledger: Ledger, keys: Collection[MessageKey]) -> dict[MessageKey, dict[str, Reading]]:
    """By message and then by edition, oldest first."""
    found: dict[MessageKey, dict[str, Reading]] = {key: {} for key in keys}
    decode = msgspec.json.Decoder(Reading).decode
    for source in {key.source for key in found}:
        ids = [key.id for key in found if key.source == source]
        for start in range(0, len(ids), _MOST_PARAMETERS):
            some = ids[start : start + _MOST_PARAMETERS]
            query = (
                f"SELECT id, edition, reading FROM readings WHERE source = ? AND id IN ({','.join('?' * len(some))})"
            )
            for name, edition, stored in ledger.rows(f"{query} ORDER BY rowid", source, *some):
                found[MessageKey(source, name)][intern(edition)] = decode(stored)
    return found


def unread(ledger: Ledger, edition: str) -> set[MessageKey]:
    """Those that this edition has not read, and whose text may still be on disk."""
    query = (
        "SELECT source, messages.id FROM messages JOIN conversations ON conversation = number "
        "WHERE position IS NOT NULL AND NOT imported AND NOT EXISTS "
        "(SELECT 1 FROM readings WHERE source = conversations.source AND id = messages.id AND edition = ?)"
    )
    return {MessageKey(*row) for row in ledger.rows(query, edition)}
