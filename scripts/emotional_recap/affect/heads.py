"""The outputs that all the models share, and how they become probabilities.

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
PROMPT_EMOTIONS = slice(12, 20)  # supposing that the text is charged
CASUAL_EMOTIONS = slice(20, 28)
TARGET = slice(28, 31)
AROUSAL = 31
MOVE = slice(32, 37)
WIDTH = 37


class ToneModel(Protocol):
    """A trained model. The result for a text never depends on the texts beside it."""

    def logits(self, normalised: Sequence[str]) -> Floats:
        """One row per text, laid out as above."""
        ...


@dataclass(frozen=True, slots=True)
class Beliefs:
    """One row per text. An emotion's chance allows for the polarity itself being wrong."""

    polarity: Floats
    emotions: Floats
    target: Floats
    arousal: Floats


def beliefs(logits: Floats) -> Beliefs:
    gate = softmax(logits[:, GATE])
    by_register = softmax(logits[:, POLARITY].reshape(-1, len(REGISTERS), len(POLARITIES)))
    polarity = (gate[:, :, None] * by_register).sum(axis=1)
    charged = np.delete(polarity, POLARITIES.index("neutral"), axis=1).max(axis=1, keepdims=True)
    casual = gate[:, REGISTERS.index("casual"), None]
    as_prompt, as_casual = charged * sigmoid(logits[:, PROMPT_EMOTIONS]), sigmoid(logits[:, CASUAL_EMOTIONS])
    return Beliefs(
        polarity=polarity,
        emotions=(1 - casual) * as_prompt + casual * as_casual,
        target=softmax(logits[:, TARGET]),
        arousal=sigmoid(logits[:, AROUSAL]),
    )


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), np.float32)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)
