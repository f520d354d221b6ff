"""The trained reader. Its scores say how a passage is worded, never how much danger there is, and stay in here.

It blends weights on hashed runs of words with small recurrent networks over word vectors.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from emotional_recap.core.bundle import REFERENCE
from emotional_recap.privacy.distress.wording import unstretched

WEIGHTS = REFERENCE / "weights" / "distress.npz"
BUCKETS = 1 << 17
UNKNOWN, EDGE = 0, 1
VECTOR_STEP = 1 / 8

_BATCH = 128

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


def rows_of(words: Sequence[str], vocabulary: Mapping[str, int]) -> list[int]:
    return [EDGE, *[vocabulary.get(word) or vocabulary.get(unstretched(word), UNKNOWN) for word in words], EDGE]


def features(passages: Sequence[list[int]]) -> tuple[Integers, Integers]:
    """The buckets of every word, pair, triple and pair with a gap, and the passage that each belongs to."""
    rows = np.array([row for passage in passages for row in passage], dtype=np.int64)
    owners = np.repeat(np.arange(len(passages)), [len(passage) for passage in passages])
    buckets, owned_by = [], []
    for kind, offsets in enumerate([(0,), (0, 1), (0, 1, 2), (0, 2), (0, 3)], start=1):
        count = max(len(rows) - offsets[-1], 0)
        mixed = np.full(count, kind, dtype=np.int64)
        for offset in offsets:
            mixed = (mixed * 1_000_003 + rows[offset : offset + count]) * 48_271 % 67_108_859
        within_one = owners[:count] == owners[offsets[-1] :]
        buckets.append(mixed[within_one] % BUCKETS)
        owned_by.append(owners[:count][within_one])
    return np.concatenate(buckets), np.concatenate(owned_by)


class Reader:
    def __init__(self, weights: Mapping[str, NDArray[np.generic]]) -> None:
        spellings = weights["spellings"].tobytes().decode().split()
        self._vocabulary: dict[str, int] = dict(zip(spellings, weights["rows"].tolist(), strict=True))
        self._vectors = weights["vectors"]
        self._weights = {name: array.astype(np.float32) for name, array in weights.items() if array.dtype == np.float16}

    def notices(self, passages: Sequence[Sequence[str]]) -> list[bool]:
        return [bool(score > self._weights["threshold"]) for score in self.scores(passages)]

    def scores(self, passages: Sequence[Sequence[str]]) -> Floats:
        encoded = [rows_of(words, self._vocabulary) for words in passages]
        buckets, owners = features(encoded)
        totals = np.bincount(owners, self._weights["pairs"][buckets], len(encoded))
        glance = totals / np.sqrt([len(rows) for rows in encoded]) + self._weights["pairs_bias"]
        # The networks cost far more, so they skip what is clearly ordinary.
        doubtful = sorted(np.flatnonzero(glance > self._weights["floor"]), key=lambda index: -len(encoded[index]))
        scores = np.full(len(encoded), -np.inf, dtype=np.float32)
        share = self._weights["pairs_share"]
        for start in range(0, len(doubtful), _BATCH):
            batch = doubtful[start : start + _BATCH]
            scores[batch] = share * glance[batch] + (1 - share) * self._read([encoded[index] for index in batch])
        return scores

    def _read(self, longest_first: list[list[int]]) -> Floats:
        """The mean of several two-way GRUs. Weights are stacked by direction, then by network."""
        weights = self._weights
        directions, networks, width, _ = weights["verdict"].shape
        state = np.zeros((directions, networks, len(longest_first), width), dtype=np.float32)
        strongest = state - 1
        for step in range(len(longest_first[0])):
            unfinished = [rows for rows in longest_first if step < len(rows)]
            from_each_end = np.array([(rows[step], rows[-1 - step]) for rows in unfinished]).T
            words = self._vectors[from_each_end].astype(np.float32) * VECTOR_STEP
            state = state[:, :, : len(unfinished)]
            seen = words[:, None] @ weights["input"] + weights["input_bias"]
            held = state @ weights["state"] + weights["state_bias"]
            gates = _sigmoid(seen[..., : 2 * width] + held[..., : 2 * width])
            candidate = np.tanh(seen[..., 2 * width :] + gates[..., :width] * held[..., 2 * width :])
            state = candidate + gates[..., width:] * (state - candidate)
            strongest[:, :, : len(unfinished)] = np.maximum(strongest[:, :, : len(unfinished)], state)
        verdicts: Floats = (strongest @ weights["verdict"]).sum(axis=0).mean(axis=0)[:, 0] + weights["verdict_bias"]
        return verdicts


def _sigmoid(values: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return squashed


@cache
def shipped() -> Reader:
    with np.load(WEIGHTS) as stored:
        return Reader(dict(stored))
