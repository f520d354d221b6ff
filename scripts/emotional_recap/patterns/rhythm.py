"""When the typing happened, whatever it said."""

from __future__ import annotations

from collections.abc import Sequence, Set
from datetime import date
from itertools import accumulate, pairwise
from statistics import median

from emotional_recap.patterns.aggregates import grouped
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.model import Entry, Facts, Observation, Window, is_late

BREAK_MINUTES = 20
_LEAST_MESSAGES = 5
_LEAST_DAYS_FOR_A_NORM = 7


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


def most_in_parallel(entries: Sequence[Entry]) -> int:
    """The most conversations that were being typed in turn about."""
    runs = [run for each in grouped(entries, lambda entry: entry.conversation).values() for run in stretches(each)]
    # A run opens just before its first message and closes just after its last.
    edges = sorted(edge for run in runs for edge in ((run[0].at.timestamp(), -1), (run[-1].at.timestamp(), 1)))
    return max(accumulate(-step for _, step in edges), default=0)


def days_in_a_row(window: Window) -> int:
    """How many days running, up to the last one in the window, had a message."""
    days = {entry.day.toordinal() for entry in (*window.baseline, *window.entries)}
    return next(length for length in range(len(days) + 1) if max(days, default=0) - length not in days)


def observe(window: Window) -> Observation | None:
    if len(window.entries) < _LEAST_MESSAGES:
        return None
    days = _by_day(window.entries)
    usual = _by_day([each for each in window.baseline if each.day not in days])
    known = [day for day in window.whole_days if day not in window.unknown_days]
    facts: dict[str, int] = {
        "days": len(days),
        "longest": longest_stretch(window.entries),
        "breaks": sum(map(_breaks, days.values())),
        "late": sum(map(_ran_late, days.values())),
        "parallel": most_in_parallel(window.entries),
        "whole_days": len(known),
        "days_off": sum(day not in days for day in known),
    }
    lines = ["breaks", "late_nights", *(["days_off"] if known else []), "parallel"]
    if len(usual) < _LEAST_DAYS_FOR_A_NORM:
        return Observation("rhythm", "rhythm", facts, [(line, facts) for line in lines])
    both = {**facts, **_norm(usual, min(days), window.unknown_days)}
    return Observation("rhythm", "rhythm", both, [(f"{line}_and_norm", both) for line in ("stretch", *lines)])


def _by_day(entries: Sequence[Entry]) -> dict[date, list[Entry]]:
    return grouped(entries, lambda entry: entry.day)


def _breaks(day: Sequence[Entry]) -> int:
    return sum(minutes_between(one.at, other.at) >= BREAK_MINUTES for one, other in pairwise(day))


def _ran_late(day: Sequence[Entry]) -> bool:
    return any(map(is_late, day))


def _norm(days: dict[date, list[Entry]], window_opens: date, unknown: Set[date]) -> Facts:
    length = (window_opens - min(days)).days - sum(min(days) < day < window_opens for day in unknown)
    return {
        "usual_days": len(days),
        "usual_length": length,
        "usual_days_off": length - len(days),
        "usual_longest": round(median(map(longest_stretch, days.values()))),
        "usual_record": max(map(longest_stretch, days.values())),
        "usual_breaks": round(median(map(_breaks, days.values()))),
        "usual_late": sum(map(_ran_late, days.values())),
        "usual_parallel": max(map(most_in_parallel, days.values())),
    }
