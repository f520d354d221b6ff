"""The light model: linear, shipped in the bundle, nothing to download."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from emotional_recap.affect import heads
from emotional_recap.affect.features import features
from emotional_recap.affect.heads import Calibration, Floats
from emotional_recap.core.bundle import REFERENCE

WEIGHTS = REFERENCE / "weights" / "light.npz"


class LightModel:
    """The weights are loaded on first use, as a run with no new message needs only the edition."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._path = weights

    @cached_property
    def _stored(self) -> dict[str, Any]:
        with np.load(self._path) as stored:
            arrays = dict(stored)
        # Whole numbers of `step`. A row for each output compresses best; a row for each bucket reads fastest.
        return {**arrays, "levels": np.ascontiguousarray(arrays["levels"].T)}

    @property
    def calibration(self) -> Calibration:
        return Calibration(self._stored["lean"], self._stored["emotion_floors"])

    def logits(self, normalised: Sequence[str]) -> Floats:
        rows = np.empty((len(normalised), heads.WIDTH), np.float32)
        if normalised:
            levels, found = self._stored["levels"], features(normalised)
            for row, (start, end) in zip(rows, pairwise(found.starts.tolist()), strict=True):
                row[:] = found.values[start:end] @ levels.take(found.buckets[start:end], axis=0).astype(np.float32)
        scaled: Floats = rows * self._stored["step"] + self._stored["offset"]
        return scaled
