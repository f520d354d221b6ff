"""The full model: the encoder and the light model together. It needs the `full` extra."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from emotional_recap.affect import heads
from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.heads import Calibration, Floats
from emotional_recap.affect.light import LightModel
from emotional_recap.core.bundle import REFERENCE

ADAPTER = REFERENCE / "weights" / "adapter.safetensors"

# The two make different mistakes, so a blend reads better than either.
LIGHT_SHARE = 0.3
# The encoder is not asked about a prompt that the light model is this sure is plain.
SURELY_PLAIN = 0.98
_PLAIN = heads.POLARITIES.index("neutral")


class FullModel:
    def __init__(self, base_folder: Path, adapter: Path = ADAPTER, surely_plain: float = SURELY_PLAIN) -> None:
        trained = load_file(adapter)
        self._light, self._encoder, self._surely_plain = LightModel(), Encoder(base_folder, trained), surely_plain
        self._scale, self._shift = trained["scale"], trained["shift"]
        self.calibration = Calibration(trained["lean"], trained["emotion_floors"])

    def logits(self, normalised: Sequence[str]) -> Floats:
        rows = self._light.logits(normalised)
        as_prompt = heads.softmax(rows[:, heads.GATE])[:, 0] * heads.softmax(rows[:, heads.PROMPT_POLARITY])[:, _PLAIN]
        doubtful = np.flatnonzero(as_prompt < self._surely_plain)
        blended = self._encoder.logits([normalised[index] for index in doubtful.tolist()])
        blended[:, heads.POLARITY] += LIGHT_SHARE * (rows[doubtful] - blended)[:, heads.POLARITY]
        rows[doubtful] = blended * self._scale + self._shift
        return rows
