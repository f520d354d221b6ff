"""The copy of a recap that is meant for other eyes."""

from __future__ import annotations

from dataclasses import replace

from emotional_recap.patterns.analysis import Analysis, course_of
from emotional_recap.patterns.model import Entry, Window
from emotional_recap.report.recap import Recap

# An allow-list, so that a new kind of card stays private until it is added here. story.yaml marks the story's own.
_SHAREABLE_KINDS = {"baseline", "trend", "arousal_trend", "pushback_baseline", "mix", "volatility", "streak", "waiting"}


def for_sharing(recap: Recap) -> Recap:
    """Built afresh from what may be shown: no project name, word of theirs, check-in, clock hour or support note."""
    analysis, window = recap.analysis, recap.course.window
    aliases = {name: f"Project {number}" for number, name in enumerate(analysis.counts.projects, 1)}

    def nameless(entry: Entry) -> Entry:
        return replace(entry.without_words(set(entry.feeling_words())), project=aliases.get(entry.project, ""))

    shareable = Window(
        entries=list(map(nameless, window.entries)),
        baseline=list(map(nameless, window.baseline)),
        events=window.events,
        baseline_events=window.baseline_events,
        day_starts=window.day_starts,
        whole_days=window.whole_days,
        unknown_days=window.unknown_days,
    )
    return Recap(
        analysis=Analysis(
            course=course_of(shareable),
            findings=[finding for finding in analysis.findings if finding.kind in _SHAREABLE_KINDS],
            outcomes={kind: outcome for kind, outcome in analysis.outcomes.items() if kind in _SHAREABLE_KINDS},
            observations=[seen for seen in analysis.observations if seen.kind in _SHAREABLE_KINDS],
        ),
        since=recap.since,
        until=recap.until,
        made_at=recap.made_at,
        reader=recap.reader,
        anonymised=recap.anonymised,
        style=recap.style,
        muting=recap.muting,
        has_earlier_days=recap.has_earlier_days,
        is_demo=recap.is_demo,
        is_shared=True,
    )
