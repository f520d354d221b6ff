"""How well the wording agrees with what the person says of their days."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import correlation

from emotional_recap.patterns import chance
from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.model import Window, alike

LEAST_DAYS = 10
_LEAST_MESSAGES = 5
_ALPHA = 0.05


@dataclass(frozen=True, slots=True)
class Agreement:
    """`r` is None with too few days, or when either side never varied."""

    days: int
    r: float | None
    beats_chance: bool


def agreement(window: Window) -> Agreement:
    """Over the window and its baseline."""
    days = grouped(alike([*window.baseline, *window.entries]), lambda entry: entry.day)
    tallies = {day: tally(entries) for day, entries in days.items() if day in window.checkins}
    means = {day: counts.valence or 0.0 for day, counts in tallies.items() if counts.scored >= _LEAST_MESSAGES}
    said = [float(window.checkins[day]) for day in means]
    if len(means) < LEAST_DAYS or len(set(said)) < 2 or len(set(means.values())) < 2:
        return Agreement(len(means), None, False)
    units = [chance.Unit(day, None, mean, 1.0, frozenset()) for day, mean in means.items()]
    _, (p_value,) = chance.slopes_and_p_values(units, [said])
    return Agreement(len(means), correlation(said, list(means.values())), p_value <= _ALPHA)
