"""The word lists of reference/memo-words.yaml: subjects, families of feelings, and words too common to compare."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.memo.words import phrase_key, roots


def subjects_in(found: list[str]) -> Iterator[str]:
    """Each name begins with #. A pair of roots outranks its first: "call off" is about plans, and not about calls."""
    subjects = _groups("subjects")
    for root, following in pairwise([*found, ""]):
        if subject := subjects.get(f"{root} {following}") or subjects.get(root):
            yield subject


@cache
def family(emotion: str) -> str:
    return _groups("feelings").get(" ".join(roots(emotion)), phrase_key(emotion))


def all_glad(emotions: Sequence[str]) -> bool:
    """Half or more are known to be glad, and none is known to hurt."""
    glad = sum(map(_is_glad, emotions))
    return 2 * glad >= max(len(emotions), 1) and not any(family(emotion).startswith("#") for emotion in emotions)


@cache
def common() -> frozenset[str]:
    return frozenset(roots(reference_yaml("memo-words.yaml")["common"]))


@cache
def friction() -> re.Pattern[str]:
    """Finds, in folded text, a word with which people tell of a disagreement or excuse themselves."""
    words = reference_yaml("memo-words.yaml")["friction"].split()
    return re.compile(rf"n't\b|\b(?:{'|'.join(words)})\b")


def _is_glad(emotion: str) -> bool:
    return phrase_key(emotion) in _glad()


@cache
def _glad() -> frozenset[str]:
    return frozenset(map(phrase_key, reference_yaml("memo-words.yaml")["glad"].split()))


@cache
def _groups(part: str) -> dict[str, str]:
    groups = reference_yaml("memo-words.yaml")[part]
    return {" ".join(roots(word)): f"#{name}" for name, words in groups.items() for word in words.split()}
