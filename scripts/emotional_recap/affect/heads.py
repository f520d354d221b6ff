"""The outputs that both models share, and how they become probabilities.

"This is wrong" is a plain correction in a prompt and a rebuke in a code review. So each model has
a polarity head for each register it was trained on, and a gate that weighs them for each text.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

REGISTERS = ("prompt", "forum", "casual")
POLARITIES = ("negative", "neutral", "positive")
TARGETS = ("agent", "work", "self")

GATE = slice(0, 3)
POLARITY = slice(3, 12)  # register by polarity
PROMPT_POLARITY = slice(3, 6)
PROMPT_EMOTIONS = slice(12, 20)
CASUAL_EMOTIONS = slice(20, 28)
TARGET = slice(28, 31)
AROUSAL = 31
WIDTH = 32


@dataclass(frozen=True, slots=True)
class Calibration:
    """Set on held-out writers after training. `emotion_floors` are the probabilities at which each counts."""

    lean: Floats
    emotion_floors: Floats


class ToneModel(Protocol):
    """A trained model. The result for a text never depends on the texts beside it."""

    @property
    def calibration(self) -> Calibration: ...

    def logits(self, normalised: Sequence[str]) -> Floats:
        """One row per text, laid out as `heads` describes."""
        ...


@dataclass(frozen=True, slots=True)
class Beliefs:
    """One row per text. `polarity` is calibrated; `verdict` also weighs what each kind of mistake costs."""

    polarity: Floats
    verdict: Floats
    emotions: Floats
    target: Floats
    arousal: Floats


def beliefs(logits: Floats, lean: Floats) -> Beliefs:
    """`lean`, register by polarity, is what calibration adds to the logits to reach a verdict."""
    gate = softmax(logits[:, GATE])
    polarity = logits[:, POLARITY].reshape(-1, len(REGISTERS), len(POLARITIES))
    casual = gate[:, REGISTERS.index("casual"), None]
    return Beliefs(
        polarity=(gate[:, :, None] * softmax(polarity)).sum(axis=1),
        verdict=(gate[:, :, None] * softmax(polarity + lean)).sum(axis=1),
        emotions=(1 - casual) * sigmoid(logits[:, PROMPT_EMOTIONS]) + casual * sigmoid(logits[:, CASUAL_EMOTIONS]),
        target=softmax(logits[:, TARGET]),
        arousal=sigmoid(logits[:, AROUSAL]),
    )


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)
