"""What the detectors take and give."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Literal

from emotional_recap.affect.model import Reading
from emotional_recap.patterns.clock import USUAL_START
from emotional_recap.sources.model import Event, MessageKey

BASELINE = timedelta(days=28)
RATINGS = ("awful", "low", "okay", "good", "great")

Fact = int | float | str | date
Facts = Mapping[str, Fact]
Outcome = Literal["found", "nothing_stood_out", "not_enough_data"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A message without its text. `at` is local, and `day` is the day it belongs to by the person's boundary.

    `reading` is the best there is, from the reader `edition`. `like_reading` is from the one edition
    that all comparisons use, if that edition read this message. `relabelled_by` is the person or the agent.
    """

    at: datetime
    day: date
    project: str
    conversation: str
    reading: Reading
    like_reading: Reading | None
    edition: str = ""
    is_imported: bool = False
    key: MessageKey = MessageKey("", "")  # noqa: RUF009
    agent: str = ""
    relabelled_by: Literal["", "person", "agent"] = ""
    moved_by_person: bool = False
    follows_outage: bool = False

    def feeling_words(self) -> tuple[str, ...]:
        return self.reading.feeling_words + (self.like_reading.feeling_words if self.like_reading else ())

    def without_words(self, unwanted: Set[str]) -> Entry:
        def without(reading: Reading) -> Reading:
            return replace(reading, feeling_words=tuple(each for each in reading.feeling_words if each not in unwanted))

        if unwanted.isdisjoint(self.feeling_words()):
            return self
        return replace(
            self, reading=without(self.reading), like_reading=self.like_reading and without(self.like_reading)
        )


@dataclass(frozen=True, slots=True)
class LastRecap:
    """What the last report suggested, each with the count that prompted it."""

    day: date
    experiments: Mapping[str, int]
    messages: int
    covered_same_projects: bool
    cards: Sequence[str] = ()
    headline: str = ""


@dataclass(frozen=True, slots=True)
class Window:
    """What is reported on, with the BASELINE before it. Entries are in time order.

    Events are by conversation. `whole_days` lie wholly inside the window. `unknown_days`, there and in the baseline,
    have no message and were not seen whole, so they are not days off. `checkins` run from 1 to 5.
    """

    entries: Sequence[Entry]
    baseline: Sequence[Entry] = ()
    events: Mapping[str, Sequence[Event]] = field(default_factory=dict)
    baseline_events: Mapping[str, Sequence[Event]] = field(default_factory=dict)
    day_starts: int = USUAL_START
    whole_days: Sequence[date] = ()
    unknown_days: Set[date] = frozenset()
    last_recap: LastRecap | None = None
    checkins: Mapping[date, int] = field(default_factory=dict)
    notes: Mapping[date, str] = field(default_factory=dict)
    muted_experiments: Set[str] = frozenset()

    def all_events(self) -> list[Event]:
        return [event for events in self.events.values() for event in events]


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
    """A plain count, which claims nothing. Each of `details` is the name of a wording and its facts.

    `weight` is how unusual it is for this person. Under 1, it is shown only when there is little else.
    """

    kind: str
    wording: str
    facts: Facts = field(default_factory=dict)
    details: Sequence[tuple[str, Facts]] = ()
    weight: float = 0.5


@dataclass(frozen=True, slots=True)
class Experiment:
    """Something worth trying. `measure` is the count that prompted it."""

    key: str
    measure: int


@dataclass(frozen=True, slots=True)
class FollowUp:
    """The count behind an earlier suggestion, then and now."""

    key: str
    facts: Facts


def alike(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that can be compared, each with the reading to compare."""
    return [
        each if each.reading is each.like_reading else replace(each, reading=each.like_reading)
        for each in entries
        if each.like_reading
    ]


def part_of_day(entry: Entry) -> str:
    """An early riser's first hours are morning."""
    if is_late(entry):
        return "late night"
    return "morning" if entry.at.hour < 12 else "afternoon" if entry.at.hour < 18 else "evening"


def is_late(entry: Entry) -> bool:
    """Past 22:00, or on into the small hours that still belong to the day."""
    return not 3 <= entry.at.hour < 22 or entry.at.date() > entry.day
