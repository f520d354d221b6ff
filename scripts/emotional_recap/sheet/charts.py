"""The geometry of the page's two drawings."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, pairwise

from emotional_recap.sheet import dates
from emotional_recap.sheet.values import Record, amount, number, records

_ROSE_REACH = 118
_ROSE_TURNS = {"air": 0, "fire": 90, "earth": 180, "water": 270}
_FINEST = 0.2
# As shares of the narrowest chart.
_LABEL_WIDTH, _LETTER_WIDTH = 8, 2.2
_MOST_CALENDAR_MARKS = 25
_MOST_LEVEL_MARKS = 30
_TOP, _FLOOR = 22, 112


@dataclass(frozen=True, slots=True)
class Petal:
    element: str
    turn: int
    outline: str
    average: str
    vein: float


def _petal(score: float) -> tuple[str, float]:
    """Its area, and not its length, is in proportion to the score."""
    reach = round(_ROSE_REACH * math.sqrt(min(max(score, 0), 100) / 100), 1)
    wide, low, high = (round(reach * share, 1) for share in (0.33, 0.33, 0.74))
    return f"M0 0C{wide} -{low} {wide} -{high} 0 -{reach}C-{wide} -{high} -{wide} -{low} 0 0Z", reach


def petal(element: str, score: float, average: float | None) -> Petal:
    outline, reach = _petal(score)
    return Petal(element, _ROSE_TURNS[element], outline, "" if average is None else _petal(average)[0], reach * 0.72)


def tier_rings() -> list[float]:
    return [_petal(score)[1] for score in (25, 50, 75, 100)]


@dataclass(frozen=True, slots=True)
class Climb:
    """x is a percentage of the width, so that text keeps its size."""

    points: list[tuple[float, float]]
    levels: list[tuple[float, float, str]]
    calendar: list[tuple[float, str]]
    first: str
    last: str
    total: int
    floor: int = _FLOOR

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def climb(log: object, level: int, today: date) -> Climb | None:
    """XP gathered against the calendar up to today, so a quiet month is flat. A mark shows where a level came."""
    rows = records(log)[::-1]
    days = _days_of(rows)
    if len(rows) < 2 or not days:
        return None
    gains: dict[date, float] = defaultdict(float)
    for day, row in zip(days, rows, strict=True):
        gains[day] += float(amount(row.get("amount")))
    totals = dict(zip(sorted(gains), accumulate(gains[day] for day in sorted(gains)), strict=True))
    first, last = min(days), max(*days, today)
    low, high = min(0, *totals.values()), max(100, *totals.values())

    def across(day: date) -> float:
        """Each day is a stretch of the axis, and this is where it ends."""
        return round(100 * ((day - first).days + 1) / ((last - first).days + 1), 2)

    def up(total: float) -> float:
        return round(_FLOOR - (_FLOOR - _TOP) * (total - low) / (high - low), 1)

    points = [(0.0, up(0))]
    width_of_a_day = across(first)
    for day, total in totals.items():
        points += [
            (round(max(across(day) - width_of_a_day, points[-1][0]), 2), points[-1][1]),
            (across(day), up(total)),
        ]
    levels, edge = [], math.inf
    for day, reached in [(days[index], reached) for index, reached in _level_marks(rows, level)[:_MOST_LEVEL_MARKS]]:
        has_room = edge - across(day) >= _LABEL_WIDTH
        levels.append((across(day), up(totals[day]), str(reached) if has_room else ""))
        edge = across(day) if has_room else edge
    first_day, last_day = (dates.written(day, "prose") for day in (first, last))
    points = _without_straights([*points, (100, points[-1][1])])
    return Climb(points, levels, _calendar_marks(first, last), first_day, last_day, round(totals[max(totals)]))


def _days_of(rows: list[Record]) -> list[date]:
    """A row with no readable date goes with the one before it. Empty if none has one."""
    days = [dates.parse(row.get("date")) for row in rows]
    if (day := next(filter(None, days), None)) is None:
        return []
    return [day := found or day for found in days]


def _without_straights(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Years of daily ticks would make more points than there are pixels."""
    kept = points[:1]
    for point in points[1:-1]:
        if abs(point[0] - kept[-1][0]) >= _FINEST or abs(point[1] - kept[-1][1]) >= 2:
            kept.append(point)
    return [*kept, points[-1]]


def _calendar_marks(first: date, last: date) -> list[tuple[float, str]]:
    """Where each year, month or week begins, whichever suits the stretch. A name needs room."""
    span = (last - first).days + 1
    if span > 2 * 365:
        starts = [(date(year, 1, 1), str(year)) for year in range(first.year + 1, last.year + 1)]
    elif span < 70:
        mondays = (first + timedelta(days) for days in range(7 - first.weekday(), span, 7))
        starts = [(day, f"{day.day} {dates.MONTHS[day.month - 1][:3]}") for day in mondays]
    else:
        months = (date(year, month, 1) for year in range(first.year, last.year + 1) for month in range(1, 13))
        starts = [(day, dates.MONTHS[day.month - 1][:3]) for day in months if first < day <= last]
    marks, edge = [], -math.inf
    for day, name in starts[:: len(starts) // _MOST_CALENDAR_MARKS + 1]:
        x = round(100 * (day - first).days / span, 2)
        has_room = min(x - edge, 100 - x) >= _LETTER_WIDTH * (len(name) + 2)
        marks.append((x, name if has_room else ""))
        edge = x if has_room else edge
    return marks


def _level_marks(rows: list[Record], level: int) -> list[tuple[int, int]]:
    """Newest first. A level was reached where the total fell short of the last total plus the award."""
    marks = []
    for index, (older, row) in reversed(list(enumerate(pairwise([{"totalAfter": 0}, *rows])))):
        was, now = number(older.get("totalAfter")), number(row.get("totalAfter"))
        if was is None or now is None or (spent := was + amount(row.get("amount")) - now) < 500 or level < 2:
            continue
        marks.append((index, level))
        # One award can cross several levels, each costing five sixths of the next.
        while level > 1 and spent >= (cost := 500 * 1.2 ** min(level - 2, 100)) * 0.95:
            spent, level = spent - round(cost), level - 1
        level = min(level, marks[-1][1] - 1)
    return marks
