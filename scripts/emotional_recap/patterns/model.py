"""What the detectors take and give."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, timezone
from typing import Literal

from emotional_recap.affect.model import Reading

Facts = Mapping[str, int | float | str | date]
Outcome = Literal["found", "nothing_stood_out", "not_enough_data"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A message without its text. `at` is local, and `day` is the day it belongs to by the person's boundary."""

    at: datetime
    day: date
    project: str
    conversation: str
    reading: Reading


@dataclass(frozen=True, slots=True)
class Finding:
    """A pattern that beat chance. `wording` names its text in reference/cards.yaml."""

    kind: str
    wording: str
    facts: Facts
    effect: float
    p_value: float


@dataclass(frozen=True, slots=True)
class Observation:
    """A plain count, which claims nothing."""

    kind: str
    wording: str
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Experiment:
    """Something worth trying. `measure` is the count that prompted it."""

    key: str
    measure: int


def day_of(at: datetime, day_starts: int) -> date:
    """The small hours belong to the day before."""
    return at.date() - timedelta(days=at.hour < day_starts)


def part_of_day(at: datetime) -> str:
    if 6 <= at.hour < 18:
        return "morning" if at.hour < 12 else "afternoon"
    return "evening" if 18 <= at.hour < 22 else "late night"


def minutes_between(earlier: datetime, later: datetime) -> float:
    """Elapsed time. Subtracting two local times would be an hour out when the clocks change."""
    return (later.astimezone(timezone.utc) - earlier.astimezone(timezone.utc)).total_seconds() / 60
