"""The 24-hour strip: a stack of tense, plain and pleased messages for each hour.

Hours come in blocks of four, because a single one is too narrow to touch on a phone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.report import phrases

_FLOOR, _TALLEST = 110, 100
_BLOCK = 4
_BAR_CHARACTERS = 24


@dataclass(frozen=True, slots=True)
class Hour:
    clock: str
    x: float
    layers: list[tuple[str, float, float]]  # hue, top, height
    mix: str
    counts: Tally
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


def strip(tallies: Sequence[Tally]) -> Strip:
    hours = [_hour(hour, counts, max(each.messages for each in tallies)) for hour, counts in enumerate(tallies)]
    active = [hour for hour in hours if hour.counts.messages]
    busiest = max(active, key=lambda hour: hour.counts.messages)
    blocks = [
        Block(f"{start:02}", f"{start:02}:00 to {start + _BLOCK:02}:00", part, busiest in part)
        for start in range(0, 24, _BLOCK)
        for part in [hours[start : start + _BLOCK]]
    ]
    callout = f"Your busiest hour began at {busiest.clock}, with {phrases.counted(busiest.counts.messages, 'message')}."
    return Strip(blocks, active, callout)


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
        mix=phrases.mix(counts) if counts.messages else "no messages",
        counts=counts,
        bar="█" * -(-_BAR_CHARACTERS * counts.messages // most),
    )
