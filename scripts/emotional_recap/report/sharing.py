"""The copy of a recap that is meant for other eyes."""

from __future__ import annotations

from dataclasses import replace

from emotional_recap.patterns.aggregates import aggregate
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.report.recap import Recap

# An allow-list, so that a new kind of card stays private until it is added here.
_SHAREABLE_KINDS = {"baseline", "trend", "arousal_trend", "mix", "volatility", "streak"}


def for_sharing(recap: Recap) -> Recap:
    """No project names, none of the person's words, and nothing about the time of day."""
    analysis = recap.analysis
    aliases = {name: f"Project {number}" for number, name in enumerate(analysis.counts.projects, 1)}
    entries = [
        replace(each, project=aliases[each.project], reading=replace(each.reading, feeling_words=()))
        for each in analysis.entries
    ]
    shareable = Analysis(
        entries=entries,
        counts=aggregate(entries),
        findings=[each for each in analysis.findings if each.kind in _SHAREABLE_KINDS],
        outcomes={kind: outcome for kind, outcome in analysis.outcomes.items() if kind in _SHAREABLE_KINDS},
        observations=[each for each in analysis.observations if each.kind in _SHAREABLE_KINDS],
        experiments=analysis.experiments,
        baseline_messages=analysis.baseline_messages,
    )
    return replace(recap, analysis=shareable, set_aside={}, warnings=(), is_shared=True)
