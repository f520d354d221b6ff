"""A long window, as a row of days for each month. x is a percentage of the width, y is in pixels."""

from __future__ import annotations

import calendar
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.patterns.long_view import periods
from emotional_recap.patterns.model import Entry, Window
from emotional_recap.report import phrases, story

_ROW, _TOP, _LEFT = 22, 30, 21
_ENOUGH = 5
_GLYPHS = {"leaning pleased": "+", "leaning tense": "−", "about neutral": "o", "few": "·"}


@dataclass(frozen=True, slots=True)
class Day:
    x: float
    left: float
    glyph: str
    hue: str


@dataclass(frozen=True, slots=True)
class Month:
    name: str
    y: int
    top: int
    days: list[Day]
    text: str


@dataclass(frozen=True, slots=True)
class Calendar:
    months: list[Month]
    ticks: list[tuple[float, int]]
    height: int
    legend: str


def calendar_of(entries: Sequence[Entry], days: dict[date, Tally]) -> Calendar:
    months, notes = [], {}
    for row, period in enumerate(periods(Window(entries), "month")):
        marks = "*" * bool(period.imported) + "†" * period.reader_changed
        notes.update(dict.fromkeys(marks))
        length = calendar.monthrange(period.start.year, period.start.month)[1]
        leanings = {
            number: _leaning(days[day])
            for number in range(1, length + 1)
            if (day := period.start.replace(day=number)) in days
        }
        months.append(
            Month(
                name=phrases.month(period.start) + marks,
                y=_TOP + row * _ROW,
                top=_TOP + row * _ROW - 13,
                days=[
                    Day(_x(number), round(_x(number) - 1.15, 2), _GLYPHS[each], story.HUES.get(each, "plain"))
                    for number, each in leanings.items()
                ],
                text="".join(_GLYPHS.get(leanings.get(number, ""), " ") for number in range(1, length + 1)).rstrip(),
            )
        )
    legend = ["A mark for each day: + leaning pleased, − leaning tense, o about neutral, · too few messages to say."]
    legend += [story.LONG_VIEW_MARKS[mark] for mark in notes]
    return Calendar(
        months,
        [(_x(number), number) for number in (1, 8, 15, 22, 29)],
        _TOP + len(months) * _ROW - 8,
        " ".join(legend),
    )


def _leaning(counts: Tally) -> str:
    return story.leaning(counts) if counts.scored >= _ENOUGH else "few"


def _x(day: int) -> float:
    return round(_LEFT + (99 - _LEFT) * (day - 0.5) / 31, 2)
