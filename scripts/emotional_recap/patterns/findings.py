"""The detectors whose results are tested against chance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from emotional_recap.patterns import chance
from emotional_recap.patterns.aggregates import grouped, tally
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.days import stretches
from emotional_recap.patterns.model import Entry, Facts, Finding, Outcome, part_of_day

LEAST_EFFECT = 0.06
LEAST_AROUSAL_EFFECT = 0.10
# Pushing back must differ by this many messages in a hundred, and by this factor.
LEAST_PUSHING, LEAST_PUSHING_RATIO = 0.03, 1.5
LONG_STRETCH_MINUTES = 60
LEAST_CONVERSATIONS = 8
LEAST_DAYS_A_SIDE = 4
LEAST_DAYS_FOR_TREND = 5
LEAST_RECENT_DAYS, LEAST_BASELINE_DAYS = 2, 10
_LEAST_CHARGED, _LEAST_PUSHES = 3, 5
_STIRRED = 0.5
# A test counts what its card shows. Praise comes and goes with the task, so it counts for less.
_SCORES = {"negative": -1.0, "neutral": 0.0, "positive": 0.5}
# Shares of the allowance for false findings. A trend is the hardest to see, and arousal is the roughest measure.
_SHARES = {"baseline": 4, "trend": 6, "arousal_trend": 1, "time_of_day": 2, "project": 2, "agent": 1}
_SHARES |= {"pushback_baseline": 4, "pushback_time_of_day": 2, "pushback_project": 2, "pushback_stretch": 2}
_SHARES |= {"pushback_agent": 1}


@dataclass(frozen=True, slots=True)
class _Test:
    """A test that ran. `finding` is what it would say, or None if that is too slight to be worth saying."""

    p_value: float
    finding: Finding | None


def find(entries: Sequence[Entry], baseline: Sequence[Entry]) -> tuple[list[Finding], dict[str, Outcome]]:
    """The findings, and what became of each test. All the readings must be from one edition."""
    tests = {
        "baseline": _against_baseline(entries, baseline),
        "trend": _valence_trend(entries),
        "arousal_trend": _arousal_trend(entries),
        "time_of_day": _tenser_side("time_of_day", entries, lambda entry: part_of_day(entry)),
        "project": _tenser_side("project", entries, lambda entry: entry.project),
    }
    answers, earlier_answers = _answers(entries), _answers(baseline)
    late_on = late_in_a_stretch(entries)
    tests |= {
        "pushback_baseline": _pushing_against_baseline(answers, earlier_answers),
        "pushback_time_of_day": _pushier_side("pushback_time_of_day", answers, part_of_day),
        "pushback_project": _pushier_side("pushback_project", answers, lambda entry: entry.project),
        "pushback_stretch": _pushier_side(
            "pushback_stretch", answers, lambda entry: "late" if id(entry) in late_on else ""
        ),
    }
    if len({entry.agent for entry in entries}) > 1:
        tests["agent"] = _tenser_side("agent", entries, lambda entry: entry.agent)
        tests["pushback_agent"] = _pushier_side("pushback_agent", answers, lambda entry: entry.agent)
    ran = {name: test for name, test in tests.items() if test}
    survived = chance.survives_holm([test.p_value for test in ran.values()], [_SHARES[name] for name in ran])
    found = {name: test.finding for (name, test), ok in zip(ran.items(), survived, strict=True) if ok and test.finding}
    outcomes: dict[str, Outcome] = {
        name: "found" if name in found else "nothing_stood_out" if name in ran else "not_enough_data" for name in tests
    }
    return list(found.values()), outcomes


def late_in_a_stretch(entries: Sequence[Entry]) -> set[int]:
    """By identity, the entries that came an hour or more after a break."""
    return {
        id(entry)
        for run in stretches(entries)
        for entry in run
        if minutes_between(run[0].at, entry.at) >= LONG_STRETCH_MINUTES
    }


def _answers(entries: Sequence[Entry]) -> list[Entry]:
    """Those that could push back. The first of a conversation or of a stretch has no fresh attempt to answer."""
    conversations = grouped(entries, lambda entry: entry.conversation).values()
    openers = {id(run[0]) for run in (*conversations, *stretches(entries))}
    return [entry for entry in entries if entry.reading.move and id(entry) not in openers]


def _not_pushing(entry: Entry) -> float:
    return -float(entry.reading.pushes_back)


def _tone(entry: Entry) -> float | None:
    return _SCORES.get(entry.reading.polarity)


def _enough(units: Sequence[chance.Unit[Any]]) -> bool:
    return len({name for unit in units for name in unit.conversations}) >= LEAST_CONVERSATIONS


def _gap_from_baseline(
    entries: Sequence[Entry], baseline: Sequence[Entry], score: Callable[[Entry], float | None]
) -> tuple[float, float, list[Entry]] | None:
    """The only comparison that a window of two days can bear: the gap, its p-value, and what it was compared with."""
    # The day on which the window opens would otherwise be on both sides.
    earlier = [entry for entry in baseline if entries and entry.day < entries[0].day]
    now, before = (chance.units(side, lambda entry: None, score) for side in (entries, earlier))
    if len(now) < LEAST_RECENT_DAYS or len(before) < LEAST_BASELINE_DAYS:
        return None
    (gap,), (p_value,) = chance.slopes_and_p_values([*now, *before], [[1] * len(now) + [0] * len(before)])
    return gap, p_value, earlier


def _against_baseline(entries: Sequence[Entry], baseline: Sequence[Entry]) -> _Test | None:
    if not (tested := _gap_from_baseline(entries, baseline, _tone)):
        return None
    gap, p_value, earlier = tested
    direction = _direction(gap, entries, earlier)
    finding = Finding("baseline", f"baseline_{direction}", _contrast(entries, earlier), gap, p_value)
    return _Test(p_value, finding if direction else None)


def _pushing_against_baseline(entries: Sequence[Entry], baseline: Sequence[Entry]) -> _Test | None:
    if not (tested := _gap_from_baseline(entries, baseline, _not_pushing)):
        return None
    gap, p_value, earlier = tested
    wording, is_borne_out = (
        ("more", _pushes_more(entries, earlier)) if gap < 0 else ("less", _pushes_more(earlier, entries))
    )
    finding = Finding("pushback_baseline", f"pushback_{wording}", _contrast(entries, earlier), gap, p_value)
    return _Test(p_value, finding if is_borne_out else None)


def _change(entries: Sequence[Entry], score: Callable[[Entry], float | None]) -> tuple[float, float, date] | None:
    """The fitted change from the first day to the last, its p-value, and the day that starts the later half."""
    units = chance.units(entries, lambda entry: None, score)
    if len(units) < LEAST_DAYS_FOR_TREND or not _enough(units):
        return None
    days = [(unit.day - units[0].day).days for unit in units]
    (slope,), (p_value,) = chance.slopes_and_p_values(units, [days])
    return slope * (max(days) - min(days)), p_value, sorted(unit.day for unit in units)[len(units) // 2]


def _valence_trend(entries: Sequence[Entry]) -> _Test | None:
    if not (change := _change(entries, _tone)):
        return None
    effect, p_value, middle = change
    later, earlier = [each for each in entries if each.day >= middle], [each for each in entries if each.day < middle]
    direction = _direction(effect, later, earlier)
    facts = {**_contrast(later, earlier), "day": middle}
    return _Test(p_value, Finding("trend", f"trend_{direction}", facts, effect, p_value) if direction else None)


def _arousal_trend(entries: Sequence[Entry]) -> _Test | None:
    if not (change := _change(entries, lambda entry: entry.reading.arousal)):
        return None
    effect, p_value, middle = change
    later, earlier = [each for each in entries if each.day >= middle], [each for each in entries if each.day < middle]
    now, before = (sum((each.reading.arousal or 0) >= _STIRRED for each in half) for half in (later, earlier))
    facts = {**_contrast(later, earlier), "day": middle, "stirred": now, "other_stirred": before}
    counts_agree = (now / tally(later).scored - before / tally(earlier).scored) * effect > 0
    finding = Finding("arousal_trend", "arousal_rising" if effect > 0 else "arousal_falling", facts, effect, p_value)
    return _Test(p_value, finding if abs(effect) >= LEAST_AROUSAL_EFFECT and counts_agree else None)


@dataclass(frozen=True, slots=True)
class _Side:
    name: str
    gap: float
    p_value: float
    inside: list[Entry]
    rest: list[Entry]

    def finding(self, kind: str) -> Finding:
        return Finding(kind, kind, {**_contrast(self.inside, self.rest), "name": self.name}, self.gap, self.p_value)


def _lowest_side(
    entries: Sequence[Entry], side: Callable[[Entry], str], score: Callable[[Entry], float | None]
) -> _Side | None:
    """The project, agent or part of the day that scores lowest against the rest. One with no name is not tried."""
    units = chance.units(entries, side, score)
    names = [
        name
        for name in sorted({unit.side for unit in units} - {""})
        if min(len({unit.day for unit in units if (unit.side == name) is inside}) for inside in (True, False))
        >= LEAST_DAYS_A_SIDE
    ]
    if not names or not _enough(units):
        return None
    columns = [[unit.side == name for unit in units] for name in names]
    gaps, p_values = chance.slopes_and_p_values(units, columns, only_lower=True)
    p_value, gap, name = min(zip(p_values, gaps, names, strict=True))
    sides = grouped(entries, lambda entry: side(entry) == name)
    return _Side(name, gap, p_value, sides[True], sides[False])


def _tenser_side(kind: str, entries: Sequence[Entry], side: Callable[[Entry], str]) -> _Test | None:
    if not (lowest := _lowest_side(entries, side, _tone)):
        return None
    # Less praise is not more strain: a contented night owl's days must not be called heavy, nor their nights.
    is_tenser = _direction(lowest.gap, lowest.inside, lowest.rest) == "tenser"
    return _Test(lowest.p_value, lowest.finding(kind) if is_tenser else None)


def _pushier_side(kind: str, entries: Sequence[Entry], side: Callable[[Entry], str]) -> _Test | None:
    if not (lowest := _lowest_side(entries, side, _not_pushing)):
        return None
    is_borne_out = lowest.gap < 0 and _pushes_more(lowest.inside, lowest.rest)
    return _Test(lowest.p_value, lowest.finding(kind) if is_borne_out else None)


def _pushes_more(these: Sequence[Entry], others: Sequence[Entry]) -> bool:
    """By the counts that a card will show."""
    one, other = tally(these), tally(others)
    more, less = one.pushed_back / one.moved, other.pushed_back / other.moved
    return one.pushed_back >= _LEAST_PUSHES and more >= max(less + LEAST_PUSHING, less * LEAST_PUSHING_RATIO)


def _direction(effect: float, these: Sequence[Entry], others: Sequence[Entry]) -> str | None:
    """What mostly made the difference, provided that the counts a card will show bear it out."""
    one, other = tally(these), tally(others)
    if abs(effect) < LEAST_EFFECT:
        return None
    more_tense = one.tense / one.scored - other.tense / other.scored
    more_pleased = one.pleased / one.scored - other.pleased / other.scored
    if (more_pleased - more_tense) * effect <= 0:
        return None
    if abs(more_tense) >= abs(more_pleased):
        return None if max(one.tense, other.tense) < _LEAST_CHARGED else "tenser" if effect < 0 else "easier"
    return None if max(one.pleased, other.pleased) < _LEAST_CHARGED else "plainer" if effect < 0 else "brighter"


def _contrast(these: Sequence[Entry], others: Sequence[Entry]) -> Facts:
    one, other = tally(these), tally(others)
    return {
        "tense": one.tense,
        "pleased": one.pleased,
        "scored": one.scored,
        "pushed": one.pushed_back,
        "other_pushed": other.pushed_back,
        "other_tense": other.tense,
        "other_pleased": other.pleased,
        "other_scored": other.scored,
    }
