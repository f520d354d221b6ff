"""How near two English words are in meaning, from the table that lab/memo_vectors.py makes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from emotional_recap.core.bundle import REFERENCE

TABLE = REFERENCE / "memo-meanings.npz"
_COMMON_RANK, _UNKNOWN_RANK = 10, 3000
Vectors = NDArray[np.float64]


def vectors(digests: Sequence[int]) -> Vectors:
    """A row of length 1 for the digest of each root, or of zeros where the table lacks it."""
    rows, table = _table()
    return unit(table[[rows.get(digest, -1) for digest in digests]].astype(np.float64))


def rarity(digests: Sequence[int]) -> Vectors:
    """From 0 to 1. The table is in order of frequency, and a word that it lacks counts as fairly rare."""
    rows, _ = _table()
    ranks = np.array([rows.get(digest, _UNKNOWN_RANK) for digest in digests])
    return np.asarray(np.log1p(ranks / _COMMON_RANK) / np.log1p(len(rows) / _COMMON_RANK))


def unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9))


@cache
def _table() -> tuple[dict[int, int], NDArray[np.int8]]:
    with np.load(TABLE) as stored:
        rows = {digest: row for row, digest in enumerate(stored["digests"].tolist())}
        return rows, np.pad(stored["vectors"], ((0, 1), (0, 0)))
