"""Choose small things worth trying, each tied to a count from the window."""

from __future__ import annotations

from collections.abc import Mapping

from emotional_recap.patterns import rhythm
from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.model import Experiment, FollowUp, Window

# The count at which each is offered, best-supported first.
_OFFERED_FROM = {
    "short_break": 90,
    "set_aside": 3,
    "if_then": 3,
    "switch_off": 10,
    "next_step_note": 2,
    "own_name": 2,
    "one_at_a_time": 3,
    "change_of_scene": 2,
    "small_wins": 2,
}


def measures(window: Window, rough_patches: int) -> dict[str, int]:
    entries = window.entries
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    tense = [entry.reading for entry in entries if entry.reading.polarity == "negative"]
    return {
        "short_break": rhythm.longest_stretch(entries),
        "set_aside": max((tally(each).tense for each in conversations), default=0),
        "if_then": sum(reading.target == "agent" for reading in tense),
        "switch_off": rhythm.days_in_a_row(window),
        "next_step_note": sum(each[-1].reading.polarity == "negative" for each in conversations),
        "own_name": sum(reading.target == "self" for reading in tense),
        "one_at_a_time": rhythm.most_in_parallel(entries),
        "change_of_scene": rough_patches,
        "small_wins": tally(entries).pleased,
    }


def choose(window: Window, counts: Mapping[str, int]) -> list[Experiment]:
    """Two to four, or none: a lone suggestion reads as an instruction."""
    offered = window.last_recap.experiments if window.last_recap else {}
    fitting = [
        Experiment(key, counts[key])
        for key, least in _OFFERED_FROM.items()
        if counts[key] >= least and key not in offered and key not in window.muted_experiments
    ]
    return fitting[:4] if len(fitting) >= 2 else []


def follow_ups(window: Window, counts: Mapping[str, int]) -> list[FollowUp]:
    last = window.last_recap
    if not last or not last.covered_same_projects:
        return []
    sizes = {"then_messages": last.messages, "now_messages": len(window.entries)}
    return [
        FollowUp(key, {"day": last.day, "then": then, "now": counts[key], **sizes})
        for key, then in last.experiments.items()
        if key in counts
    ]
