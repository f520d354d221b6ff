"""The 24-hour strip: a stack of tense, plain and pleased messages for each hour.

Hours come in blocks of four, because a single one is too narrow to touch on a phone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.report import phrases, story

_FLOOR, _TALLEST = 110, 100
_BLOCK = 4
_ENOUGH = 10
_BAR_CHARACTERS = 24


@dataclass(frozen=True, slots=True)
class Hour:
    clock: str
    x: float
    layers: list[tuple[str, float, float]]  # hue, top, height
    mix: str
    counts: Tally
    is_thin: bool
    bar: str


@dataclass(frozen=True, slots=True)
class Block:
    tick: str
    name: str
    hours: list[Hour]
    is_busiest: bool


@dataclass(frozen=True, slots=True)
class Strip:
    blocks: list[Block]
    active: list[Hour]
    callouts: str
    caution: str


def strip(tallies: Sequence[Tally]) -> Strip:
    hours = [_hour(hour, counts, max(each.messages for each in tallies)) for hour, counts in enumerate(tallies)]
    active = [hour for hour in hours if hour.counts.messages]
    busiest = max(active, key=lambda hour: hour.counts.messages)
    blocks = [
        Block(f"{start:02}", f"{start:02}:00 to {start + _BLOCK:02}:00", part, busiest in part)
        for start in range(0, 24, _BLOCK)
        for part in [hours[start : start + _BLOCK]]
    ]
    thin = sum(hour.is_thin for hour in active)
    caution = f"Too few to judge by: {phrases.counted(thin, 'hour')} with under {_ENOUGH} messages." if thin else ""
    return Strip(blocks, active, _callouts(active, busiest), caution)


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
        x=2 + 100 * (hour % _BLOCK) / _BLOCK,
        layers=layers,
        mix=story.mix(counts) if counts.messages else "no messages",
        counts=counts,
        is_thin=0 < counts.messages < _ENOUGH,
        bar="█" * -(-_BAR_CHARACTERS * counts.messages // most),
    )


def _callouts(active: list[Hour], busiest: Hour) -> str:
    opening = f"Your busiest hour began at {busiest.clock}, with {phrases.counted(busiest.counts.messages, 'message')}."
    full = sorted((hour for hour in active if hour.counts.scored >= _ENOUGH), key=lambda hour: hour.counts.valence or 0)
    if len(full) < 2:
        return f"{opening} Too few hours hold {_ENOUGH} messages to compare their wording."
    dip, peak = (f"{each.clock} ({phrases.signed(each.counts.valence or 0)})" for each in (full[0], full[-1]))
    if (full[-1].counts.valence or 0) - (full[0].counts.valence or 0) < 0.1:
        return f"{opening} The hours with at least {_ENOUGH} messages read much alike."
    return f"{opening} Among hours with at least {_ENOUGH}, your wording peaked at {peak} and dipped at {dip}."
