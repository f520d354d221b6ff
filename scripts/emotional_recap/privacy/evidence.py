"""How much each word says for, or against, a clause being about the work."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from emotional_recap.affect.words import feeling_words
from emotional_recap.privacy.clauses import is_emoticon
from emotional_recap.privacy.vocabulary import subject_words

_CODE = "_code"
FOR_SOFTWARE = 3
FOR_CODE = 2
_FOR_WORK = 1
AGAINST_LOADED = 2
_AGAINST_UNLISTED = 1
_LONGEST_TOKEN = 200

_LOOKS_LIKE_CODE = re.compile(
    r"`\S+`|\w[_=]\w|\w\(\)|^(?:--|[/~<{]+)\w|\w/\S*[/.]\w|^@\S*[/.]|[a-z]{2}[A-Z][a-z]|^#\d|[A-Z]{2}-\d|\w-\w{3,}-\w{3}|"
    r"\w\.(?:[cm]?[jt]sx?|py|md|jsonl?|ya?ml|s?css|html|rs|rb|go|sh|toml|txt|sql|csv|env|lock|java|cpp|vue)\b"
)
_WORD = re.compile(r"[^\W_]+")


def words_in(token: str) -> tuple[str, ...]:
    """In lower case, without apostrophes or stretching. A piece of code is one word."""
    return _words_in(token[:_LONGEST_TOKEN])


@lru_cache(maxsize=20_000)
def _words_in(token: str) -> tuple[str, ...]:
    if is_emoticon(token):
        return ()
    lowered = re.sub(r"\bi'(?:ll|d)\b", "i would", token.lower().replace("i.e", "ie").replace("e.g", "eg"))
    words = [_unstretched(word) for word in _WORD.findall(lowered.replace("'", ""))]
    if _LOOKS_LIKE_CODE.search(token):
        # "hi_mum" looks like code too.
        return (_CODE, *(word for word in words if word in personal_words() or not word.isascii()))
    pictures = (character for character in token if character >= "\u2600" and unicodedata.category(character) == "So")
    return (*words, *(picture for picture in pictures if picture not in subject_words("emoji")))


def doubt_of(word: str) -> int:
    if word in subject_words("loaded") or not word.isascii():
        return AGAINST_LOADED
    return 0 if word in harmless_words() or word[0].isdigit() or len(word) == 1 else _AGAINST_UNLISTED


def names_software(words: Sequence[str]) -> bool:
    return any(evidence_by_word().get(word, 0) >= FOR_CODE for word in words)


@cache
def evidence_by_word() -> dict[str, int]:
    work = dict.fromkeys(subject_words("work"), _FOR_WORK)
    return {**work, **dict.fromkeys(subject_words("software"), FOR_SOFTWARE), _CODE: FOR_CODE}


@cache
def harmless_words() -> frozenset[str]:
    listed = (subject_words(name) for name in ("plain", "interjection", "instruction", "doing", "everyday", "verdict"))
    return frozenset(evidence_by_word()).union(feeling_words(), *listed)


@cache
def personal_words() -> frozenset[str]:
    return subject_words("personal") - subject_words("plain") - frozenset(evidence_by_word())


def _unstretched(word: str) -> str:
    if word in harmless_words() or not re.search(r"(\D)\1\1|^a+r+g+h+$", word):
        return word
    spellings = (re.sub(r"(.)\1+", r"\1", word), re.sub(r"(.)\1\1+", r"\1\1", word), re.sub(r"(.)\1\1+", r"\1", word))
    return next((spelling for spelling in spellings if spelling in harmless_words()), spellings[-1])
