"""Word the findings, observations and experiments."""

from __future__ import annotations

from dataclasses import dataclass

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.patterns.model import Experiment, Finding, Observation
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.phrases import fill, listed

_MOST_CARDS = 7
_TESTED = {"trend": "a trend", "time_of_day": "time of day", "project": "differences between projects"}


@dataclass(frozen=True, slots=True)
class Card:
    label: str
    is_finding: bool
    title: str
    seen: str
    science: str
    question: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    title: str
    because: str
    idea: str


def card(pattern: Finding | Observation, bibliography: Bibliography) -> Card:
    wording = reference_yaml("cards.yaml")["cards"][pattern.wording]
    is_finding = isinstance(pattern, Finding)
    return Card(
        label="Unlikely to be chance" if is_finding else "Just a count",
        is_finding=is_finding,
        **{
            part: fill(bibliography.cite(wording[part]), pattern.facts)
            for part in ("title", "seen", "science", "question")
        },
    )


def cards(analysis: Analysis, bibliography: Bibliography) -> list[Card]:
    patterns: list[Finding | Observation] = [*analysis.findings, *analysis.observations]
    return [card(pattern, bibliography) for pattern in patterns[:_MOST_CARDS]]


def suggestion(experiment: Experiment, bibliography: Bibliography) -> Suggestion:
    wording = reference_yaml("cards.yaml")["experiments"][experiment.key]
    because = fill(wording["because"], {"measure": experiment.measure})
    return Suggestion(wording["title"], because, bibliography.cite(wording["idea"]))


def what_was_tested(analysis: Analysis) -> str:
    """A test that found nothing and a test that could not run are different answers."""
    quiet, untested = (
        [subject for kind, subject in _TESTED.items() if analysis.outcomes.get(kind) == outcome]
        for outcome in ("nothing_stood_out", "not_enough_data")
    )
    sentences = [f"Nothing stood out from chance in the tests for {listed(quiet)}."] if quiet else []
    if untested:
        sentences.append(
            f"Not enough data to test for {listed(untested)}: that takes several active days on each side."
        )
    return " ".join(sentences)
