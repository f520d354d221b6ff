"""Reduce words to roots, so that they compare across letter case, accents, inflection and scripts."""

from __future__ import annotations

import re
import unicodedata
import zlib
from functools import cache
from itertools import groupby, pairwise
from typing import Any

import snowballstemmer

from emotional_recap.core.bundle import reference_yaml

_STEMMERS = {"CYRILLIC": "russian", "GREEK": "greek", "ARABIC": "arabic", "DEVANAGARI": "hindi"}
_STEMMERS |= {"TAMIL": "tamil", "ARMENIAN": "armenian"}
_WITHOUT_SPACES = {"CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR"}
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7]")
_APOSTROPHE = re.compile("['’ʼ](?:(?:s|d|ll|re|ve|m)\\b)?")  # or "we'd" would be "wed", and "I'll" would be "ill"
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu|dell|nell|all)['’](?=\w)")
_LONGEST_ROOT = 7  # what follows is mostly endings, in languages that have no stemmer here too
_LONGEST_WORD = 40


def folded(text: str) -> str:
    """Equal for texts that differ only in case, spacing, the shape of an apostrophe or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def roots(text: str) -> list[str]:
    """In order, without the words that only hold a sentence together."""
    return [root for chunk in text.split() for root in _chunk_roots(chunk)]


def digest(root: str) -> int:
    return zlib.crc32(root.encode(errors="replace"))


def spellings(text: str) -> dict[str, str]:
    """Each root, with the word that it first came from."""
    found: dict[str, str] = {}
    for word in (word for chunk in text.split() for word in _words(chunk)):
        found.setdefault(_root(_plain(word)), word)
    return found


@cache
def phrase_key(phrase: str) -> str:
    """Equal for "Being interrupted" and "interrupting"."""
    return " ".join(sorted(set(roots(phrase)))) or folded(phrase)


@cache
def _chunk_roots(chunk: str) -> tuple[str, ...]:
    return tuple(_root(word) for word in map(_plain, _words(chunk)) if word not in _grammar())


@cache
def _grammar() -> frozenset[str]:
    return frozenset(_plain(folded(" ".join(reference_yaml("memo-words.yaml")["grammar"].values()))).split())


def _words(chunk: str) -> list[str]:
    if chunk.isascii() and (bare := chunk.rstrip(".,;:!?")).isalpha():
        return [bare.lower()]
    words: list[str] = []
    for script, letters in groupby(_APOSTROPHE.sub("", _ELISION.sub("", folded(chunk))), _run_kind):
        run = "".join(letters)
        if script in ("spaced", "KATAKANA") or (script == "CJK" and len(run) == 1):
            words.append(run)
        elif script and script != "HIRAGANA":  # hiragana mostly spells endings and particles
            words += map("".join, pairwise(run))
    return words


@cache
def _run_kind(character: str) -> str:
    """Empty between words. Python's `\\w` would split a Hindi or Thai word at each vowel sign."""
    if unicodedata.category(character)[0] not in "LM" or _script(character) == "VARIATION":
        return ""
    return _script(character) if _script(character) in _WITHOUT_SPACES else "spaced"


@cache
def _script(character: str) -> str:
    return unicodedata.name(character, "").replace("-", " ").partition(" ")[0]


def _plain(word: str) -> str:
    if word.isascii():
        return word
    # Russian й is a letter of its own, which the stemmer looks for.
    parts = (_ACCENTS.sub("", unicodedata.normalize("NFD", part)) for part in word.split("й"))
    return unicodedata.normalize("NFC", "й".join(parts)).replace("ı", "i")


@cache
def _root(word: str) -> str:
    script, word = _script(word[0]) if word else "", word[:_LONGEST_WORD]
    if script == "HANGUL":
        return word[:2]  # most Korean stems are two syllables, and particles follow
    if script == "LATIN":
        word = stem("english", word)
        # Spanish endings stand in for those of its neighbours. On short words they would make "care" into "car".
        shorter = stem("spanish", word) if len(word) > 5 else ""
        word = shorter if len(shorter) >= 5 else word[:-1] if len(word) > 3 and word[-1] in "ao" else word
    elif script in _STEMMERS:
        word = stem(_STEMMERS[script], word)
    return word[:_LONGEST_ROOT]


@cache
def stem(language: str, word: str) -> str:
    return str(_stemmer(language).stemWord(word)) or word


@cache
def _stemmer(language: str) -> Any:
    return snowballstemmer.stemmer(language)
