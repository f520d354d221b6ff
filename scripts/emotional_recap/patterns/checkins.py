"""What the person says of their days, set against their wording, their hours, their late nights and their progress."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import correlation

from emotional_recap.patterns import chance
from emotional_recap.patterns.aggregates import tally
from emotional_recap.patterns.days import Day
from emotional_recap.patterns.model import Observation, alike

LEAST_DAYS = 10
_LEAST_MESSAGES = 5
_MEASURES: dict[str, Callable[[Day], float]] = {
    "wording": lambda day: tally(alike(day.entries)).felt or 0.0,
    "hours": lambda day: day.active_minutes,
    "late": lambda day: day.is_late,
    "progress": lambda day: (day.events["commit"] + day.events["pull_request"] + day.counts.worked) ** 0.5,
}


@dataclass(frozen=True, slots=True)
class Agreement:
    """`links` has a correlation for each measure that varied, if the ratings did. Those in `clear` beat chance."""

    days: int
    links: Mapping[str, float]
    clear: Sequence[str] = ()


def agreement(checkins: Mapping[date, int], days: Sequence[Day]) -> Agreement:
    rated = [day for day in days if day.date in checkins and day.counts.messages >= _LEAST_MESSAGES]
    said = [float(checkins[day.date]) for day in rated]
    if len(rated) < LEAST_DAYS or len(set(said)) < 2:
        return Agreement(len(rated), {})
    columns = {name: [float(measure(day)) for day in rated] for name, measure in _MEASURES.items()}
    columns = {name: column for name, column in columns.items() if len(set(column)) > 1}
    units = [chance.Unit(day.date, None, rating, 1.0, frozenset()) for day, rating in zip(rated, said, strict=True)]
    p_values = [chance.slopes_and_p_values(units, [column])[1][0] for column in columns.values()]
    survived = chance.survives_holm(p_values, [1] * len(p_values))
    clear = [name for name, is_clear in zip(columns, survived, strict=True) if is_clear]
    return Agreement(len(rated), {name: correlation(said, column) for name, column in columns.items()}, clear)


def observe(found: Agreement | None) -> Observation | None:
    if not found or not found.links:
        return None
    lines = [
        (
            f"checkins_{name}_{'up' if r > 0 else 'down'}" if name in found.clear else f"checkins_{name}_unclear",
            {"r": r},
        )
        for name, r in sorted(found.links.items(), key=lambda link: link[0] not in found.clear)
    ]
    facts = {"days": found.days, "clear": len(found.clear)}
    return Observation("checkins", "checkins", facts, lines, weight=4 if found.clear else 2)
