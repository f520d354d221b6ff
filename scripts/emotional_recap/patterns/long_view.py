"""Weeks and months, and the places where the reader changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from emotional_recap.patterns.aggregates import Tally, grouped, tally
from emotional_recap.patterns.model import Entry, Window


@dataclass(frozen=True, slots=True)
class Period:
    start: date
    counts: Tally
    active_days: int
    imported: int
    editions: tuple[str, ...]
    reader_changed: bool
    unknown_days: int
    checkins: tuple[int, ...]


def periods(window: Window, unit: str) -> list[Period]:
    """By `week`, from Monday, or by `month`. Those with no message are left out."""

    def start_of(day: date) -> date:
        return day - timedelta(days=day.weekday()) if unit == "week" else day.replace(day=1)

    entries, inside = window.entries, set(window.whole_days)
    unknown = Counter(start_of(day) for day in window.unknown_days & inside if entries and day > entries[0].day)
    changed = set(map(start_of, reader_changes(entries)))
    return [
        Period(
            start=start,
            counts=tally(group),
            active_days=len({entry.at.date() for entry in group}),
            imported=sum(entry.is_imported for entry in group),
            editions=tuple(dict.fromkeys(entry.edition for entry in group)),
            reader_changed=start in changed,
            unknown_days=unknown[start],
            checkins=tuple(rating for day, rating in window.checkins.items() if start_of(day) == start),
        )
        for start, group in grouped(entries, lambda entry: start_of(entry.at.date())).items()
    ]


def reader_changes(entries: Sequence[Entry]) -> list[date]:
    """The days on which a message was read by another edition than the one before it."""
    return sorted({later.at.date() for earlier, later in pairwise(entries) if earlier.edition != later.edition})
