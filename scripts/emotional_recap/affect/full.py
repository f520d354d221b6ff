"""The full model: the encoder and the light model together. It needs the `full` extra."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from emotional_recap.affect import heads
from emotional_recap.affect.heads import Floats, ToneModel
from emotional_recap.affect.model import MOVES

# The two make different mistakes, so a blend reads better than either.
_LIGHT_SHARE = 0.5
# The encoder is not asked about a prompt that the light model is this sure is plain, and a next step.
_SURELY_ROUTINE = 0.9


@dataclass(frozen=True, slots=True)
class FullModel:
    light: ToneModel
    encoder: ToneModel

    def logits(self, normalised: Sequence[str]) -> Floats:
        rows = self.light.logits(normalised)
        as_prompt = heads.softmax(rows[:, heads.GATE])[:, heads.REGISTERS.index("prompt")]
        plain = heads.softmax(rows[:, heads.PROMPT_POLARITY])[:, heads.POLARITIES.index("neutral")]
        next_step = heads.softmax(rows[:, heads.MOVE])[:, MOVES.index("next")]
        doubtful = np.flatnonzero(np.minimum(as_prompt * plain, next_step) < _SURELY_ROUTINE)
        encoded = self.encoder.logits([normalised[index] for index in doubtful.tolist()])
        rows[doubtful] = _LIGHT_SHARE * rows[doubtful] + (1 - _LIGHT_SHARE) * encoded
        return rows
