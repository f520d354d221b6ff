"""A logistic regression over a sentence's words, their kinds and meanings, and who does what. English only."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from emotional_recap.core.bundle import REFERENCE
from emotional_recap.memo import meanings
from emotional_recap.memo.harm.signs import shows_a_sign, without_idioms
from emotional_recap.memo.harm.text import levelled, lists
from emotional_recap.memo.words import digest, roots, stem

WEIGHTS = REFERENCE / "memo-harm.npz"
_ROLES = {"he": "he", "him": "him", "i": "i", "me": "me", "my": "my", "we": "we", "us": "me", "our": "my"}
_ROLES |= {word: word for word in ("it", "if", "when", "at", "to", "of", "with", "by", "for", "into", "so", "until")}
_DOERS = ("he", "i", "we", "it", "other", "notion", "young", "fiction")
# The scores that count as harm, chosen on the rounds in lab/memo-harm, each before it was trained on.
_ALONE, _WITH_A_SIGN = 0.8, -2.5
_LONGEST_TERM, _REACH, _MOST_WORDS, _LEAST_WORDS = 4, 4, 30, 3


def likely_harm(texts: Iterable[str], names: tuple[str, ...]) -> bool:
    return any(_is_harm(words) for text in texts for words in passages(text, names))


def _is_harm(words: list[str]) -> bool:
    if (odds := score(words)) <= _WITH_A_SIGN:
        return False
    literal = without_idioms(words)
    return min(odds, score(literal)) > _ALONE or shows_a_sign(literal)


def passages(text: str, names: tuple[str, ...]) -> list[list[str]]:
    """A short text whole, and a long one by sentences, so that one sentence is not drowned by the rest."""
    sentences = [sentence.split() for sentence in levelled(text, names).split(".")]
    if sum(map(len, sentences)) <= _MOST_WORDS:
        sentences = [[word for sentence in sentences for word in sentence]]
    starts = ((words, start) for words in sentences for start in range(0, max(len(words) - 10, 1), _MOST_WORDS - 10))
    return [words[start : start + _MOST_WORDS] for words, start in starts if len(words) >= _LEAST_WORDS]


def score(words: list[str]) -> float:
    """The log odds of harm."""
    by_feature, by_meaning, bias = _weights()
    return sum(by_feature.get(feature, 0) for feature in features(words)) + float(meaning(words) @ by_meaning) + bias


def features(words: list[str]) -> list[int]:
    stems = [stem("english", word) for word in words]
    marks = list(_marks(words, stems))
    found = {*stems, *map(" ".join, pairwise(["^", *stems, "$"]))}
    kinds = {mark for mark, _ in marks if mark in lists()["kinds"]}
    found |= {f"<{first}+{second}>" for first in kinds for second in kinds if first <= second}
    doer = "nobody"
    for place, (mark, word) in enumerate(marks):
        following = [later for later, _ in marks[place + 1 : place + _REACH]]
        found |= {f"<{mark} {later}>" for later in following}
        if mark in kinds:
            found |= {f"<{mark}>", f"<{doer}: {mark}>", f"<{doer}: {mark} {following[:1]}>", f"<{doer}:> {word}"}
            found.add(f"<{mark} {following[:2]}>")
        if mark in _DOERS:
            doer = mark
    return sorted(set(map(digest, found)))


def meaning(words: list[str]) -> meanings.Vectors:
    return meanings.unit(meanings.vectors([digest(root) for root in roots(" ".join(words))]).sum(axis=0))


def _marks(words: list[str], stems: list[str]) -> Iterator[tuple[str, str]]:
    """The kind or role of each word that has one, in order."""
    for place, word in enumerate(words):
        if word in _ROLES:
            yield _ROLES[word], word
        for length in range(min(_LONGEST_TERM, len(words) - place), 0, -1):
            if kind := _kinds().get(term := " ".join(stems[place : place + length])):
                yield kind, term
                break


@cache
def _kinds() -> dict[str, str]:
    terms = ((term, kind) for kind, listed in lists()["kinds"].items() for term in listed.split())
    return {" ".join(stem("english", word) for word in term.split("-")): kind for term, kind in terms}


@cache
def _weights() -> tuple[dict[int, float], meanings.Vectors, float]:
    with np.load(WEIGHTS) as stored:
        by_feature = dict(zip(stored["features"].tolist(), stored["weights"].tolist(), strict=True))
        return by_feature, stored["meaning"], float(stored["bias"])
