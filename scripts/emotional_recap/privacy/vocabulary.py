"""The word lists of the privacy rules, each read once and only when it is needed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from emotional_recap.core.bundle import REFERENCE, reference_yaml

_INFLECTED = frozenset({"software", "work", "instruction", "doing", "loaded", "personal", "everyday"})
# Forms that the spelling rules make, and that are other words or surnames.
_NOT_FORMS = frozenset(
    {"hed", "hes", "shed", "hissed", "hissing", "caring", "cared", "harding", "fielding", "pickering"}
)


@cache
def subject_words(name: str) -> frozenset[str]:
    """A list of subjects.yaml, without apostrophes, as typists often leave them out."""
    words = set(reference_yaml("subjects.yaml")[name].replace("'", "").split())
    if name in _INFLECTED:
        words |= {form for word in words for form in forms_of(word)} - _NOT_FORMS
    return frozenset(words)


@cache
def subject_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(reference_yaml('subjects.yaml')[name])})\b")


@cache
def name_cues(name: str) -> frozenset[str]:
    return frozenset(reference_yaml("privacy.yaml")[name].split())


@cache
def common_words() -> frozenset[str]:
    """So usual that a name is the less likely reading, wherever they stand."""
    listed = (subject_words(name) for name in ("software", "work", "plain", "interjection"))
    return frozenset(_quotable().partition("\n\n")[0].split()).union(*listed)


@cache
def ordinary_words() -> frozenset[str]:
    return common_words().union(_quotable().split(), *map(subject_words, ("everyday", "instruction", "doing")))


def forms_of(word: str) -> Iterator[str]:
    """Regular inflections, and some strings that are no word and so never match."""
    if len(word) <= 2:
        yield f"{word}s"
    elif word.endswith("e"):
        yield from (f"{word}s", f"{word}d", f"{word[:-1]}ing", f"{word}ing")
    elif word.endswith("y") and word[-2] not in "aeiou":
        yield from (f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing")
    else:
        yield f"{word}es" if word.endswith(("s", "x", "ch", "sh")) else f"{word}s"
        yield from (f"{stem}{ending}" for stem in (word, word + word[-1]) for ending in ("ed", "ing"))


@cache
def _quotable() -> str:
    return (REFERENCE / "quotable.txt").read_text(encoding="utf-8")
