"""The names that a person has asked never to see."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from emotional_recap.privacy.vocabulary import ordinary_words

# Letters that Unicode does not take apart, and the two-letter spellings that keyboards without accents use.
_BARE = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "ħ": "h"})
_SPELLED_OUT = str.maketrans({"ø": "oe", "ö": "oe", "ä": "ae", "ü": "ue", "å": "aa", "đ": "dj"})
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_FOUND_ANYWHERE_FROM = 5


class DenyList:
    def __init__(self, names: Iterable[str]) -> None:
        spellings = (
            spelling
            for name in names
            for spelling in (name, unicodedata.normalize("NFC", name).lower().translate(_SPELLED_OUT))
        )
        self._names = {joined for spelling in spellings if (joined := "".join(words_of(spelling)))}
        self._patterns = [re.compile(rf" {' ?'.join(map(re.escape, name))}s? ") for name in self._names]

    def __bool__(self) -> bool:
        return bool(self._names)

    def found_in(self, text: str) -> bool:
        """In any letter case, with or without accents, however its parts are joined, and inside a longer name."""
        if not self._names:
            return False
        words = words_of(text)
        spaced = f" {' '.join(words)} "
        return any(pattern.search(spaced) for pattern in self._patterns) or any(
            _is_inside(name, word) for name in self._names for word in words if name in word
        )


def words_of(text: str) -> list[str]:
    """In lower case and without accents. "AcmePortal" is two."""
    decomposed = unicodedata.normalize("NFKD", text)
    plain = "".join(letter for letter in decomposed if unicodedata.category(letter) not in ("Mn", "Cf"))
    return re.findall(r"[^\W\d_]+|\d+", _HUMP.sub(" ", plain).casefold().translate(_BARE))


def _is_inside(name: str, word: str) -> bool:
    """A short name hides "acmeportal", but not the ordinary words that happen to hold it, as "prose" holds "Rose"."""
    if len(name) >= _FOUND_ANYWHERE_FROM or not name.isascii():
        return True
    if word in ordinary_words():
        return False
    return len(name) == 4 or (len(name) == 3 and (word.startswith(name) or word.endswith(name)))
