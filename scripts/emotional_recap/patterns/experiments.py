"""Choose small things worth trying, each tied to a count from the window."""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.patterns import rhythm
from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.model import Entry, Experiment

# The count at which each is offered, best-supported first.
_OFFERED_FROM = {"short_break": 90, "set_aside": 3, "if_then": 3, "next_step_note": 2, "own_name": 2, "small_wins": 2}


def measures(entries: Sequence[Entry]) -> dict[str, int]:
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    tense = [entry.reading for entry in entries if entry.reading.polarity == "negative"]
    return {
        "short_break": rhythm.longest_stretch(entries),
        "set_aside": max((tally(each).tense for each in conversations), default=0),
        "if_then": sum(reading.target == "agent" for reading in tense),
        "next_step_note": sum(each[-1].reading.polarity == "negative" for each in conversations),
        "own_name": sum(reading.target == "self" for reading in tense),
        "small_wins": tally(entries).pleased,
    }


def choose(entries: Sequence[Entry]) -> list[Experiment]:
    """Two to four, or none: a lone suggestion reads as an instruction."""
    counts = measures(entries)
    fitting = [Experiment(key, counts[key]) for key, least in _OFFERED_FROM.items() if counts[key] >= least]
    return fitting[:4] if len(fitting) >= 2 else []
