"""What fits a trained model to real prompts, at their natural rates, and turns its chances into verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from emotional_recap.affect.heads import Floats, ToneModel
from emotional_recap.affect.model import Move, Polarity


class Bars(msgspec.Struct, frozen=True):
    """The chance at which each verdict is given. Below them all, a message is plain and `next`."""

    tense: float
    pleased: float
    pushing_back: float
    works: float
    fault: float

    def polarity(self, chances: Sequence[float]) -> Polarity:
        tense, _, pleased = chances
        if tense >= self.tense and tense >= pleased:
            return "negative"
        return "positive" if pleased >= self.pleased else "neutral"

    def move(self, chances: Sequence[float]) -> Move:
        _, fault, again, correct, works = chances
        if again + correct >= self.pushing_back:
            return "again" if again >= correct else "correct"
        if works >= self.works:
            return "works"
        return "fault" if fault >= self.fault else "next"


class Calibration(msgspec.Struct, frozen=True):
    """The model's outputs become `scale * output + shift`. `context` is signs by moves."""

    bars: Bars
    scale: list[float]
    shift: list[float]
    context: list[list[float]]


@dataclass(frozen=True, slots=True)
class CalibratedModel:
    model: ToneModel
    calibration: Calibration

    def logits(self, normalised: Sequence[str]) -> Floats:
        return np.asarray(self.model.logits(normalised) * self.calibration.scale + self.calibration.shift, np.float32)
