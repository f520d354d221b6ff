"""Days by hours: when the person worked, where it stuck and where it gave way. x is in minutes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.clock import day_of
from emotional_recap.patterns.days import Day
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import phrases

MOST_DAYS = 15  # a fortnight touches fifteen
_LEAST_HOURS, _TICK_HOURS = 12, 3
_MINUTES_A_CHARACTER = 30


@dataclass(frozen=True, slots=True)
class Row:
    """`paths` are by class, in the order in which they are painted. `text` is the row in characters."""

    day: str
    figure: str
    said: str
    description: str
    paths: dict[str, str]
    text: str


@dataclass(frozen=True, slots=True)
class Ribbon:
    rows: list[Row]
    start: int
    width: int
    ticks: list[tuple[float, str]]
    key: list[tuple[str, str]]
    ruler: str
    text_key: str


_KEY = {
    "typed": ("at the keys", "="),
    "landed": ("a commit", "^"),
    "stuck": ("it stuck", "x"),
    "gave-way": ("it gave way", "o"),
}


def days_shown(course: Course, is_late_start: bool) -> list[date]:
    listed = [*course.days, *([] if is_late_start else course.window.whole_days[:1]), *course.window.whole_days[-1:]]
    return [min(listed) + timedelta(days=number) for number in range((max(listed) - min(listed)).days + 1)]


def ribbon(course: Course, shown: list[date]) -> Ribbon:
    spans = {day.date: _spans(course, day) for day in course.days.values()}
    minutes = [minute for kinds in spans.values() for kind in kinds.values() for span in kind for minute in span]
    step = 60 * _TICK_HOURS
    start, end = min(minutes) // step * step, -(-(max(minutes) + 1) // step) * step
    while end - start < 60 * _LEAST_HOURS:
        start, end = (start - step, end) if start + end > 27 * 60 else (start, end + step)
    hours = range(start, end + 1, step if end - start <= 18 * 60 else 2 * step)
    ticks = [(round(100 * (minute - start) / (end - start), 2), f"{minute // 60 % 24:02}") for minute in hours]
    used = [kind for kind in _KEY if any(kinds[kind] for kinds in spans.values())]
    return Ribbon(
        rows=[_row(course, day, spans.get(day, {}), start, end) for day in shown],
        start=start,
        width=end - start,
        ticks=ticks,
        key=[(kind, _KEY[kind][0]) for kind in used],
        ruler="".join(label.ljust(hours.step // _MINUTES_A_CHARACTER) for _, label in ticks).rstrip(),
        text_key=", ".join(f"{_KEY[kind][1]} {_KEY[kind][0]}" for kind in used),
    )


def _spans(course: Course, day: Day) -> dict[str, list[tuple[int, int]]]:
    def spans(pairs: Iterable[tuple[datetime, datetime]]) -> list[tuple[int, int]]:
        starts = course.window.day_starts
        return [(day.minute_of(one), day.minute_of(other)) for one, other in pairs if day_of(one, starts) == day.date]

    episodes, commits = course.episodes, [event for event in course.window.all_events() if event.kind == "commit"]
    return {
        "typed": spans((run[0].at, run[-1].at) for run in day.stretches),
        "landed": spans((event.timestamp, event.timestamp) for event in commits),
        "stuck": spans((point.first.at, point.pushes[-1].at) for point in episodes.sticking_points),
        "gave-way": spans((breakthrough.at, breakthrough.at) for breakthrough in episodes.breakthroughs),
    }


def _row(course: Course, day: date, spans: dict[str, list[tuple[int, int]]], start: int, end: int) -> Row:
    rating = course.checkins.get(day)
    name, said = f"{phrases.weekday(day)[:3]} {day.day}", RATINGS[rating - 1] if rating else ""
    characters = [" "] * ((end - start) // _MINUTES_A_CHARACTER)
    if not (worked := course.days.get(day)):
        is_off = day in course.days_off
        figure = "off" if is_off else "unknown" if day in course.window.unknown_days else ""
        return Row(name, figure, said, "A day off" if is_off else "Nothing was seen", {}, "".join(characters))
    for kind, listed in spans.items():
        for first, last in listed:
            for index in range((first - start) // _MINUTES_A_CHARACTER, (last - start) // _MINUTES_A_CHARACTER + 1):
                characters[index] = _KEY[kind][1]
    paths = {
        kind: "".join(f"M{first} 21v4" if kind == "landed" else f"M{first} 11H{last}.1" for first, last in listed)
        for kind, listed in spans.items()
        if listed
    }
    counts = {"stuck": "sticking point", "gave-way": "breakthrough", "landed": "commit"}
    parts = [phrases.counted(len(spans[kind]), noun) for kind, noun in counts.items() if spans[kind]]
    hours = f"{worked.first:%H:%M} to {worked.last:%H:%M}"
    description = ", ".join([hours, phrases.counted(worked.counts.messages, "message"), *parts])
    figure = phrases.brief(worked.active_minutes) if worked.active_minutes else "a look"
    return Row(name, figure, said, description, paths, "".join(characters))
