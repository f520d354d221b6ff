"""Run every detector over a window."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from emotional_recap.patterns import experiments, observations, rhythm, rough_patches, word_shifts
from emotional_recap.patterns.aggregates import Aggregates, aggregate
from emotional_recap.patterns.checkins import Agreement, agreement
from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import Entry, Experiment, Finding, FollowUp, Observation, Outcome, Window, alike


@dataclass(frozen=True, slots=True)
class Analysis:
    """Observations come in the order in which they deserve room."""

    entries: Sequence[Entry]
    counts: Aggregates
    findings: Sequence[Finding]
    outcomes: Mapping[str, Outcome]
    observations: Sequence[Observation]
    experiments: Sequence[Experiment] = ()
    follow_ups: Sequence[FollowUp] = ()
    baseline_messages: int = 0
    checkins: Mapping[date, int] = field(default_factory=dict)
    agreement: Agreement | None = None
    days_off: Sequence[date] = ()
    days_unknown: Sequence[date] = ()


def analyse(window: Window) -> Analysis:
    entries, comparable = window.entries, (alike(window.entries), alike(window.baseline))
    findings, outcomes = find(*comparable)
    patches = rough_patches.rough_patches(window)
    seen = [
        rough_patches.observe(patches),
        rhythm.observe(window),
        *word_shifts.observe(*comparable),
        observations.streak(entries),
        observations.daily_range(entries),
        observations.mix(entries),
        observations.busiest_part(entries),
    ]
    measures = experiments.measures(window, len(patches))
    return Analysis(
        entries=entries,
        counts=aggregate(entries),
        findings=findings,
        outcomes=outcomes,
        observations=[each for each in seen if each],
        experiments=experiments.choose(window, measures),
        follow_ups=experiments.follow_ups(window, measures),
        baseline_messages=len(window.baseline),
        checkins={day: rating for day, rating in window.checkins.items() if entries and day >= entries[0].day},
        agreement=agreement(window) if window.checkins else None,
        days_off=sorted(set(window.whole_days) - window.unknown_days - {entry.day for entry in entries}),
        days_unknown=[day for day in window.whole_days if day in window.unknown_days],
    )
