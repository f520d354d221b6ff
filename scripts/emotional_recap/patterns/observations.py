"""Plain counts about the window. None of them is tested, so none is worded as a pattern."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.chance import LEAST_MESSAGES
from emotional_recap.patterns.model import Entry, Observation, part_of_day

_LEAST_FOR_A_DAY = 5
_STREAK = 3


def mix(entries: Sequence[Entry]) -> Observation | None:
    counts = tally(entries)
    facts = {"plain": counts.plain, "pleased": counts.pleased, "tense": counts.tense, "scored": counts.scored}
    return Observation("mix", "mix", facts, weight=0.6) if counts.scored else None


def busiest_part(entries: Sequence[Entry]) -> Observation | None:
    parts = Counter(part_of_day(entry) for entry in entries).most_common(2)
    if len(entries) < _LEAST_FOR_A_DAY or (len(parts) == 2 and parts[0][1] == parts[1][1]):
        return None
    return Observation(
        "time_of_day", "busiest_part", {"name": parts[0][0], "count": parts[0][1], "messages": len(entries)}
    )


def daily_range(entries: Sequence[Entry]) -> Observation | None:
    """Volatility, described and never labelled."""
    days = [tally(group) for group in grouped(entries, lambda entry: entry.day).values()]
    means = [(day.valence or 0.0, day.arousal or 0.0) for day in days if day.scored >= _LEAST_FOR_A_DAY]
    if len(means) < 3:
        return None
    valences, arousals = zip(*means, strict=True)
    facts = {"days": len(means), "lowest": min(valences), "highest": max(valences)}
    return Observation(
        "volatility", "daily_range", {**facts, "calmest": min(arousals), "liveliest": max(arousals)}, weight=0.3
    )


def longest_run(entries: Sequence[Entry]) -> tuple[str, list[list[Entry]]]:
    """The longest run of conversations that leaned toward one quadrant, and that quadrant."""
    conversations = [
        each for each in grouped(entries, lambda entry: entry.conversation).values() if len(each) >= LEAST_MESSAGES
    ]
    runs = [(quadrant, list(run)) for quadrant, run in groupby(conversations, _leaning) if quadrant]
    return max(runs, key=lambda run: len(run[1]), default=("", []))


def streak(entries: Sequence[Entry]) -> Observation | None:
    quadrant, longest = longest_run(entries)
    if len(longest) < _STREAK:
        return None
    return Observation(
        "streak", "streak", {"count": len(longest), "quadrant": quadrant, "day": longest[0][0].day}, weight=1.2
    )


def _leaning(conversation: Sequence[Entry]) -> str:
    """A conversation's quadrant needs two messages in it, and a mean well away from zero on that side."""
    quadrants = Counter(entry.reading.quadrant for entry in conversation if entry.reading.quadrant).most_common(1)
    if not quadrants or quadrants[0][1] < 2:
        return ""
    sign = 1 if quadrants[0][0] in ("energised", "contented") else -1
    return quadrants[0][0] if sign * (tally(conversation).valence or 0.0) >= 0.15 else ""
