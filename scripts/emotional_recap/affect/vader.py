"""VADER, with technical words neutralised and its time kept linear."""

from __future__ import annotations

from functools import cache
from typing import Any

from emotional_recap.affect.words import technical_words

# VADER's time grows with the square of the length of what it is given.
_WORDS_AT_ONCE = 40


def extremes(normalised: str) -> tuple[float, float]:
    """The lowest and the highest compound score over the stretches of a text; 0 where there is none."""
    words = normalised.split()
    stretches = [" ".join(words[start : start + _WORDS_AT_ONCE]) for start in range(0, len(words), _WORDS_AT_ONCE)]
    scores = [0.0, *(_analyser().polarity_scores(stretch)["compound"] for stretch in stretches)]
    return min(scores), max(scores)


def lexicon() -> dict[str, float]:
    scores: dict[str, float] = _analyser().lexicon
    return scores


@cache
def _analyser() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer()
    for word in technical_words():
        analyser.lexicon.pop(word, None)
    return analyser
