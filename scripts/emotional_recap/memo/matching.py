"""Rank the open entries by how much a new moment resembles them, and say why."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import islice, pairwise

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.memo.danger import describes_danger
from emotional_recap.memo.entry import SELF, Entry
from emotional_recap.memo.view import View
from emotional_recap.memo.words import phrase_key, roots, spellings

_MOST, _MOST_READ = 3, 200
# What a word, and the subject that it belongs to, counts for: in a trigger, and in the story.
_TRIGGER_WORD, _TRIGGER_SUBJECT, _EVENT_WORD, _EVENT_SUBJECT = 1.0, 1.5, 0.4, 0.5
_TRIGGER_OPENING, _OPENING_LETTERS = 0.7, 4
_SAME_TRIGGER = 0.6
_FEELINGS, _PERSON = 0.33, 0.05
# Chosen on the development set of lab/memo_matching.py. Feelings and person together stay under _REMIND,
# because two people feel hurt about many different things.
_LIST, _REMIND = 0.1, 0.47

Profile = dict[str, float]


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    remind: bool
    reasons: dict[str, list[str]]


def matches(view: View, new: Entry) -> list[Match]:
    """The closest first. An entry that allows only reminders appears only when one is due."""
    candidates = [each for each in (*view.entries, *view.reminders()) if each.is_open]
    profile = _profile(new)
    scored = [(_score(new, each, _cosine(profile, _profile(each))), each) for each in _shortlist(new, candidates)]
    scored = [(score, each) for score, each in scored if score >= (_LIST if each.id else _REMIND)]
    scored.sort(key=lambda pair: (pair[0], pair[1].time), reverse=True)
    safe = (pair for pair in scored if not describes_danger(pair[1].texts, view.people))
    return [Match(entry, score >= _REMIND, _reasons(new, entry)) for score, entry in islice(safe, _MOST)]


def _shortlist(new: Entry, entries: list[Entry]) -> list[Entry]:
    """Stemming every story is the slow part, so a very large notebook is first sifted without it."""
    if len(entries) <= _MOST_READ:
        return entries
    profile, words = _profile(new), set(new.event.casefold().split())

    def roughly(entry: Entry) -> tuple[float, datetime]:
        in_common = len(words.intersection(entry.event.casefold().split())) / max(len(words), 1)
        return _score(new, entry, max(_cosine(profile, _triggers_profile(entry)), in_common)), entry.time

    return heapq.nlargest(_MOST_READ, entries, key=roughly)


def _score(new: Entry, old: Entry, likeness: float) -> float:
    if not set(map(phrase_key, new.triggers)).isdisjoint(map(phrase_key, old.triggers)):
        likeness += _SAME_TRIGGER * (1 - likeness)
    return (
        likeness + _FEELINGS * _shared_feelings(new.emotions, old.emotions) + _PERSON * bool(_shared_person(new, old))
    )


def _profile(entry: Entry) -> Profile:
    """Weights for roots, and for subjects, whose names begin with # so that the two never meet."""
    found = roots(entry.event)
    profile = dict.fromkeys(set(found) - _common(), _EVENT_WORD)
    for subject in _subjects_in(found):
        profile[subject] = min(profile.get(subject, 0) + _EVENT_SUBJECT, 2 * _EVENT_SUBJECT)
    for feature, weight in _triggers_profile(entry).items():
        profile[feature] = profile.get(feature, 0) + weight
    for name in (entry.reporter, entry.about):
        for root in roots(name):
            profile.pop(root, None)
    return profile


@cache
def _trigger_profile(trigger: str) -> Profile:
    found = roots(trigger)
    words = set(found) - _common()
    # How a word begins catches some of the inflection that a stemmer misses.
    openings = dict.fromkeys((f"{word[:_OPENING_LETTERS]}-" for word in words), _TRIGGER_OPENING)
    return openings | dict.fromkeys(words, _TRIGGER_WORD) | dict.fromkeys(_subjects_in(found), _TRIGGER_SUBJECT)


def _triggers_profile(entry: Entry) -> Profile:
    return {feature: weight for each in entry.triggers for feature, weight in _trigger_profile(each).items()}


def _cosine(first: Profile, second: Profile) -> float:
    product = math.fsum(first[each] * second[each] for each in first.keys() & second.keys())
    return product and product / math.sqrt(_square(first) * _square(second))


def _square(profile: Profile) -> float:
    return math.fsum(weight * weight for weight in profile.values())  # exact, so a set's order cannot break a tie


def _shared_feelings(new: tuple[str, ...], old: tuple[str, ...]) -> float:
    """From 0 to 1. A feeling of the same family counts half."""
    keys, families = set(map(phrase_key, old)), set(map(_family, old))
    return sum((phrase_key(each) in keys) + (_family(each) in families) for each in new) / (2 * max(len(new), 2))


def _shared_person(new: Entry, old: Entry) -> list[str]:
    if new.reporter == old.reporter:
        return [old.about] if old.about == new.about else []
    return [old.about] if old.about == new.reporter and new.about != SELF else []


def _reasons(new: Entry, old: Entry) -> dict[str, list[str]]:
    profile, keys, families = _profile(new), set(map(phrase_key, new.triggers)), set(map(_family, new.emotions))
    shared = profile.keys() & _profile(old).keys()
    words = spellings(" ".join([*new.triggers, new.event]))
    return {
        "triggers": [
            each for each in old.triggers if phrase_key(each) in keys or shared & _trigger_profile(each).keys()
        ],
        "emotions": [each for each in old.emotions if _family(each) in families],
        "subjects": sorted(each[1:] for each in shared if each[0] == "#"),
        "words": [word for root, word in words.items() if root in shared][:8],
        "about": _shared_person(new, old),
    }


def _subjects_in(found: list[str]) -> Iterator[str]:
    """A pair of words outranks its first word: "call off" is about plans, and not about calls."""
    subjects = _groups("subjects")
    for root, following in pairwise([*found, ""]):
        if subject := subjects.get(f"{root} {following}") or subjects.get(root):
            yield subject


@cache
def _family(emotion: str) -> str:
    return _groups("feelings").get(" ".join(roots(emotion)), phrase_key(emotion))


@cache
def _groups(part: str) -> dict[str, str]:
    groups = reference_yaml("memo-words.yaml")[part]
    return {" ".join(roots(word)): f"#{name}" for name, words in groups.items() for word in words.split()}


@cache
def _common() -> frozenset[str]:
    return frozenset(roots(reference_yaml("memo-words.yaml")["common"]))
