"""The one rule, for every agent: a conversation is private from the moment a companion skill is invoked.

So is any fork of it, from the first row that it shares with the private part.
"""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from datetime import datetime

from emotional_recap.core.bundle import COMPANIONS
from emotional_recap.sources.model import ELSEWHERE, Conversation, Excerpt, SetAside, Skipped


@dataclass(frozen=True, slots=True)
class PrivatePart:
    """`rows` are the ids of its messages and summaries."""

    since: datetime
    rows: Set[str]

    def taken_from(self, conversation: Conversation) -> Conversation:
        """The private messages are counted as set aside."""
        private = [message for message in conversation.messages if message.id in self.rows]
        counted = [Skipped(one.timestamp, SetAside.OWN_SKILL, 1, max(one.position, 0)) for one in private]
        return replace(
            conversation,
            messages=tuple(message for message in conversation.messages if message.id not in self.rows),
            events=conversation.before(self.since).events,
            skipped=(*conversation.skipped, *counted),
        )


def private_parts(
    excerpts: Mapping[str, Excerpt], private_since: Mapping[str, datetime], private_rows: Set[str]
) -> dict[str, PrivatePart]:
    """By ref, given what earlier readings found."""
    rows = set(private_rows)
    while True:  # a fork may have forks of its own
        parts = {
            ref: part for ref, excerpt in excerpts.items() if (part := _part(excerpt, private_since.get(ref), rows))
        }
        if (found := {row for part in parts.values() for row in part.rows}) <= rows:
            return parts
        rows |= found


def _part(excerpt: Excerpt, known_since: datetime | None, private_rows: Set[str]) -> PrivatePart | None:
    """It goes by the order of writing, since a clock can be set back. Only what is kept elsewhere goes by time."""
    landmarks = excerpt.landmarks
    inside = [message for message in excerpt.conversation.messages if message.position != ELSEWHERE]
    openings = [
        index
        for index, mark in enumerate(landmarks)
        if mark.name in (COMPANIONS if mark.kind == "skill" else private_rows)
    ]
    starts = [(landmarks[index].after, landmarks[index].at) for index in openings]
    starts += [(index, message.timestamp) for index, message in enumerate(inside) if message.id in private_rows]
    if known_since and (excerpt.replaces_from or not starts):  # what opened it lies before this excerpt
        later = (index for index, message in enumerate(inside) if message.timestamp >= known_since)
        starts.append((next(later, len(inside)), known_since))
    if not starts:
        return None
    first = min(index for index, _ in starts)
    since = min([*(at for _, at in starts), *(message.timestamp for message in inside[first:])])
    rows = {message.id for message in inside[first:]}
    rows |= {one.id for one in excerpt.conversation.messages if one.position == ELSEWHERE and one.timestamp >= since}
    rows |= {
        mark.name
        for index, mark in enumerate(landmarks)
        if mark.kind == "summary" and (mark.after > first or mark.at >= since or (openings and index >= openings[0]))
    }
    return PrivatePart(since, rows)
