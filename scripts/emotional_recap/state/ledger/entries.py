"""Join remembered messages to their readings, as the entries that patterns are found in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from emotional_recap.affect.model import Reading
from emotional_recap.patterns.model import Entry, Happening, day_of
from emotional_recap.sources.model import Conversation
from emotional_recap.sources.selection import History
from emotional_recap.state.ledger import readings
from emotional_recap.state.ledger.database import Ledger


def message_ids(*histories: History) -> list[str]:
    return [message.id for history in histories for _, each in history.conversations for message in each.messages]


def entries_of(
    ledger: Ledger, histories: Sequence[History], wanted: Sequence[str], day_starts: int
) -> list[list[Entry]]:
    """The entries of each history. `wanted` lists editions, best first."""
    stored = [readings.recall(ledger, message_ids(history)) for history in histories]
    like = _like_edition(stored, wanted)
    joined = []
    for history, editions_of in zip(histories, stored, strict=True):
        entries = []
        for project, conversation, message in history.in_order():
            editions, at = editions_of[message.id], message.timestamp.astimezone(history.selection.zone)
            shown = next((name for name in wanted if name in editions), None) or _newest_light(editions)
            key, day = _key(project, conversation), day_of(at, day_starts)
            read = (editions[shown], editions.get(like), shown)
            entries.append(Entry(at, day, project, key, *read, conversation.is_imported, message.id))
        joined.append(entries)
    return joined


def happenings_of(history: History) -> list[Happening]:
    return [
        Happening(event.timestamp, _key(project, conversation), event.kind)
        for project, conversation in history.conversations
        for event in conversation.events
    ]


def _key(project: str, conversation: Conversation) -> str:
    return f"{project}/{conversation.id}"


def _newest_light(editions: Mapping[str, Reading]) -> str:
    return max(reversed(list(editions)), key=lambda name: name.startswith("light"))


def _like_edition(stored: Sequence[Mapping[str, Mapping[str, Reading]]], wanted: Sequence[str]) -> str:
    """The edition that read the most of the first history, then of the next. A tie goes to the most wanted."""
    coverage = [Counter(name for editions in each.values() for name in editions) for each in stored]
    return max([*wanted, *sorted(coverage[0])], key=lambda name: [each[name] for each in coverage])
