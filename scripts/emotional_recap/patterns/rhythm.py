"""When the typing happened, whatever it said."""

from __future__ import annotations

from collections.abc import Sequence

from emotional_recap.patterns.model import Entry, minutes_between

BREAK_MINUTES = 20


def stretches(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Runs of messages with no break between them."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if not runs or minutes_between(runs[-1][-1].at, entry.at) >= BREAK_MINUTES:
            runs.append([])
        runs[-1].append(entry)
    return runs


def longest_stretch(entries: Sequence[Entry]) -> int:
    return max((round(minutes_between(run[0].at, run[-1].at)) for run in stretches(entries)), default=0)
