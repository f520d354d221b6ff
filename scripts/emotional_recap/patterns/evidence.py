"""The messages that a card rests on."""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.patterns import observations, rough_patches
from emotional_recap.patterns.analysis import Course
from emotional_recap.patterns.findings import late_in_a_stretch
from emotional_recap.patterns.model import Entry, Finding, Observation, alike, part_of_day

_FROM_FEELING = ("baseline", "trend", "arousal_trend", "volatility", "mix")


def behind(pattern: Finding | Observation, course: Course) -> Sequence[Entry]:
    """None for a card that counts times, events or words, and not readings."""
    entries = alike(course.window.entries) if isinstance(pattern, Finding) else course.window.entries
    charged = [entry for entry in entries if entry.reading.is_charged]
    tense = [entry for entry in charged if entry.reading.polarity == "negative"]
    counted = (
        [entry for entry in entries if entry.reading.pushes_back] if pattern.kind.startswith("pushback") else tense
    )
    match pattern.wording.removeprefix("pushback_"):
        case "project" | "agent" as side:
            return [entry for entry in counted if getattr(entry, side) == pattern.facts["name"]]
        case "time_of_day":
            return [entry for entry in counted if part_of_day(entry) == pattern.facts["name"]]
        case "stretch":
            late_on = late_in_a_stretch(entries)
            return [entry for entry in counted if id(entry) in late_on]
        case "more" | "less":
            return counted
        case "sticking_point" | "sticking_points":
            return [entry for point in course.episodes.sticking_points for entry in point.pushes]
        case "rough_patch":
            return rough_patches.messages_in_patches(entries)
        case "streak":
            return [
                entry for part in observations.longest_run(entries)[1] for entry in part if entry.reading.is_charged
            ]
        case "vocabulary" if isinstance(pattern, Observation):
            words = {facts["word"] for _, facts in pattern.details}
            return [entry for entry in charged if words.intersection(entry.reading.feeling_words)]
    if pattern.kind not in _FROM_FEELING:
        return []
    return tense if pattern.wording.endswith(("_tenser", "_easier")) else charged
