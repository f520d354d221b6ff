"""What each head is asked to say about each example, and how far it is from that."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from emotional_recap.affect import heads
from emotional_recap.affect.model import EMOTIONS, MOVES
from lab.example import Example

_POLARITY_OF = {
    register: slice(start, start + len(heads.POLARITIES))
    for register, start in zip(heads.REGISTERS, range(heads.POLARITY.start, heads.POLARITY.stop, 3), strict=True)
}
_CHOICES = (heads.GATE, *_POLARITY_OF.values(), heads.TARGET, heads.MOVE)
_YES_OR_NO = (heads.PROMPT_EMOTIONS, heads.CASUAL_EMOTIONS, slice(heads.AROUSAL, heads.AROUSAL + 1))
_SMOOTHING = 0.02
_TEACHER_SHARE = 0.5
_TEACHER_TEMPERATURE = 1.3


def targets(example: Example) -> np.ndarray:
    """Two rows: the chance wanted of each output, and how much it counts."""
    wanted, weight = rows = np.zeros((2, heads.WIDTH), np.float32)

    def ask(head: slice, names: Sequence[str], label: str | None, importance: float) -> None:
        if label:
            wanted[head] = [(name == label) * (1 - _SMOOTHING) + _SMOOTHING / len(names) for name in names]
            weight[head] = importance

    ask(heads.GATE, heads.REGISTERS, example.register, 0.2)
    if example.holds_as_prompt:  # the corpus alone is too small to teach the prompt head every idiom
        ask(heads.PROMPT_POLARITY, heads.POLARITIES, example.polarity, 0.3)
    ask(_POLARITY_OF[example.register], heads.POLARITIES, example.polarity, 1.0)
    ask(heads.TARGET, heads.TARGETS, example.target, 0.3)
    ask(heads.MOVE, MOVES, example.move, 1.0)
    emotions = heads.CASUAL_EMOTIONS if example.register == "casual" else heads.PROMPT_EMOTIONS
    if example.emotions is not None and (example.register == "casual" or example.polarity != "neutral"):
        wanted[emotions], weight[emotions] = (
            [name in example.emotions for name in EMOTIONS],
            0.4 if example.register == "casual" else 0.7,
        )
    if example.arousal is not None:
        wanted[heads.AROUSAL], weight[heads.AROUSAL] = example.arousal, 1.0
    if example.taught is not None:
        if example.polarity is None and example.taught[heads.PROMPT_POLARITY].argmax() != heads.POLARITIES.index(
            "neutral"
        ):
            wanted[emotions], weight[emotions] = heads.sigmoid(example.taught[emotions]), 0.4
            wanted[heads.AROUSAL], weight[heads.AROUSAL] = heads.sigmoid(example.taught[heads.AROUSAL]), 1.0
        for head in (heads.PROMPT_POLARITY, heads.MOVE):
            taught = heads.softmax(example.taught[head] / _TEACHER_TEMPERATURE)
            share = _TEACHER_SHARE if weight[head.start] == 1 else 1.0
            wanted[head] += share * (taught - wanted[head])
            weight[head] = 1.0 if example.register == "prompt" else 0.5
    return rows


def total_loss(logits: torch.Tensor, batch_targets: torch.Tensor) -> torch.Tensor:
    wanted, weight = batch_targets.unbind(1)
    choices = (-weight[:, head] * wanted[:, head] * logits[:, head].log_softmax(1) for head in _CHOICES)
    answers = (
        weight[:, head]
        * functional.binary_cross_entropy_with_logits(logits[:, head], wanted[:, head], reduction="none")
        for head in _YES_OR_NO
    )
    return torch.cat([*choices, *answers], 1).sum()
