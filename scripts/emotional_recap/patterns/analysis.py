"""Run every detector over a window."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from emotional_recap.patterns import experiments, observations
from emotional_recap.patterns.aggregates import Aggregates, aggregate
from emotional_recap.patterns.findings import find
from emotional_recap.patterns.model import Entry, Experiment, Finding, Observation, Outcome


@dataclass(frozen=True, slots=True)
class Analysis:
    entries: Sequence[Entry]
    counts: Aggregates
    findings: Sequence[Finding]
    outcomes: Mapping[str, Outcome]
    observations: Sequence[Observation]
    experiments: Sequence[Experiment]


def analyse(entries: Sequence[Entry]) -> Analysis:
    """`entries` are in time order."""
    findings, outcomes = find(entries)
    counters = (observations.streak, observations.mix, observations.busiest_part, observations.daily_range)
    seen = [each for count in counters if (each := count(entries))]
    return Analysis(entries, aggregate(entries), findings, outcomes, seen, experiments.choose(entries))
