"""Lines of feeling, pushing back and check-ins. x is a percentage of the width, y is in pixels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from statistics import fmean

from emotional_recap.patterns.aggregates import Tally, grouped, tally
from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import phrases

_TOP, _BOTTOM = 10, 80
_LEFT, _RIGHT = 13, 98
_LEAST_POINTS, _LEAST_COUNTED, _LEAST_FOR_A_RATE, _THIN = 3, 8, 10, 3
_BLOCKS = "▁▂▃▄▅▆▇█"
_MOST_BLOCKS = 62


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float
    is_thin: bool
    hue: str


@dataclass(frozen=True, slots=True)
class Sparkline:
    name: str
    meaning: str
    points: list[Point]
    segments: list[tuple[Point, Point, bool]]  # the flag marks a gap with no point
    ticks: list[tuple[float, str]]
    blocks: str
    scale: str


@dataclass(frozen=True, slots=True)
class Arc:
    step: str
    first: str
    last: str
    lines: list[Sparkline]
    rows: list[tuple[str, ...]]  # when, messages, pleased, tense, pushed back, arousal
    left: int = _LEFT
    right: int = _RIGHT


def arc(course: Course) -> Arc | None:
    """Only the lines that have enough behind them."""
    days = [*course.days, *course.checkins]
    step, slot = _step(min(days), max(days))
    groups = dict(sorted(grouped(course.window.entries, lambda entry: slot(entry.day)).items()))
    slots = {number: tally(group) for number, group in groups.items()}
    extent, total = range(slot(min(days)), slot(max(days)) + 1), course.counts.total
    said = defaultdict(list)
    for day, rating in course.checkins.items():
        said[slot(day)].append((rating - 1) / (len(RATINGS) - 1))

    lines = []
    if len(said) >= 2:
        heights = {number: fmean(ratings) for number, ratings in sorted(said.items())}
        lines.append(_line("Check-in", "what you said", heights, list(RATINGS[::-2]), extent))
    felt = {number: counts.felt for number, counts in slots.items() if counts.felt is not None}
    if total.charged >= _LEAST_COUNTED and len(felt) >= _LEAST_POINTS:
        heights = {number: valence / 2 + 0.5 for number, valence in felt.items()}
        lines.append(_line("Valence", "of the messages with feeling", heights, ["+1", "0", "−1"], extent, slots))
    rates = {number: one.pushed_back / one.moved for number, one in slots.items() if one.moved >= _LEAST_FOR_A_RATE}
    if total.pushed_back >= _LEAST_COUNTED and len(rates) >= _LEAST_POINTS:
        top = next(share for share in (0.2, 0.4, 0.6, 1) if max(rates.values()) <= share)
        heights, ticks = {number: rate / top for number, rate in rates.items()}, [f"{top * 10:g}", f"{top * 5:g}", "0"]
        lines.append(_line("Pushing back", "in every ten messages", heights, ticks, extent))
    if not lines:
        return None
    name = phrases.short_day if min(days).year == max(days).year else phrases.full_day
    rows = [(name(groups[number][0].day), *_numbers(counts)) for number, counts in slots.items()]
    return Arc(step, name(min(days)), name(max(days)), lines, rows)


def _numbers(counts: Tally) -> list[str]:
    whole = [f"{number:,}" for number in (counts.messages, counts.pleased, counts.tense, counts.pushed_back)]
    return [*whole, "–" if counts.arousal is None else f"{counts.arousal:.2f}"]


def _step(first: date, last: date) -> tuple[str, Callable[[date], int]]:
    days = (last - first).days
    if days < _MOST_BLOCKS:
        return "a day", date.toordinal
    if days < 7 * (_MOST_BLOCKS - 1):
        return "a week", lambda day: (day.toordinal() - 1) // 7
    return "a month", lambda day: day.year * 12 + day.month


def _line(
    name: str,
    meaning: str,
    heights: Mapping[int, float],
    ticks: list[str],
    extent: range,
    feeling: Mapping[int, Tally] | None = None,
) -> Sparkline:
    points = {
        number: Point(
            x=round(_LEFT + (_RIGHT - _LEFT) * (number - extent[0]) / (len(extent) - 1), 2),
            y=round(_BOTTOM - (_BOTTOM - _TOP) * height, 1),
            is_thin=bool(feeling and feeling[number].charged < _THIN),
            hue="" if not feeling else "contented" if height >= 0.5 else "strained",
        )
        for number, height in heights.items()
    }
    return Sparkline(
        name=name,
        meaning=meaning,
        points=list(points.values()),
        segments=[(points[one], points[other], other - one > 1) for one, other in pairwise(points)],
        ticks=list(zip((_TOP, (_TOP + _BOTTOM) / 2, _BOTTOM), ticks, strict=True)),
        blocks="".join(_BLOCKS[min(int(heights[slot] * 8), 7)] if slot in heights else "·" for slot in extent),
        scale=f"{ticks[-1]} to {ticks[0]}",
    )
