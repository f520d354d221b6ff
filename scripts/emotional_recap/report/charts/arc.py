"""Sparklines of valence, arousal and check-ins. x is a percentage of the width, y is in pixels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from statistics import fmean

from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.model import RATINGS, Entry
from emotional_recap.report import phrases, story

_TOP, _BOTTOM = 10, 100
_LEFT, _RIGHT = 13, 98
_THIN = 5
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
    said: Sparkline | None
    rows: list[tuple[str, str, str, str]]  # when, valence, arousal, messages
    left: int = _LEFT
    right: int = _RIGHT


def arc(entries: Sequence[Entry], checkins: Mapping[date, int], may_show_hours: bool) -> Arc | None:
    scored = [entry for entry in entries if entry.reading.valence is not None]
    if not scored:
        return None
    days = [scored[0].at.date(), scored[-1].at.date(), *checkins]
    first, last = min(days), max(days)
    step, slot = _step(first, last, may_show_hours)
    groups = dict(sorted(grouped(scored, lambda entry: slot(entry.at.date(), entry.at.hour)).items()))
    if len(groups) < 2:
        return None
    slots, said = {number: tally(group) for number, group in groups.items()}, defaultdict(list)
    for day, rating in sorted(checkins.items()):
        said[slot(day, 12)].append((rating - 1) / (len(RATINGS) - 1))
    extent = range(min([*slots, *said]), max([*slots, *said]) + 1)
    thin = {number for number, counts in slots.items() if counts.scored < _THIN}
    hues = {number: story.HUES.get(story.leaning(counts), "") for number, counts in slots.items()}

    reach = next(each for each in (0.25, 0.5, 0.75, 1) if all(abs(one.valence or 0) <= each for one in slots.values()))
    top = next(each for each in (0.5, 1) if all((one.arousal or 0) <= each for one in slots.values()))

    def line(name: str, meaning: str, heights: dict[int, float], ticks: list[str]) -> Sparkline:
        points = {
            number: Point(
                x=round(_LEFT + (_RIGHT - _LEFT) * (number - extent[0]) / (len(extent) - 1), 2),
                y=round(_BOTTOM - (_BOTTOM - _TOP) * height, 1),
                is_thin=number in thin and name != "Check-in",
                hue=hues[number] if name == "Valence" else "",
            )
            for number, height in heights.items()
        }
        return _line(name, meaning, points, _blocks(heights, extent), ticks)

    valences = {number: (each.valence or 0) / (2 * reach) + 0.5 for number, each in slots.items()}
    arousals = {number: (each.arousal or 0) / top for number, each in slots.items()}
    ratings = {number: fmean(each) for number, each in said.items()}
    name = phrases.short_day if first.year == last.year else phrases.full_day
    clock = " {:%H:%M}" if step == "three hours" else ""
    return Arc(
        step=step,
        first=name(first),
        last=name(last),
        lines=[
            line("Valence", "how pleasant", valences, [phrases.signed(reach), "0", phrases.signed(-reach)]),
            line("Arousal", "how stirred", arousals, [f"{top:g}", f"{top / 2:g}", "0"]),
        ],
        said=line("Check-in", "what you said", ratings, list(RATINGS[::-2])) if said else None,
        rows=[
            (name(at.date()) + clock.format(at), phrases.mean(each.valence), f"{each.arousal:.2f}", f"{each.scored:,}")
            for at, each in ((groups[number][0].at, slots[number]) for number in slots)
        ],
    )


def _step(first: date, last: date, may_show_hours: bool) -> tuple[str, Callable[[date, int], int]]:
    days = (last - first).days
    if days <= 3 and may_show_hours:
        return "three hours", lambda day, hour: day.toordinal() * 8 + hour // 3
    if days < _MOST_BLOCKS:
        return "a day", lambda day, hour: day.toordinal()
    if days < 7 * (_MOST_BLOCKS - 1):
        return "a week", lambda day, hour: (day.toordinal() - 1) // 7
    return "a month", lambda day, hour: day.year * 12 + day.month


def _blocks(heights: dict[int, float], extent: range) -> str:
    return "".join(_BLOCKS[min(int(heights[each] * 8), 7)] if each in heights else "·" for each in extent)


def _line(name: str, meaning: str, points: dict[int, Point], blocks: str, ticks: list[str]) -> Sparkline:
    return Sparkline(
        name=name,
        meaning=meaning,
        points=list(points.values()),
        segments=[(points[one], points[other], other - one > 1) for one, other in pairwise(points)],
        ticks=list(zip((_TOP, (_TOP + _BOTTOM) / 2, _BOTTOM), ticks, strict=True)),
        blocks=blocks,
        scale=f"{ticks[-1]} to {ticks[0]}",
    )
