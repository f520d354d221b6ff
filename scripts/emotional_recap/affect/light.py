"""The light model: linear, shipped in the bundle, nothing to download."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from emotional_recap.affect import heads
from emotional_recap.affect.edition import edition_of
from emotional_recap.affect.features import features
from emotional_recap.affect.heads import Floats
from emotional_recap.affect.model import Calibration
from emotional_recap.core.bundle import REFERENCE

WEIGHTS = REFERENCE / "weights" / "light.npz"


class LightModel:
    name = "light"

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.edition = edition_of(self.name, weights)
        with np.load(weights) as stored:
            # Whole numbers of `step`, one row per output: that order compresses best.
            self._levels = stored["levels"]
            self._step, self._offset = stored["step"], stored["offset"]
            self.calibration = Calibration(stored["lean"], stored["emotion_floors"])

    def logits(self, normalised: Sequence[str]) -> Floats:
        rows = np.empty((len(normalised), heads.WIDTH), np.float32)
        for row, text in zip(rows, normalised, strict=True):
            found = features(text)
            buckets = sorted(found)  # a fixed order gives the same sum in every run
            row[:] = self._levels[:, buckets] @ np.array([found[bucket] for bucket in buckets])
        scaled: Floats = rows * self._step + self._offset
        return scaled
