"""Which language some words in the Latin script are spelled like: a linear model on hashed runs of letters."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from zlib import crc32

import numpy as np

from emotional_recap.affect.heads import Floats, softmax
from emotional_recap.core.bundle import REFERENCE

WEIGHTS = REFERENCE / "weights" / "spelling.npy"
LANGUAGES = ("en", "de", "es", "fr", "pt", "other")
BUCKETS = 2**15
STEP = 0.05  # the weights are whole numbers of this

# An English prompt has a few names and typos, and any other has a good deal of English jargon.
_ODD_WORDS, _JARGON = 0.06, 0.3
_ENGLISH_ODDS = 2.0  # in logs, before any word is seen


def buckets(word: str) -> list[int]:
    padded = f"<{word[:30]}>"
    runs = {padded[at : at + size] for size in (1, 2, 3, 4, len(padded)) for at in range(len(padded) - size + 1)}
    return sorted(crc32(run.encode()) % BUCKETS for run in runs)


def weigh(words: Sequence[str]) -> tuple[float, str]:
    """The log odds that they are not English, and the likeliest of the other LANGUAGES."""
    english, *others = map(sum, zip(*map(_evidence, dict.fromkeys(words)), strict=True))
    return max(others) - english - _ENGLISH_ODDS, LANGUAGES[1 + others.index(max(others))]


@lru_cache(maxsize=20_000)
def _evidence(word: str) -> list[float]:
    """The log likelihood of the word in a message of each language."""
    chances = softmax(_weights()[buckets(word)].sum(axis=0))
    mixed = (1 - _JARGON - _ODD_WORDS) * chances + _JARGON * chances[0] + _ODD_WORDS / len(LANGUAGES)
    mixed[0] = (1 - _ODD_WORDS) * chances[0] + _ODD_WORDS / len(LANGUAGES)
    logs: list[float] = np.log(mixed).tolist()
    return logs


@cache
def _weights() -> Floats:
    return np.asarray(np.load(WEIGHTS) * STEP, np.float32)
