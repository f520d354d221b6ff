"""Lay the person's corrections and the agent's second look over what a reader read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from emotional_recap.affect.interpret import relabelled
from emotional_recap.affect.model import Polarity
from emotional_recap.patterns.model import Entry
from emotional_recap.state.decisions import Decisions

POLARITY_OF: dict[str, Polarity] = {"pleased": "positive", "plain": "neutral", "tense": "negative"}
MOST_FOR_SECOND_LOOK = 40
_UNSURE_FROM = 0.2


def applied(entries: Sequence[Entry], decisions: Decisions) -> list[Entry]:
    """The agent sees only a window's doubtful messages, so its labels would tilt a test. They stay out of those."""

    def one(entry: Entry) -> Entry:
        if label := decisions.corrections.get(entry.id):
            reading = relabelled(entry.reading, POLARITY_OF[label])
            return replace(entry, reading=reading, like_reading=entry.like_reading and reading, relabelled_by="person")
        if label := decisions.second_look.get(entry.id):
            return replace(entry, reading=relabelled(entry.reading, POLARITY_OF[label]), relabelled_by="agent")
        return entry

    return list(map(one, entries))


def awaiting_second_look(entries: Sequence[Entry], decisions: Decisions) -> list[Entry]:
    """Of the readings that are charged or unsure, the least sure. The entries must not be relabelled yet."""
    doubtful = [each for each in entries if each.reading.is_charged or abs(each.reading.valence or 0) >= _UNSURE_FROM]
    doubtful.sort(key=lambda each: abs(abs(each.reading.valence or 0) - 0.5))
    settled = decisions.corrections.keys() | decisions.second_look.keys()
    return [each for each in doubtful[:MOST_FOR_SECOND_LOOK] if each.id not in settled]
