"""The light model: a small convolutional network on numpy, shipped in the bundle.

The convolutions multiply whole numbers whose sums a float32 holds exactly. Otherwise the order in which they are
added, and so one text's result, would depend on the texts beside it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from emotional_recap.affect import features, heads, vader
from emotional_recap.affect.features import Word
from emotional_recap.affect.heads import Floats

DILATIONS = (1, 2, 3)
LARGEST_STATE = 6.0
_STATE_STEP = np.float32(LARGEST_STATE / 255)
_WORDS_AT_ONCE = 500


class LightModel:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._weights = dict(weights)
        piece_rows = {hashed: row for row, hashed in enumerate(self._weights["piece_hashes"].tolist())}
        self._pieces = lru_cache(maxsize=20_000)(partial(features.pieces, rows=piece_rows))
        self._filters = [self._weights[f"filter{layer}"].T.astype(np.float32) for layer in range(len(DILATIONS))]

    def logits(self, normalised: Sequence[str]) -> Floats:
        if not normalised:
            return np.empty((0, heads.WIDTH), np.float32)
        numbers: dict[Word, int] = {}
        texts = [[numbers.setdefault(word, len(numbers)) for word in features.words(text)] for text in normalised]
        vectors = self._vectors(list(numbers))
        pooled = np.vstack([self._pooled(vectors, batch) for batch in _batches(texts)])
        summary = np.hstack([pooled, [vader.extremes(text) for text in normalised]])
        hidden = np.maximum(summary @ self._weights["hidden.weight"].T + self._weights["hidden.bias"], 0)
        return np.asarray(hidden @ self._weights["head.weight"].T + self._weights["head.bias"], np.float32)

    def _vectors(self, words: list[Word]) -> Floats:
        pieces = list(map(self._pieces, words))
        counts = np.array(list(map(len, pieces)))
        spelling = np.add.reduceat(self._rows("pieces", list(chain(*pieces))), counts.cumsum() - counts)
        traits = self._rows("traits", list(map(features.traits, words))).sum(axis=1)
        return _whole(spelling / counts[:, None].astype(np.float32) + traits)

    def _rows(self, table: str, rows: Sequence[Any]) -> Floats:
        index = np.array(rows)
        return np.asarray(self._weights[table][index] * self._weights[f"{table}.step"][index][..., None], np.float32)

    def _pooled(self, vectors: Floats, texts: list[list[int]]) -> Floats:
        """Texts lie end to end, and a word's neighbour beyond its own text is a row of zeros."""
        lengths = np.array(list(map(len, texts)))
        starts, everywhere = lengths.cumsum() - lengths, np.arange(lengths.sum())
        behind = everywhere - starts.repeat(lengths)
        ahead = lengths.repeat(lengths) - behind - 1
        states = np.zeros((len(everywhere) + 1, vectors.shape[1]), np.float32)
        states[:-1] = vectors[list(chain(*texts))]
        for layer, reach in enumerate(DILATIONS):
            left = np.where(behind >= reach, everywhere - reach, -1)
            right = np.where(ahead >= reach, everywhere + reach, -1)
            windows = states.take(np.stack([left, everywhere, right], axis=1), axis=0).reshape(len(everywhere), -1)
            found = windows @ self._filters[layer]
            found *= self._weights[f"filter{layer}.step"]
            found += self._weights[f"filter{layer}.bias"] / _STATE_STEP
            states[:-1] += np.rint(found.clip(0, None, out=found), out=found)
            np.minimum(states, 255, out=states)
        by_text = np.split(states[:-1], starts[1:])
        highest, sums = [text.max(axis=0) for text in by_text], [text.sum(axis=0) for text in by_text]
        return np.asarray(np.hstack([highest, np.divide(sums, lengths[:, None]), states[starts]]) * _STATE_STEP)


def _whole(states: Floats) -> Floats:
    return np.asarray(np.rint(states / _STATE_STEP).clip(-255, 255), np.float32)


def _batches(texts: list[list[int]]) -> Iterator[list[list[int]]]:
    """Small enough to stay in the processor's cache."""
    batch: list[list[int]] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += len(text)
        if size >= _WORDS_AT_ONCE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
