"""The messages that a card rests on."""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.patterns import observations, rough_patches
from emotional_recap.patterns.model import Entry, Finding, Observation, part_of_day


def behind(pattern: Finding | Observation, entries: Sequence[Entry]) -> list[Entry]:
    """None for a card that counts times or words, and not readings."""
    charged = [each for each in entries if each.reading.is_charged]
    tense = [each for each in charged if each.reading.polarity == "negative"]
    match pattern.wording:
        case "project":
            return [each for each in tense if each.project == pattern.facts["name"]]
        case "time_of_day":
            return [each for each in tense if part_of_day(each) == pattern.facts["name"]]
        case "rough_patch":
            return rough_patches.messages_in_patches(entries)
        case "streak":
            return [each for part in observations.longest_run(entries)[1] for each in part if each.reading.is_charged]
        case "vocabulary" if isinstance(pattern, Observation):
            words = {facts["word"] for _, facts in pattern.details}
            return [each for each in charged if words.intersection(each.reading.feeling_words)]
        case "rhythm" | "busiest_part" | "self_focus" | "complexity":
            return []
    return tense if pattern.wording.endswith(("_tenser", "_easier")) else charged
