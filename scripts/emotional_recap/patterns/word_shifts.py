"""Large changes in word use against the person's own baseline. They are only ever observations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from emotional_recap.patterns.model import Entry, Facts, Observation

_LEAST_BASELINE_DAYS = 7
_LEAST_WORDS, _LEAST_BASELINE_WORDS = 300, 1500
_LEAST_CHANGE = 0.5
_LEAST_EXTRA_USES = 12
_LEAST_NEW_USES, _LEAST_NEW_RATIO = 4, 4
_MOST_NEW_WORDS = 4
_LEAST_GRADED, _LEAST_GRADES = 20, 2.5


def observe(entries: Sequence[Entry], baseline: Sequence[Entry]) -> list[Observation]:
    now, before = ([each for each in side if each.reading.valence is not None] for side in (entries, baseline))
    if (
        len({each.day for each in before}) < _LEAST_BASELINE_DAYS
        or _words(now) < _LEAST_WORDS
        or _words(before) < _LEAST_BASELINE_WORDS
    ):
        return []
    seen = [
        _vocabulary(now, before),
        _rate("self_focus", "first_person", now, before),
        _complexity(now, before),
    ]
    return [each for each in seen if each]


def _words(entries: Sequence[Entry]) -> int:
    return sum(entry.reading.markers.words for entry in entries)


def _rate(kind: str, marker: str, now: Sequence[Entry], before: Sequence[Entry]) -> Observation | None:
    count, earlier = (sum(getattr(entry.reading.markers, marker) for entry in side) for side in (now, before))
    expected = earlier * _words(now) / _words(before)
    if abs(count - expected) <= max(_LEAST_CHANGE * expected, _LEAST_EXTRA_USES):
        return None
    rates = {"rate": 100 * count / _words(now), "usual_rate": 100 * earlier / _words(before)}
    return Observation(kind, kind, {"count": count, "words": _words(now), **rates}, weight=0.7)


def _complexity(now: Sequence[Entry], before: Sequence[Entry]) -> Observation | None:
    """By reasoning words, and by the reading grade of the messages that are long enough to have one."""
    reasons = _rate("complexity", "cognitive", now, before)
    graded = [
        [grade for entry in side if (grade := entry.reading.markers.readability) is not None] for side in (now, before)
    ]
    if min(map(len, graded)) < _LEAST_GRADED:
        return reasons
    facts = {"grade": median(graded[0]), "usual_grade": median(graded[1]), "graded": len(graded[0])}
    if reasons:
        return replace(reasons, details=[("grade", facts)])
    if abs(change := facts["grade"] - facts["usual_grade"]) < _LEAST_GRADES:
        return None
    return Observation("complexity", "denser_sentences" if change > 0 else "simpler_sentences", facts, weight=1.0)


def _vocabulary(now: Sequence[Entry], before: Sequence[Entry]) -> Observation | None:
    uses, earlier = (Counter(word for entry in side for word in entry.reading.feeling_words) for side in (now, before))
    risen: list[tuple[str, Facts]] = [
        ("word", {"word": word, "count": count, "usual": earlier[word]})
        for word, count in uses.most_common()
        if count >= _LEAST_NEW_USES and count / len(now) >= _LEAST_NEW_RATIO * (earlier[word] + 1) / len(before)
    ]
    del risen[_MOST_NEW_WORDS:]
    facts = {"count": len(risen), "scored": len(now), "other_scored": len(before)}
    return Observation("vocabulary", "vocabulary", facts, risen, weight=1.2) if risen else None
