"""Rank the old hurts by how much a new moment resembles them, and say why."""

from __future__ import annotations

import heapq
import math
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import islice

from emotional_recap.memo.danger import holds_danger
from emotional_recap.memo.entry import SELF, Entry
from emotional_recap.memo.sealing import sealed
from emotional_recap.memo.view import View
from emotional_recap.memo.vocabulary import common, family, subjects_in
from emotional_recap.memo.words import phrase_key, roots, spellings

_MOST, _MOST_READ = 3, 200
# What a word, and the subject that it belongs to, counts for: in a trigger, and in the story.
_TRIGGER_WORD, _TRIGGER_SUBJECT, _EVENT_WORD, _EVENT_SUBJECT = 1.0, 1.5, 0.4, 0.5
_TRIGGER_OPENING, _OPENING_LETTERS = 0.7, 4
_SAME_TRIGGER = 0.6
_CALM_MOMENT = 0.5  # where cues can decide, a calm story needs more than a trigger's subject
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
    from emotional_recap.memo.cues import Moment  # numpy is slow to import

    hurts = [entry for entry in (*view.entries, *view.reminders()) if entry.kind == "hurt"]
    profile, moment, scored = _profile(new), Moment(new), []
    for entry in _shortlist(new, hurts):
        score = _score(new, entry, _cosine(profile, _profile(entry)))
        if seals := _seals(entry):
            score *= _CALM_MOMENT if moment.calm else 1
            score = max(score, _REMIND * moment.likeness([*seals, *map(sealed, entry.triggers)]))
        if score >= (_LIST if entry.id and entry.is_open else _REMIND):
            scored.append((score, entry))
    scored.sort(key=lambda pair: (pair[0], pair[1].is_open, pair[1].time), reverse=True)
    safe = (pair for pair in scored if not holds_danger(pair[1], view.people))
    return [Match(entry, score >= _REMIND, _reasons(new, entry)) for score, entry in islice(safe, _MOST)]


def _seals(entry: Entry) -> list[str]:
    return [*entry.sealed_cues, *map(sealed, entry.cues)]


def _shortlist(new: Entry, entries: list[Entry]) -> list[Entry]:
    """Stemming every story is the slow part, so a very large notebook is first sifted without it."""
    if len(entries) <= _MOST_READ:
        return entries
    profile, words = _profile(new), set(new.event.casefold().split())
    digests = set(sealed(" ".join([new.event, *new.triggers])).split())

    def roughly(entry: Entry) -> tuple[float, datetime]:
        in_common = len(words.intersection(entry.event.casefold().split())) / max(len(words), 1)
        cued = len(digests.intersection(" ".join(_seals(entry)).split())) / max(len(digests), 1)
        return _score(new, entry, max(_cosine(profile, _triggers_profile(entry)), in_common, cued)), entry.time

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
    profile = dict.fromkeys(set(found) - common(), _EVENT_WORD)
    for subject in subjects_in(found):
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
    words = set(found) - common()
    # How a word begins catches some of the inflection that a stemmer misses.
    openings = dict.fromkeys((f"{word[:_OPENING_LETTERS]}-" for word in words), _TRIGGER_OPENING)
    return openings | dict.fromkeys(words, _TRIGGER_WORD) | dict.fromkeys(subjects_in(found), _TRIGGER_SUBJECT)


def _triggers_profile(entry: Entry) -> Profile:
    return {feature: weight for trigger in entry.triggers for feature, weight in _trigger_profile(trigger).items()}


def _cosine(first: Profile, second: Profile) -> float:
    product = math.fsum(first[feature] * second[feature] for feature in first.keys() & second.keys())
    return product and product / math.sqrt(_square(first) * _square(second))


def _square(profile: Profile) -> float:
    return math.fsum(weight * weight for weight in profile.values())  # exact, so a set's order cannot break a tie


def _shared_feelings(new: tuple[str, ...], old: tuple[str, ...]) -> float:
    """From 0 to 1. A feeling of the same family counts half."""
    keys, families = set(map(phrase_key, old)), set(map(family, old))
    return sum((phrase_key(felt) in keys) + (family(felt) in families) for felt in new) / (2 * max(len(new), 2))


def _shared_person(new: Entry, old: Entry) -> list[str]:
    if new.reporter == old.reporter:
        return [old.about] if old.about == new.about else []
    return [old.about] if old.about == new.reporter and new.about != SELF else []


def _reasons(new: Entry, old: Entry) -> dict[str, list[str]]:
    """Made without the cues, so that none is revealed."""
    profile, keys, families = _profile(new), set(map(phrase_key, new.triggers)), set(map(family, new.emotions))
    shared = profile.keys() & _profile(old).keys()
    words = spellings(" ".join([*new.triggers, new.event]))
    return {
        "triggers": [
            phrase for phrase in old.triggers if phrase_key(phrase) in keys or shared & _trigger_profile(phrase).keys()
        ],
        "emotions": [felt for felt in old.emotions if family(felt) in families],
        "subjects": sorted(feature[1:] for feature in shared if feature[0] == "#"),
        "words": [word for root, word in words.items() if root in shared][:8],
        "about": _shared_person(new, old),
    }
