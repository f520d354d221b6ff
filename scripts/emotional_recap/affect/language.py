"""Whether a message is in English, the only language the readers were trained on."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from emotional_recap.affect import vader
from emotional_recap.affect.text import WORD
from emotional_recap.core.bundle import REFERENCE, reference_yaml

VOCABULARY = REFERENCE / "weights" / "english.txt"

_QUOTED = re.compile(r"\"[^\"]{1,200}\"|«[^«»]{1,200}»|「[^「」]{1,200}」|(?<!\w)'[^']{1,200}'(?!\w)")


def is_english(normalised: str) -> bool:
    """True unless there is more sign of another language. Quoted copy is not evidence either way."""
    english, others = _common_words()
    words = WORD.findall(_QUOTED.sub(" ", normalised).lower()) or WORD.findall(normalised.lower())
    if normalised.isascii() and others.isdisjoint(words) and len(set(words) - _vocabulary()) < 4:
        return True
    for_english = sum(word in english for word in words)
    # A run of Chinese or Japanese is a whole phrase, not one word.
    in_other_scripts = sum(max(1, letters // 2) for word in words if (letters := _letters_in_other_scripts(word)) > 1)
    if in_other_scripts > for_english or (words and all(map(_letters_in_other_scripts, words))):
        return False
    distinct = set(words)
    listed = len(distinct & others)
    accented = sum(not word.isascii() and len(word) > 1 for word in distinct)
    unknown = sum(word not in _vocabulary() and word not in others for word in distinct)
    # An unknown word alone is weak evidence: it may be a name, a typo or jargon.
    evidence = 2 * listed + accented + unknown
    if listed and len(words) <= 2:
        return bool(distinct & _vocabulary() - others)
    return (
        evidence < (3 if listed or accented else 4) or evidence <= 2 * for_english + 1 or evidence * 2 < len(distinct)
    )


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(VOCABULARY.read_text(encoding="utf-8").split()).union(_common_words()[0], vader.lexicon())


@cache
def _common_words() -> tuple[frozenset[str], frozenset[str]]:
    lists = reference_yaml("languages.yaml")
    return frozenset(lists["english"].split()), frozenset(" ".join(lists["other"].values()).split())


def _letters_in_other_scripts(word: str) -> int:
    return 0 if word.isascii() else sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in word)
