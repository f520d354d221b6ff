"""Each message's readings, one for every edition of a reader that has read it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from sys import intern

import msgspec

from emotional_recap.affect.interpret import relabelled
from emotional_recap.affect.model import Reader, Reading, Turn
from emotional_recap.core.progress import Progress
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.sources.model import Source
from emotional_recap.state.ledger.database import Ledger, recalled_text, stored_text

_SAVED_EVERY = 1000
_MOST_PARAMETERS = 900  # older SQLite takes 999
Fetch = Callable[[Collection[str]], Mapping[str, str]]


def store(ledger: Ledger, edition: str, readings: Mapping[str, Reading]) -> None:
    rows = [(stored_text(message), edition, msgspec.json.encode(each).decode()) for message, each in readings.items()]
    # A different result from the same edition means that the text was rewritten, which outdates the others.
    ledger.db.executemany(
        "DELETE FROM readings WHERE message = ?1 AND EXISTS "
        "(SELECT 1 FROM readings WHERE message = ?1 AND edition = ?2 AND reading != ?3)",
        rows,
    )
    ledger.db.executemany("INSERT OR IGNORE INTO readings VALUES (?, ?, ?)", rows)


def recall(ledger: Ledger, messages: Collection[str]) -> dict[str, dict[str, Reading]]:
    """By message and then by edition, oldest first."""
    found: dict[str, dict[str, Reading]] = {message: {} for message in messages}
    ids, decode = list(map(stored_text, found)), msgspec.json.Decoder(Reading).decode
    for start in range(0, len(ids), _MOST_PARAMETERS):
        some = ids[start : start + _MOST_PARAMETERS]
        query = f"SELECT * FROM readings WHERE message IN ({','.join('?' * len(some))}) ORDER BY rowid"
        for message, edition, stored in ledger.db.execute(query, some):
            found[recalled_text(message)][intern(edition)] = decode(stored)
    return found


def complete(ledger: Ledger, fetch: Fetch, model: Reader, wanted: Collection[str] | None, progress: Progress) -> None:
    """Have the model read those of the wanted messages, or of all, that it has not read and that are still on disk."""
    unread = ledger.db.execute(
        "SELECT id FROM messages WHERE NOT EXISTS (SELECT 1 FROM readings WHERE message = messages.id AND edition = ?)",
        (model.edition,),
    )
    ids = {recalled_text(each) for (each,) in unread}
    texts = list(fetch(ids if wanted is None else ids.intersection(wanted)).items())
    for start in range(0, len(texts), _SAVED_EVERY):
        batch = dict(texts[start : start + _SAVED_EVERY])

        def overall(task: str, done: int, _: int, start: int = start) -> None:
            progress(task, start + done, len(texts))

        with ledger.change():
            store(ledger, model.edition, read(model, batch, overall))


def read(model: Reader, texts: Mapping[str, str], progress: Progress) -> dict[str, Reading]:
    found = zip(texts, model.read(list(map(Turn, texts.values())), progress), strict=True)
    return {key: _unremarkable(reading) if speaks_of_self_harm(texts[key]) else reading for key, reading in found}


def _unremarkable(reading: Reading) -> Reading:
    """None of such a message's words is kept, and it is never taken for a bright moment."""
    return relabelled(reading, "neutral") if reading.polarity == "positive" else replace(reading, feeling_words=())


def fetch_texts(ledger: Ledger, source: Source, messages: Collection[str]) -> dict[str, str]:
    """The one way from the ledger back to words: go to where each message lies, if it is still there."""
    places: dict[str | None, dict[str, int]] = defaultdict(dict)
    for message in sorted(messages):
        for position, path, imported in ledger.db.execute(
            "SELECT position, path, imported FROM messages JOIN files ON file = files.id "
            "WHERE messages.id = ? AND source = ?",
            (stored_text(message), stored_text(source.name)),
        ):
            places[None if imported else recalled_text(path)][message] = position
    texts: dict[str, str] = {}
    for path, positions in places.items():
        if positions.keys() - texts.keys():
            with suppress(OSError):
                found = source.texts(path, min(positions.values()), positions.keys()) if path else _old_texts(source)
                texts.update({message: found[message] for message in positions if message in found})
    return texts


def _old_texts(source: Source) -> dict[str, str]:
    return {message.id: message.text for each in source.old_conversations() for message in each.messages}
