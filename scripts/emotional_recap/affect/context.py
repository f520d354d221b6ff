"""What the earlier messages say about a move. A repeated request looks plain by itself."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from emotional_recap.affect.language import common_words

SIGNS = ("opens", "after a fault", "after pushing back", "after works", "overlap", "overlap after trouble", "repeats")
NOTHING_KNOWN = (0.0,) * 5

# A word's first letters stand for its stem. Scripts without spaces are taken two letters at a time.
_TOPIC = re.compile(r"(?=([\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]{2}))|\b([^\W\d_]{3,})")
_STEM_LETTERS = 5
_PLACEHOLDERS = frozenset({"code", "file", "link"})


def signs(normalised: str, before: Sequence[str], last_move: Sequence[float]) -> list[float]:
    """One number for each of SIGNS. `last_move` holds the chance of each move for the message just before."""
    if not before:
        return [1.0] + [0.0] * (len(SIGNS) - 1)
    _, fault, again, correct, works = last_move
    topics = _topics(normalised)
    shared = [(len(topics & earlier), len(earlier)) for earlier in map(_topics, before)]
    overlap = max(count / ((len(topics) + 1) * (size + 1)) ** 0.5 for count, size in shared)
    repeats = any(count >= 3 and count >= 0.7 * size for count, size in shared)
    return [0.0, fault, again + correct, works, overlap, overlap * (fault + again + correct), float(repeats)]


@lru_cache(maxsize=16)
def _topics(normalised: str) -> frozenset[str]:
    found = (pair or word for pair, word in _TOPIC.findall(normalised.lower()))
    return frozenset(topic[:_STEM_LETTERS] for topic in found if topic not in common_words()) - _PLACEHOLDERS
