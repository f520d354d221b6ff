"""Which words carried a message's feeling: those without which the model is less sure of it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from emotional_recap.affect import heads
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.model import Polarity
from emotional_recap.affect.words import NEGATORS, feeling_words

_MOST_CANDIDATES = 6
_CONTEXT_WORDS = 12
_LEAST_DROP = 0.25  # in log odds


def carriers(
    model: ToneModel, texts: Sequence[str], polarities: Sequence[Polarity], chances: heads.Floats
) -> list[tuple[str, ...]]:
    """For each normalised text, words from our feeling vocabulary, strongest first. `chances` are its polarity's."""
    trials = [
        (index, label, with_word, without)
        for index, (text, polarity) in enumerate(zip(texts, polarities, strict=True))
        if polarity in ("negative", "positive")
        for label, (with_word, without) in _candidates(text.split(), polarity).items()
    ]
    passages = sorted({passage for trial in trials for passage in trial[2:]}.difference(texts))
    sure = np.vstack([chances, heads.beliefs(model.logits(passages)).polarity])
    sure = sure.clip(1e-6, 1 - 1e-6)
    odds = dict(zip([*texts, *passages], np.log(sure / (1 - sure)), strict=True))
    drops: list[dict[str, float]] = [{} for _ in texts]
    for index, label, with_word, without in trials:
        drops[index][label] = (odds[with_word] - odds[without])[heads.POLARITIES.index(polarities[index])]
    return [
        tuple(label for label in sorted(by_word, key=lambda key: -by_word[key]) if by_word[label] >= _LEAST_DROP)
        for by_word in drops
    ]


def _candidates(tokens: list[str], polarity: Polarity) -> dict[str, tuple[str, str]]:
    """Each feeling word that fits the polarity, with the passage around it and the same passage without it."""
    words = [token.strip(".,;:!?*_()-").lower() for token in tokens]
    found: dict[str, tuple[str, str]] = {}
    for at, word in enumerate(words):
        if word not in feeling_words() or len(found) == _MOST_CANDIDATES:
            continue
        negated = any(before.lower() in NEGATORS for before in tokens[max(at - 2, 0) : at])
        if (feeling_words()[word][0] == polarity) != negated:
            before, after = tokens[max(at - _CONTEXT_WORDS, 0) : at], tokens[at + 1 : at + 1 + _CONTEXT_WORDS]
            passages = " ".join([*before, tokens[at], *after]), " ".join([*before, *after])
            found.setdefault(f"not {word}" if negated else word, passages)
    return found
