"""A month as weeks of days, and a longer window as a row of days for each month."""

from __future__ import annotations

import calendar
import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.long_view import periods
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import long_view, phrases

MOST_DAYS_IN_WEEKS = 63
# A narrower scale would make a short day look full.
_FULL_DAY_MINUTES = 180
_WEEK_HEIGHT, _MONTH_HEIGHT, _TOP, _LEFT = 58, 22, 22, 21


@dataclass(frozen=True, slots=True)
class Cell:
    """x is a percentage of the width, and y is in pixels. The disc's area shows the active time."""

    x: float
    y: int
    label: str
    radius: float
    is_stuck: bool
    gave_way: bool
    said: str
    is_unknown: bool
    text: str


@dataclass(frozen=True, slots=True)
class Calendar:
    """`heads` are the labels along the top, and `rows` those down the side, with their y and their cells."""

    heads: list[tuple[float, str]]
    rows: list[tuple[str, int, list[Cell]]]
    height: int
    is_weeks: bool
    legend: str
    text: str
    text_key: str


def calendar_of(course: Course, shown: Sequence[date]) -> Calendar:
    is_weeks = len(shown) <= MOST_DAYS_IN_WEEKS
    rows, heads, notes = (_weeks if is_weeks else _months)(course, shown)
    cells = [cell for _, _, row in rows for cell in row]
    meanings = {
        "A disc's area shows the time at the keys.": True,
        "A ring means that something stuck.": any(cell.is_stuck for cell in cells),
        "A dot in it means that something gave way.": any(cell.gave_way for cell in cells),
        "A question mark is a day that was not seen.": any(cell.is_unknown for cell in cells),
        "The words are your check-ins." if is_weeks else "A digit is a check-in, from 1, awful, to 5, great.": any(
            cell.said for cell in cells
        ),
    }
    return Calendar(
        heads=heads,
        rows=rows,
        height=_TOP + len(rows) * (_WEEK_HEIGHT if is_weeks else _MONTH_HEIGHT),
        is_weeks=is_weeks,
        legend=" ".join([*(meaning for meaning, is_used in meanings.items() if is_used), *notes]),
        text=_weeks_as_text(rows) if is_weeks else _months_as_text(rows),
        text_key=" ".join(
            [
                "Time at the keys, with x where it stuck, o where it gave way, and ? for a day not seen."
                if is_weeks
                else "A mark a day: . under an hour, = under three, # more, ? not seen, 1 to 5 a check-in.",
                *notes,
            ]
        ),
    )


_Layout = tuple[list[tuple[str, int, list[Cell]]], list[tuple[float, str]], list[str]]


def _weeks(course: Course, shown: Sequence[date]) -> _Layout:
    monday = shown[0] - timedelta(days=shown[0].weekday())
    rows: list[tuple[str, int, list[Cell]]] = []
    for day in shown:
        week, column = divmod((day - monday).days, 7)
        if week == len(rows):
            rows.append((phrases.day_and_month(monday + timedelta(weeks=week)), _TOP + week * _WEEK_HEIGHT, []))
        label = phrases.day_and_month(day) if day.day == 1 or day == shown[0] else str(day.day)
        rows[-1][2].append(_cell(course, day, round((column + 0.5) * 100 / 7, 2), rows[-1][1], label, 14))
    heads = [
        (round((column + 0.5) * 100 / 7, 2), phrases.weekday(monday + timedelta(column))[:3]) for column in range(7)
    ]
    return rows, heads, []


def _months(course: Course, shown: Sequence[date]) -> _Layout:
    def x(number: int) -> float:
        return round(_LEFT + (99 - _LEFT) * (number - 0.5) / 31, 2)

    marks = {period.start: long_view.marks_of(period) for period in periods(course.window, "month")}
    rows = []
    for row, first in enumerate(dict.fromkeys(day.replace(day=1) for day in shown)):
        y, length = _TOP + row * _MONTH_HEIGHT, calendar.monthrange(first.year, first.month)[1]
        days = [day for number in range(length) if shown[0] <= (day := first + timedelta(number)) <= shown[-1]]
        cells = [_cell(course, day, x(day.day), y, str(day.day), 4.5) for day in days]
        rows.append((phrases.month(first) + marks.get(first, ""), y, cells))
    notes = [note for mark, note in long_view.MARKS.items() if mark in "".join(marks.values())]
    return rows, [(x(number), str(number)) for number in (1, 8, 15, 22, 29)], notes


def _cell(course: Course, day: date, x: float, y: int, label: str, most_radius: float) -> Cell:
    worked, rating, episodes = course.days.get(day), course.window.checkins.get(day), course.episodes
    is_week = most_radius > 10
    fullest = max(_FULL_DAY_MINUTES, *(other.active_minutes for other in course.days.values()))
    radius = max(most_radius * math.sqrt(worked.active_minutes / fullest), most_radius / 4) if worked else 0
    is_stuck = is_week and any(point.first.day == day for point in episodes.sticking_points)
    gave_way = is_week and any(breakthrough.day == day for breakthrough in episodes.breakthroughs)
    is_unknown = day in course.window.unknown_days
    said = "" if not rating else RATINGS[rating - 1] if is_week else str(rating)
    if is_week:
        hours = f"{worked.active_minutes / 60:.1f}h" if worked else "?" if is_unknown else "-"
        text = " ".join(filter(None, [hours + ("x" if is_stuck else "") + ("o" if gave_way else ""), said]))
    else:
        length = ".=#"[(worked.active_minutes >= 60) + (worked.active_minutes >= 180)] if worked else ""
        text = said or length or ("?" if is_unknown else " ")
    return Cell(x, y, label, round(radius, 1), is_stuck, gave_way, said, is_unknown, text)


def _weeks_as_text(rows: Sequence[tuple[str, int, list[Cell]]]) -> str:
    width = 2 + max(4, *(len(cell.text) for _, _, cells in rows for cell in cells))
    lines = ["Week of  " + "".join(name.ljust(width) for name in ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"))]
    for name, _, cells in rows:
        before = " " * width * int(cells[0].x * 7 / 100)
        lines.append(f"{name:<9}{before}" + "".join(cell.text.ljust(width) for cell in cells))
    return "\n".join(line.rstrip() for line in lines)


def _months_as_text(rows: Sequence[tuple[str, int, list[Cell]]]) -> str:
    lines = ["Calendar    1      8      15     22     29"]
    for name, _, cells in rows:
        lines.append(f"{name:<12}{' ' * (int(cells[0].label) - 1)}{''.join(cell.text for cell in cells)}".rstrip())
    return "\n".join(lines)
