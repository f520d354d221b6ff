"""A cue as digests of its words, which can be compared on the partner's computer but not read at a glance.

This is no encryption: someone who tries a dictionary will find the words, though not their order.
"""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from emotional_recap.memo.vocabulary import common, subjects_in
from emotional_recap.memo.words import digest, roots

_OPENING_LETTERS = 5
_WORD, _SUBJECT = re.compile(r"w([0-9a-f]{8})-([0-9a-f]{8})"), re.compile(r"s([0-9a-f]{8})")


class Digests(NamedTuple):
    """Each word has that of its opening letters beside it, for the inflection that a stemmer misses."""

    words: list[int]
    openings: list[int]
    subjects: set[int]


@cache
def sealed(phrase: str) -> str:
    found = roots(phrase)
    words = {f"w{digest(root):08x}-{digest(root[:_OPENING_LETTERS]):08x}" for root in set(found) - common()}
    return " ".join(sorted(words | {f"s{digest(subject):08x}" for subject in subjects_in(found)}))


def digests(seal: str) -> Digests:
    words = sorted(set(_WORD.findall(seal)))
    subjects = {int(subject, 16) for subject in _SUBJECT.findall(seal)}
    return Digests([int(word, 16) for word, _ in words], [int(opening, 16) for _, opening in words], subjects)
