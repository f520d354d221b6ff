"""The copy of a recap that is meant for other eyes."""

from __future__ import annotations

from dataclasses import replace

from emotional_recap.patterns.aggregates import aggregate
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.report.recap import Recap

# An allow-list, so that a new kind of card stays private until it is added here.
_SHAREABLE_KINDS = {"baseline", "trend", "arousal_trend", "mix", "volatility", "streak"}


def for_sharing(recap: Recap) -> Recap:
    """Built afresh from what may be shown: no project name, word of theirs, check-in, clock hour or support note."""
    analysis = recap.analysis
    aliases = {name: f"Project {number}" for number, name in enumerate(analysis.counts.projects, 1)}
    entries = [
        replace(each.without_words(set(each.feeling_words())), project=aliases[each.project])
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
    times = (recap.since, recap.until, recap.made_at)
    return Recap(shareable, *times, recap.reader, recap.anonymised, recap.style, is_demo=recap.is_demo, is_shared=True)
