"""The 24-hour strip: a stack of tense, plain and pleased messages for each hour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.report import phrases, story

_FLOOR, _TALLEST = 130, 100
_ENOUGH = 10
_BAR_CHARACTERS = 24


@dataclass(frozen=True, slots=True)
class Hour:
    clock: str
    tick: str
    x: float
    layers: list[tuple[str, float, float]]  # hue, top, height
    mix: str
    counts: Tally
    bar: str


@dataclass(frozen=True, slots=True)
class Strip:
    hours: list[Hour]
    active: list[Hour]
    callouts: str


def strip(tallies: Sequence[Tally]) -> Strip:
    most = max(each.messages for each in tallies)
    hours = [_hour(hour, counts, most) for hour, counts in enumerate(tallies)]
    active = [hour for hour in hours if hour.counts.messages]
    return Strip(hours, active, _callouts(active))


def _hour(hour: int, counts: Tally, most: int) -> Hour:
    layers, top = [], float(_FLOOR)
    for hue, count in (
        ("strained", counts.tense),
        ("plain", counts.plain + counts.unscored),
        ("contented", counts.pleased),
    ):
        if count:
            height = _TALLEST * count / most
            top -= height
            layers.append((hue, round(top, 1), round(height, 1)))
    return Hour(
        clock=f"{hour:02}:00",
        tick=f"{hour:02}" if hour % 3 == 0 else "",
        x=round(100 * hour / 24, 2),
        layers=layers,
        mix=story.mix(counts),
        counts=counts,
        bar="█" * -(-_BAR_CHARACTERS * counts.messages // most),
    )


def _callouts(active: list[Hour]) -> str:
    busiest = max(active, key=lambda hour: hour.counts.messages)
    opening = f"Your busiest hour began at {busiest.clock}, with {phrases.counted(busiest.counts.messages, 'message')}."
    full = sorted((hour for hour in active if hour.counts.scored >= _ENOUGH), key=lambda hour: hour.counts.valence or 0)
    if len(full) < 2:
        return f"{opening} Too few hours hold {_ENOUGH} messages to compare their wording."
    dip, peak = (f"{each.clock} ({phrases.signed(each.counts.valence or 0)})" for each in (full[0], full[-1]))
    if (full[-1].counts.valence or 0) - (full[0].counts.valence or 0) < 0.1:
        return f"{opening} The hours with at least {_ENOUGH} messages read much alike."
    return f"{opening} Among hours with at least {_ENOUGH}, your wording peaked at {peak} and dipped at {dip}."
