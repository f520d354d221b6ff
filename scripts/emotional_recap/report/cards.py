"""Word the findings, observations and experiments."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.patterns.model import Experiment, Facts, Finding, FollowUp, Observation
from emotional_recap.privacy.muting import Muting
from emotional_recap.report.citations import Bibliography
from emotional_recap.report.phrases import counted, duration, fill, listed, sentence
from emotional_recap.sources.registry import label_of

_PLAIN_COUNTS = ("mix", "busiest_part", "daily_range")
_MOST_OBSERVATIONS, _LEAST_CARDS = 4, 2
_CARD_FOR_THREAD = {
    **dict.fromkeys(("stuck", "gave_way", "after_a_break"), "sticking_point"),
    "no_day_off": "no_day_off",
    "juggling": "at_once",
    "lighter": "shorter_days",
    "fuller": "longer_days",
    "locked_out": "locked_out",
}
_TESTED = {
    "baseline": "a change from your usual",
    "trend": "a trend",
    "time_of_day": "time of day",
    "project": "projects",
    "agent": "agents",
    "pushback_baseline": "pushing back",
    "pushback_stretch": "long stretches",
}
_AIMS = {
    "agent": "mostly aimed at the agent",
    "work": "mostly about the work",
    "self": "mostly about yourself",
    "mixed": "with no one target",
}
_EVENTS = {
    "tool_error": "tool error",
    "interruption": "interruption",
    "rejection": "rejection",
    "compaction": "compaction",
}


@dataclass(frozen=True, slots=True)
class Style:
    """The preferences that shape a report without changing its numbers."""

    tone: str = "warm"
    citation_depth: str = "standard"
    framework: str = "combined"
    max_cards: int = 7
    lead_with: str = "findings"
    plain_counts: bool = True


@dataclass(frozen=True, slots=True)
class Card:
    kind: str
    label: str
    is_finding: bool
    title: str
    seen: str
    details: list[str]
    science: str
    question: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    title: str
    because: str
    idea: str


def card(pattern: Finding | Observation, tone: str, bibliography: Bibliography) -> Card:
    wording = reference_yaml("cards.yaml")["cards"][pattern.wording]
    is_finding = isinstance(pattern, Finding)
    facts = (
        {**pattern.facts, "name": label_of(str(pattern.facts["name"]))} if "agent" in pattern.kind else pattern.facts
    )
    return Card(
        kind=pattern.kind,
        label="Unlikely to be chance" if is_finding else "Just a count",
        is_finding=is_finding,
        title=sentence(wording["title"], facts),
        seen=sentence(wording["seen"][tone], facts),
        details=[detail(*each) for each in pattern.details] if isinstance(pattern, Observation) else [],
        science=bibliography.cite(wording["science"]),
        question=wording["question"][tone],
    )


def shown(analysis: Analysis, style: Style, told: Set[str] = frozenset()) -> list[Finding | Observation]:
    """Findings, then what is unusual for this person. An ordinary count is shown only when there is little else.

    `told` are the threads of the story, which need no card as well.
    """
    said = {_CARD_FOR_THREAD.get(thread) for thread in told}
    allowed = [seen for seen in analysis.observations if style.plain_counts or seen.wording not in _PLAIN_COUNTS]
    leading = [seen for seen in allowed if seen.kind == style.lead_with]
    others = [seen for seen in allowed if seen.kind != style.lead_with and seen.wording not in said]
    unusual = [seen for seen in others if seen.weight >= 1][:_MOST_OBSERVATIONS]
    patterns: list[Finding | Observation] = [*analysis.findings, *leading, *unusual]
    for seen in others[len(unusual) :]:
        if len(patterns) < (1 if seen.wording in _PLAIN_COUNTS else _LEAST_CARDS):
            patterns.append(seen)
    first = ("checkins", style.lead_with)
    return sorted(patterns[: style.max_cards], key=lambda pattern: pattern.kind not in first)


def muted_experiments(muting: Muting) -> frozenset[str]:
    wording = reference_yaml("cards.yaml")["experiments"]
    return frozenset(key for key, parts in wording.items() if muting.mentions(*parts.values()))


def without_muted(analysis: Analysis, muting: Muting, tone: str) -> Analysis:
    """A muted finding loses its outcome too, because "nothing stood out" would be untrue."""

    def is_muted(pattern: Finding | Observation) -> bool:
        worded = card(pattern, tone, Bibliography())
        topic = reference_yaml("cards.yaml")["cards"][pattern.wording].get("topic", "")
        return muting.mentions(topic, pattern.kind, worded.title, worded.seen, worded.science, worded.question)

    if not muting:
        return analysis
    silenced = {finding.kind for finding in analysis.findings if is_muted(finding)}
    return replace(
        analysis,
        findings=[finding for finding in analysis.findings if finding.kind not in silenced],
        outcomes={kind: outcome for kind, outcome in analysis.outcomes.items() if kind not in silenced},
        observations=[
            replace(seen, details=[line for line in seen.details if not muting.mentions(detail(*line))])
            for seen in analysis.observations
            if not is_muted(seen)
        ],
        follow_ups=[follow_up for follow_up in analysis.follow_ups if follow_up.key not in muted_experiments(muting)],
    )


def suggestion(experiment: Experiment, bibliography: Bibliography) -> Suggestion:
    wording = reference_yaml("cards.yaml")["experiments"][experiment.key]
    because = sentence(wording["because"], {"measure": experiment.measure})
    return Suggestion(wording["title"], because, bibliography.cite(wording["idea"]))


def since_last_time(follow_ups: Sequence[FollowUp]) -> tuple[str, list[str]]:
    """An opening, and a line for each earlier suggestion."""
    if not follow_ups:
        return "", []
    opening = (
        "Looking back at what was suggested on {day}. That recap covered {then_messages:message} and this one "
        "{now_messages}, and counts like these move for many reasons."
    )
    wording = reference_yaml("cards.yaml")["experiments"]
    return fill(opening, follow_ups[0].facts), [
        f"{wording[earlier.key]['title']}. {fill(wording[earlier.key]['counted'], earlier.facts)}"
        for earlier in follow_ups
    ]


def what_was_tested(analysis: Analysis) -> str:
    """A test that found nothing and a test that could not run are different answers."""
    quiet, untested = (
        [subject for kind, subject in _TESTED.items() if analysis.outcomes.get(kind) == outcome]
        for outcome in ("nothing_stood_out", "not_enough_data")
    )
    sentences = [f"Nothing stood out from chance in testing for {listed(quiet, 'or')}."] if quiet else []
    if untested:
        sentences.append(f"Not enough data to test for {listed(untested, 'or')}.")
    return " ".join(sentences)


def detail(name: str, facts: Facts) -> str:
    wording: str = reference_yaml("cards.yaml")["details"][name]
    if name == "patch":
        for part, text in _patch_parts(facts).items():
            wording = wording.replace(f"{{{part}}}", text)
    return " ".join(sentence(wording, facts).split())


def _patch_parts(facts: Facts) -> dict[str, str]:
    numbers = {name: value for name, value in facts.items() if isinstance(value, int) and value}
    before = [counted(numbers[kind], noun) for kind, noun in _EVENTS.items() if kind in numbers]
    before += [f"{duration(numbers['long_stretch'])} without a break"] if "long_stretch" in numbers else []
    passed = numbers.get("passed_after")
    return {
        "aim": _AIMS[str(facts["target"])],
        "before": f"Just before: {listed(before)}." if before else "",
        "ending": f"Your wording was even again {duration(passed)} on." if passed else "The conversation paused there.",
    }
