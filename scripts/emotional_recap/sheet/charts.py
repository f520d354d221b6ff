"""The geometry of the page's two drawings."""

from __future__ import annotations

import math
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise

from emotional_recap.sheet import dates
from emotional_recap.sheet.values import Record, amount, number, records

_ROSE_REACH = 118
_ROSE_TURNS = {"air": 0, "fire": 90, "earth": 180, "water": 270}
_MOST_POINTS = 120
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
    first: str
    last: str
    total: int
    floor: int = _FLOOR

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


def climb(log: object, level: int) -> Climb | None:
    """XP gathered over the log, award by award, with a mark where a level was reached."""
    rows = records(log)[::-1]
    if len(rows) < 2:
        return None
    gains = [amount(row.get("amount")) for row in rows]
    totals = [0.0, *map(float, accumulate(gains))]
    low, high = min(totals), max(*totals, 100)
    points = [
        (round(100 * index / len(rows), 2), round(_FLOOR - (_FLOOR - _TOP) * (total - low) / (high - low), 1))
        for index, total in enumerate(totals)
    ]
    marks = _level_marks(rows, level)[:_MOST_LEVEL_MARKS]
    levels, edge = [], math.inf
    for index, reached in marks:
        x, y = points[index + 1]
        has_room = edge - x >= 7
        levels.append((x, y, str(reached) if has_room else ""))
        edge = x if has_room else edge
    days = [day for row in rows if (day := dates.parse(row.get("date")))]
    step = math.ceil(len(points) / _MOST_POINTS)
    return Climb([*points[:-1:step], points[-1]], levels, _named(days, 0), _named(days, -1), round(totals[-1]))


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


def _named(days: list[date], end: int) -> str:
    return dates.written(sorted(days)[end], "prose") if days else ""
