"""VADER, with technical words neutralised and its time kept linear."""

from __future__ import annotations

from functools import cache, lru_cache
from string import punctuation
from typing import Any

from emotional_recap.affect.words import technical_words

# VADER's time grows with the square of the length of what it is given.
_WORDS_AT_ONCE = 40


def extremes(normalised: str) -> tuple[float, float]:
    """The lowest and the highest compound score over the stretches of a text; 0 where there is none."""
    words = normalised.split()
    stretches = [words[start : start + _WORDS_AT_ONCE] for start in range(0, len(words), _WORDS_AT_ONCE)]
    scoring = [" ".join(each) for each in stretches if any(map(_may_score, each))]
    scores = [0.0, *(_analyser().polarity_scores(stretch)["compound"] for stretch in scoring)]
    return min(scores), max(scores)


@lru_cache(maxsize=20_000)
def _may_score(word: str) -> bool:
    """Most messages hold no word or emoji that VADER knows, and so score 0."""
    return not word.isascii() or word.lower() in lexicon() or word.lower().strip(punctuation) in lexicon()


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
