"""Observations on when the typing happened, whatever it said. Each weighs as much as it is unusual for this person."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from statistics import fmean

from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import Day, Usual, days_in_a_row, most_at_once
from emotional_recap.patterns.model import Fact, Facts, Observation, Window, is_late

_LEAST_MESSAGES = 5
_SHORT_NIGHT_MINUTES = 7 * 60
_LONG_STRETCH_MINUTES = 120
_MANY_DAYS_RUNNING = 7


def observe(window: Window, days: Mapping[date, Day], usual: Usual | None) -> Iterator[Observation | None]:
    if len(window.entries) >= _LEAST_MESSAGES:
        listed = list(days.values())
        yield _overview(window, listed, usual)
        yield _hours([day for day in listed if day.date in window.whole_days], usual)
        yield _late_days(listed, usual)
        yield _short_nights(listed)
        yield _long_stretch(listed, usual)
        yield _no_day_off(window)
        yield _at_once(listed, usual)


def _overview(window: Window, days: Sequence[Day], usual: Usual | None) -> Observation:
    known = set(window.whole_days) - window.unknown_days
    facts = {
        "days": len(days),
        "active": sum(day.active_minutes for day in days),
        "longest": max(day.longest_stretch for day in days),
        "breaks": sum(len(day.stretches) - 1 for day in days),
        "late": sum(day.is_late for day in days),
        "parallel": most_at_once(window.entries),
        "whole_days": len(known),
        "days_off": len(known - {day.date for day in days}),
        "days_unknown": len(window.whole_days) - len(known),
    }
    if usual:
        facts |= {
            "usual_days": usual.days,
            "usual_length": usual.known_days,
            "usual_days_off": usual.known_days - usual.days,
            "usual_longest": usual.longest_stretch,
            "usual_record": usual.record_stretch,
            "usual_breaks": usual.breaks,
            "usual_late": usual.late_days,
            "usual_parallel": usual.most_at_once,
        }
    lines = ["stretch", "breaks", "late_nights", "days_off", "days_unknown", "parallel"]
    needs = {"stretch": usual, "days_off": known, "days_unknown": facts["days_unknown"]}
    return Observation("rhythm", "rhythm", facts, [(line, facts) for line in lines if needs.get(line, True)], 0.9)


def _hours(days: Sequence[Day], usual: Usual | None) -> Observation | None:
    if not usual or len(days) < 2:
        return None
    mean = round(fmean(day.active_minutes for day in days))
    ratio = (mean + 15) / (usual.active_minutes + 15)
    if 0.65 < ratio < 1.5 or abs(mean - usual.active_minutes) < 30:
        return None
    facts = {"days": len(days), "active": mean, "usual": usual.active_minutes}
    return Observation(
        "hours", "longer_days" if ratio > 1 else "shorter_days", facts, weight=min(max(ratio, 1 / ratio), 3)
    )


def _late_days(days: Sequence[Day], usual: Usual | None) -> Observation | None:
    late = [day for day in days if day.is_late]
    expected = len(days) * usual.late_days / usual.days if usual else 0
    if len(late) < 2 or len(late) < 1.5 * expected + 0.5:
        return None
    at_night = (entry for day in late for entry in day.entries if is_late(entry))
    latest = max(at_night, key=lambda entry: ((entry.at.hour - 22) % 24, entry.at.minute)).at
    facts: dict[str, Fact] = {"late": len(late), "days": len(days), "day": latest.date(), "last": latest}
    before = {"usual_late": usual.late_days, "usual_days": usual.days} if usual else {}
    weight = 1.5 + (len(late) - expected) / len(days) if usual else 1.1
    return Observation("late_days", "late_days", facts | before, weight=weight)


def _short_nights(days: Sequence[Day]) -> Observation | None:
    gaps = [(round(minutes_between(earlier.last, later.first)), later) for earlier, later in pairwise(days)]
    if not (short := [(minutes, day) for minutes, day in gaps if 120 <= minutes < _SHORT_NIGHT_MINUTES]):
        return None
    minutes, day = min(short, key=lambda gap: gap[0])
    facts: Facts = {"others": len(short) - 1, "minutes": minutes, "day": day.date, "first": day.first}
    return Observation("short_night", "short_night", facts, weight=1.6)


def _long_stretch(days: Sequence[Day], usual: Usual | None) -> Observation | None:
    day = max(days, key=lambda day: day.longest_stretch)
    if day.longest_stretch < max(_LONG_STRETCH_MINUTES, usual.record_stretch + 15 if usual else 0):
        return None
    facts: dict[str, Fact] = {"day": day.date, "longest": day.longest_stretch}
    before = {"usual_record": usual.record_stretch} if usual else {}
    return Observation("long_stretch", "long_stretch", facts | before, weight=1.7 if usual else 1.1)


def _no_day_off(window: Window) -> Observation | None:
    running = days_in_a_row({entry.day for entry in (*window.baseline, *window.entries)})
    if running < _MANY_DAYS_RUNNING:
        return None
    facts: Facts = {"days": running, "day": window.entries[-1].day}
    return Observation("no_day_off", "no_day_off", facts, weight=min(1 + running / 14, 2.2))


def _at_once(days: Sequence[Day], usual: Usual | None) -> Observation | None:
    most, day = max((most_at_once(day.entries), day.date) for day in days)
    if most < 3 or (usual and most <= usual.most_at_once):
        return None
    before = {"usual": usual.most_at_once} if usual else {}
    return Observation("at_once", "at_once", {"most": most, "day": day, **before}, weight=1.4 if usual else 1.05)
