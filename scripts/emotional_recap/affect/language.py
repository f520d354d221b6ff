"""Which language a message is in.

Prompts are short and full of English jargon, and the general identifiers do badly on them (docs/accuracy.md). So this
goes by script, then by common words, then by a small model of spelling.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache

from emotional_recap.affect import spelling, vader
from emotional_recap.affect.text import WORD
from emotional_recap.core.bundle import REFERENCE, reference_yaml

ENGLISH = "en"
VOCABULARY = REFERENCE / "weights" / "english.txt"

_QUOTED = re.compile(r"\"[^\"]{1,200}\"|«[^«»]{1,200}»|「[^「」]{1,200}」|(?<!\w)'[^']{1,200}'(?!\w)")
_OF_SCRIPT = {"CJK": "zh", "HANGUL": "ko", "CYRILLIC": "ru", "GREEK": "el", "HEBREW": "he", "THAI": "th"}
_KANA = frozenset({"HIRAGANA", "KATAKANA"})
_UKRAINIAN, _OTHER_CYRILLIC = frozenset("іїєґ"), frozenset("ђјљњћџўѓќәғқңөұү")


def language_of(normalised: str) -> str | None:
    """An ISO 639-1 code, or None for another language that cannot be named. A message in doubt is English."""
    words = words_of(normalised)
    distinct = set(words)
    unfamiliar = distinct - _only_english()
    # Most prompts are plainly English but for a name or a typo, and this is much quicker than the rest.
    if len(unfamiliar) <= len(distinct) // 4 and "".join(unfamiliar).isascii():
        return ENGLISH
    for_english = sum(word in _english_list() for word in words)
    scripts = [found for word in words if (found := _other_scripts(word))]
    # A run of Chinese or Japanese is a whole phrase, not one word. One Greek letter is a symbol.
    phrases = sum(max(1, len(found) // 2) for found in scripts if len(found) > 1)
    opens_foreign = len(_other_scripts(words[0])) > 1  # then any English is more likely a paste
    if phrases > for_english or opens_foreign or len(scripts) == len(words):
        return _by_script(Counter(script for found in scripts for script in found), set(normalised.lower()))
    latin = [word for word in words if not _other_scripts(word)]
    foreign_odds, spelled_like = spelling.weigh(latin)
    if foreign_odds <= for_english / 2 and not _has_foreign_words(set(latin), for_english):
        return ENGLISH
    votes = {code: len(distinct & listed) for code, listed in _other_lists().items()}
    listed_most = max(votes, key=votes.__getitem__)
    named = listed_most if votes[listed_most] > votes.get(spelled_like, 0) + (spelled_like in votes) else spelled_like
    return named if len(named) == 2 else None


def is_english(normalised: str) -> bool:
    return language_of(normalised) == ENGLISH


def words_of(normalised: str) -> list[str]:
    """Quoted copy is not evidence either way."""
    return WORD.findall(_QUOTED.sub(" ", normalised).lower()) or WORD.findall(normalised.lower())


@cache
def common_words() -> frozenset[str]:
    """In any language that has a list."""
    return _english_list() | _foreign_words()


def _by_script(letters: Counter[str], characters: set[str]) -> str | None:
    script = letters.most_common(1)[0][0]
    if script in (*_KANA, "CJK") and not _KANA.isdisjoint(letters):
        return "ja"
    if script == "CYRILLIC" and characters & (_UKRAINIAN | _OTHER_CYRILLIC):
        return None if characters & _OTHER_CYRILLIC else "uk"
    return _OF_SCRIPT.get(script)


def _has_foreign_words(distinct: set[str], for_english: int) -> bool:
    """This catches languages that the model of spelling has hardly seen."""
    listed = len(distinct & _foreign_words())
    if listed and len(distinct) <= 2:
        return distinct.isdisjoint(_only_english())
    accented = sum(not word.isascii() and len(word) > 1 for word in distinct)
    # An unknown word alone is weak evidence: it may be a name, a typo or jargon.
    evidence = 2 * listed + accented + len(distinct - _only_english() - _foreign_words())
    return evidence >= max(3 if listed or accented else 4, 2 * for_english + 2, len(distinct) / 2)


@cache
def _only_english() -> frozenset[str]:
    known = frozenset(VOCABULARY.read_text(encoding="utf-8").split()).union(_english_list(), vader.lexicon())
    return known - _foreign_words()


@cache
def _english_list() -> frozenset[str]:
    return frozenset(reference_yaml("languages.yaml")["english"].split())


@cache
def _other_lists() -> dict[str, frozenset[str]]:
    return {code: frozenset(words.split()) for code, words in reference_yaml("languages.yaml")["other"].items()}


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset[str]().union(*_other_lists().values())


@lru_cache(maxsize=20_000)
def _other_scripts(word: str) -> tuple[str, ...]:
    """The script of each letter that is not Latin."""
    scripts = () if word.isascii() else (re.split("[ -]", unicodedata.name(letter, ""))[0] for letter in word)
    return tuple(script for script in scripts if script != "LATIN")
