"""Run every detector over a window."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from emotional_recap.patterns import checkins, experiments, friction, observations, rhythm, rough_patches, word_shifts
from emotional_recap.patterns.aggregates import Aggregates, aggregate
from emotional_recap.patterns.checkins import Agreement
from emotional_recap.patterns.days import Day, Usual, days_of, usual_of
from emotional_recap.patterns.episodes import Episodes, episodes_in, without_outages
from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import Entry, Experiment, Finding, FollowUp, Observation, Outcome, Window, alike

# What the last recap showed must be this much more unusual to be shown ahead of something new.
_SEEN_BEFORE = 0.6


@dataclass(frozen=True, slots=True)
class Course:
    """How a window went, with no test and no judgement. `events` are counted by kind."""

    window: Window
    counts: Aggregates
    days: Mapping[date, Day]
    earlier_days: Mapping[date, Day]
    usual: Usual | None
    episodes: Episodes
    events: Counter[str]

    @property
    def days_off(self) -> list[date]:
        return sorted(set(self.window.whole_days) - self.window.unknown_days - self.days.keys())

    @property
    def days_unknown(self) -> list[date]:
        return [day for day in self.window.whole_days if day in self.window.unknown_days]

    @property
    def active_minutes(self) -> int:
        return sum(day.active_minutes for day in self.days.values())

    @property
    def late_days(self) -> int:
        return sum(day.is_late for day in self.days.values())

    @property
    def checkins(self) -> dict[date, int]:
        """Of the window's own days."""
        first = min([*self.days, *self.window.whole_days], default=date.max)
        return {day: rating for day, rating in self.window.checkins.items() if day >= first}

    def is_cut(self, day: Day) -> bool:
        """Whether it began before the window did."""
        return day.date in self.earlier_days


@dataclass(frozen=True, slots=True)
class Analysis:
    """Observations come in the order in which they deserve room."""

    course: Course
    findings: Sequence[Finding]
    outcomes: Mapping[str, Outcome]
    observations: Sequence[Observation]
    experiments: Sequence[Experiment] = ()
    follow_ups: Sequence[FollowUp] = ()
    agreement: Agreement | None = None

    @property
    def entries(self) -> Sequence[Entry]:
        return self.course.window.entries

    @property
    def counts(self) -> Aggregates:
        return self.course.counts


def course_of(window: Window) -> Course:
    window = replace(
        window,
        entries=without_outages(window.entries, window.events),
        baseline=without_outages(window.baseline, window.baseline_events),
    )
    days = days_of(window.entries, window.events, window.day_starts)
    earlier = days_of(window.baseline, window.baseline_events, window.day_starts)
    opens = min([*days, *window.whole_days], default=date.max)
    return Course(
        window=window,
        counts=aggregate(window.entries),
        days=days,
        earlier_days=earlier,
        usual=usual_of([day for day in earlier.values() if day.date < opens], opens, window.unknown_days),
        episodes=episodes_in(window),
        events=Counter(event.kind for event in window.all_events()),
    )


def analyse(window: Window) -> Analysis:
    course = course_of(window)
    window, entries = course.window, course.window.entries
    comparable = alike(entries), alike(window.baseline)
    findings, outcomes = find(*comparable)
    patches = rough_patches.rough_patches(window)
    all_days = list({**course.earlier_days, **course.days}.values())
    agreement = checkins.agreement(window.checkins, all_days) if window.checkins else None
    seen = [
        checkins.observe(agreement),
        *friction.observe(window, course.episodes, course.usual),
        rough_patches.observe(patches),
        *rhythm.observe(window, course.days, course.usual),
        *word_shifts.observe(*comparable),
        observations.streak(entries),
        observations.daily_range(entries),
        observations.mix(entries),
        observations.busiest_part(entries),
    ]
    shown_before = window.last_recap.cards if window.last_recap else ()
    weighed = [
        replace(one, weight=one.weight * _SEEN_BEFORE) if one.kind in shown_before else one for one in seen if one
    ]
    measures = experiments.measures(window, course.days, course.episodes, len(patches))
    return Analysis(
        course=course,
        findings=findings,
        outcomes=outcomes,
        observations=sorted(weighed, key=lambda observation: -observation.weight),
        experiments=experiments.choose(window, measures),
        follow_ups=experiments.follow_ups(window, measures),
        agreement=agreement,
    )
