"""The person's days: when each ran, how long they were at it, and what is usual for them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date, datetime
from itertools import accumulate
from statistics import fmean, median

from emotional_recap.patterns.aggregates import Tally, grouped, tally
from emotional_recap.patterns.clock import day_of, minutes_between
from emotional_recap.patterns.model import Entry, is_late
from emotional_recap.sources.model import Event

BREAK_MINUTES = 20
LEAST_DAYS_FOR_A_NORM = 5


@dataclass(frozen=True, slots=True)
class Day:
    """Active time is that between messages with no break between them. `events` are counted by kind."""

    date: date
    entries: Sequence[Entry]
    stretches: Sequence[Sequence[Entry]]
    events: Counter[str]
    counts: Tally
    active_minutes: int
    longest_stretch: int
    is_late: bool

    @property
    def first(self) -> datetime:
        return self.entries[0].at

    @property
    def last(self) -> datetime:
        return self.entries[-1].at

    def minute_of(self, at: datetime) -> int:
        """From the midnight that opens its date, so a day's small hours come after its evening."""
        return (at.date() - self.date).days * 1440 + at.hour * 60 + at.minute


@dataclass(frozen=True, slots=True)
class Usual:
    """A typical working day, over `days` of them. `starts` and `ends` are minutes, as `Day.minute_of` counts them.

    `known_days` are those worked or known to be off.
    """

    days: int
    known_days: int
    active_minutes: int
    starts: int
    ends: int
    longest_stretch: int
    record_stretch: int
    breaks: int
    late_days: int
    weekend_days: int
    most_at_once: int
    counts: Tally
    events: Counter[str]

    def per_day(self, kind: str) -> float:
        return self.events[kind] / self.days


def days_of(entries: Sequence[Entry], events: Mapping[str, Sequence[Event]], day_starts: int) -> dict[date, Day]:
    happened: dict[date, Counter[str]] = defaultdict(Counter)
    for listed in events.values():
        for event in listed:
            happened[day_of(event.timestamp, day_starts)][event.kind] += 1
    days = {}
    for day, typed in sorted(grouped(entries, lambda entry: entry.day).items()):
        runs = stretches(typed)
        lengths = list(map(minutes_of, runs))
        is_late_day = any(map(is_late, typed))
        days[day] = Day(day, typed, runs, happened[day], tally(typed), sum(lengths), max(lengths), is_late_day)
    return days


def usual_of(days: Sequence[Day], until: date, unknown: Set[date]) -> Usual | None:
    """From the days before `until`, if there are enough."""
    if len(days) < LEAST_DAYS_FOR_A_NORM:
        return None
    first = days[0].date
    return Usual(
        days=len(days),
        known_days=(until - first).days - sum(first < day < until for day in unknown),
        active_minutes=round(fmean(day.active_minutes for day in days)),
        starts=round(median(day.minute_of(day.first) for day in days)),
        ends=round(median(day.minute_of(day.last) for day in days)),
        longest_stretch=round(median(day.longest_stretch for day in days)),
        record_stretch=max(day.longest_stretch for day in days),
        breaks=round(median(len(day.stretches) - 1 for day in days)),
        late_days=sum(day.is_late for day in days),
        weekend_days=sum(map(is_weekend, days)),
        most_at_once=max(most_at_once(day.entries) for day in days),
        counts=tally([entry for day in days for entry in day.entries]),
        events=sum((day.events for day in days), Counter()),
    )


def stretches(entries: Sequence[Entry], break_minutes: int = BREAK_MINUTES) -> list[list[Entry]]:
    """Runs of messages with no break between them."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if not runs or minutes_between(runs[-1][-1].at, entry.at) >= break_minutes:
            runs.append([])
        runs[-1].append(entry)
    return runs


def minutes_of(run: Sequence[Entry]) -> int:
    return round(minutes_between(run[0].at, run[-1].at))


def time_spent(entries: Sequence[Entry]) -> int:
    """In minutes, less the breaks."""
    return sum(map(minutes_of, stretches(entries)))


def minutes_by(days: Mapping[date, Day], name: str) -> Counter[str]:
    """How the active time divides by `project` or `agent`. The time up to a message goes to that message."""
    minutes: dict[str, float] = defaultdict(float)
    for day in days.values():
        for run in day.stretches:
            for earlier, entry in zip([run[0], *run], run, strict=False):
                minutes[getattr(entry, name)] += minutes_between(earlier.at, entry.at)
    return Counter({owner: round(total) for owner, total in minutes.items()})


def most_at_once(entries: Sequence[Entry]) -> int:
    """The most conversations that were being typed in turn about."""
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    runs = [run for conversation in conversations for run in stretches(conversation)]
    # A run opens just before its first message and closes just after its last.
    edges = sorted(edge for run in runs for edge in ((run[0].at.timestamp(), -1), (run[-1].at.timestamp(), 1)))
    return max(accumulate(-step for _, step in edges), default=0)


def days_in_a_row(worked: Set[date]) -> int:
    """How many days running, up to the last of them."""
    numbers = {day.toordinal() for day in worked}
    return next(length for length in range(len(numbers) + 1) if max(numbers, default=0) - length not in numbers)


def is_weekend(day: Day) -> bool:
    return day.date.weekday() >= 5
