"""Twin sparklines of valence and arousal. x is a percentage of the width, y is in pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from emotional_recap.patterns.aggregates import Tally, grouped, tally
from emotional_recap.patterns.model import Entry
from emotional_recap.report import phrases

_TOP, _BOTTOM = 10, 100
_LEFT, _RIGHT = 13, 98
_THIN = 5
_BLOCKS = "▁▂▃▄▅▆▇█"


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float
    is_thin: bool


@dataclass(frozen=True, slots=True)
class Sparkline:
    name: str
    meaning: str
    points: list[Point]
    segments: list[tuple[Point, Point, bool]]  # the flag marks a gap with no messages
    ticks: list[tuple[float, str]]
    blocks: str
    scale: str


@dataclass(frozen=True, slots=True)
class Arc:
    step: str
    first: str
    last: str
    lines: list[Sparkline]
    left: int = _LEFT
    right: int = _RIGHT


def arc(entries: Sequence[Entry], may_show_hours: bool) -> Arc | None:
    scored = [entry for entry in entries if entry.reading.valence is not None]
    if not scored:
        return None
    first, last = scored[0].at.date(), scored[-1].at.date()
    step, slot = _step(first, last, may_show_hours)
    slots = {number: tally(group) for number, group in sorted(grouped(scored, slot).items())}
    if len(slots) < 2:
        return None
    reach = next(each for each in (0.25, 0.5, 0.75, 1) if all(abs(one.valence or 0) <= each for one in slots.values()))
    ticks = [phrases.signed(reach), "0", phrases.signed(-reach)]
    lines = [
        _line("Valence", "how pleasant", slots, lambda each: (each.valence or 0) / (2 * reach) + 0.5, ticks),
        _line("Arousal", "how stirred", slots, lambda each: each.arousal or 0, ["1", "0.5", "0"]),
    ]
    name = phrases.short_day if first.year == last.year else phrases.full_day
    return Arc(step, name(first), name(last), lines)


def _step(first: date, last: date, may_show_hours: bool) -> tuple[str, Callable[[Entry], int]]:
    days = (last - first).days
    if days <= 3 and may_show_hours:
        return "three hours", lambda entry: entry.at.toordinal() * 8 + entry.at.hour // 3
    if days <= 62:
        return "a day", lambda entry: entry.at.toordinal()
    return "a week", lambda entry: (entry.at.toordinal() - 1) // 7


def _line(
    name: str, meaning: str, slots: dict[int, Tally], height: Callable[[Tally], float], ticks: list[str]
) -> Sparkline:
    start, end = min(slots), max(slots)
    points = {
        number: Point(
            x=round(_LEFT + (_RIGHT - _LEFT) * (number - start) / (end - start), 2),
            y=round(_BOTTOM - (_BOTTOM - _TOP) * height(counts), 1),
            is_thin=counts.scored < _THIN,
        )
        for number, counts in slots.items()
    }
    blocks = (_BLOCKS[min(int(height(slots[each]) * 8), 7)] if each in slots else "·" for each in range(start, end + 1))
    return Sparkline(
        name=name,
        meaning=meaning,
        points=list(points.values()),
        segments=[(points[one], points[other], other - one > 1) for one, other in pairwise(points)],
        ticks=list(zip((_TOP, (_TOP + _BOTTOM) / 2, _BOTTOM), ticks, strict=True)),
        blocks="".join(blocks),
        scale=f"{ticks[-1]} to {ticks[0]}",
    )
