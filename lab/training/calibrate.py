"""Fit a trained model to real traffic, on the dev splits alone."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from emotional_recap.affect import heads, interpret
from emotional_recap.affect.model import Calibration, ToneModel
from emotional_recap.affect.text import normalise
from lab import metrics, public
from lab.corpus import settled
from lab.example import Example

# Nearly everything the product reads is a prompt, so a text in doubt is read as one.
PROMPT_ODDS = 2.0
# Calling a plain message tense is the worse error. These are half of what we allow, as new writers will be harder.
_FALSE_SHARE = {"light": 0.015, "full": 0.01}
_MOST_LEAN = 1.2  # beyond it, a verdict would rest on a chance of well under one in four
_NO_LEAN = np.zeros((3, 3), np.float32)


@dataclass(frozen=True)
class Adjustment:
    """The model's outputs become `scale * output + shift`."""

    scale: np.ndarray
    shift: np.ndarray
    calibration: Calibration


def calibrate(model: ToneModel, public_sets: Path) -> Adjustment:
    prompts, casual = settled.examples("dev"), public.examples(public_sets, "goemotions", "dev")
    prompt_logits, casual_logits = (model.logits([normalise(each.text) for each in part]) for part in (prompts, casual))
    scale, shift = _to_real_traffic(prompt_logits, prompts)
    lean = _NO_LEAN.copy()
    lean[0] = _prompt_lean(prompt_logits * scale + shift, prompts, _FALSE_SHARE[model.name])
    lean[2], floors = _emotion_settings(casual_logits * scale + shift, casual, lean)
    return Adjustment(scale, shift, Calibration(lean, floors))


def verdicts(logits: np.ndarray, lean: np.ndarray) -> list[str]:
    return [heads.POLARITIES[index] for index in heads.beliefs(logits, lean).verdict.argmax(axis=1)]


def _to_real_traffic(logits: np.ndarray, examples: list[Example]) -> tuple[np.ndarray, np.ndarray]:
    """A temperature and two offsets for the prompt head, by likelihood with nine messages in ten plain."""
    truth = [each.polarity for each in examples]
    labels, weights = [heads.POLARITIES.index(name) for name in truth], metrics.traffic_weights(truth)

    def adjustment(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        scale, shift = np.ones(heads.WIDTH, np.float32), np.zeros(heads.WIDTH, np.float32)
        scale[heads.PROMPT_POLARITY], shift[heads.PROMPT_POLARITY], shift[0] = (
            values[0],
            (values[1], 0, values[2]),
            PROMPT_ODDS,
        )
        return scale, shift

    def loss(values: np.ndarray) -> float:
        scale, shift = adjustment(values)
        chances = heads.beliefs(logits * scale + shift, _NO_LEAN).polarity
        return float(-weights @ np.log(chances[range(len(labels)), labels] + 1e-9))

    return adjustment(minimize(loss, [1.0, -1.0, -1.0], method="Powell").x)


def _prompt_lean(logits: np.ndarray, examples: list[Example], false_share: float) -> np.ndarray:
    """For each charged class, the greatest lean at which no more than that share of plain prompts is called so."""
    plain = logits[[each.polarity == "neutral" for each in examples]]
    lean = np.zeros(3, np.float32)
    for name in ("negative", "positive"):
        column = heads.POLARITIES.index(name)
        for value in np.arange(_MOST_LEAN, -1, -0.1):
            trial = _NO_LEAN.copy()
            lean[column] = trial[0, column] = value
            if verdicts(plain, trial).count(name) <= false_share * len(plain):
                break
    return lean


def _emotion_settings(logits: np.ndarray, examples: list[Example], lean: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The lean of the casual head and each emotion's floor, by coordinate search on Ekman macro-F1."""
    truth = [interpret.ekman(each.emotions or ()) for each in examples]
    emotions = heads.beliefs(logits, lean).emotions

    def score(polarities: list[str], floors: np.ndarray) -> float:
        read = [interpret.ekman(interpret.emotions(*each, floors)) for each in zip(polarities, emotions, strict=True)]
        return metrics.label_f1(truth, read, metrics.EKMAN)

    def leaning(casual: tuple[float, float, float]) -> list[str]:
        return verdicts(logits, np.vstack([lean[:2], casual]).astype(np.float32))

    floors = np.full(len(heads.EMOTIONS), 0.4, np.float32)
    options = [(negative, 0.0, positive) for negative, positive in itertools.product((0, 0.4, 0.8), (0, 0.4))]
    casual = max(options, key=lambda option: score(leaning(option), floors))
    polarities = leaning(casual)
    for name in ("surprise", "anger", "disgust", "fear", "sadness"):
        is_it = np.array(heads.EMOTIONS) == name
        trials = [np.where(is_it, floor, floors).astype(np.float32) for floor in (0.4, 0.35, 0.3, 0.25, 0.5)]
        floors = max(trials, key=lambda trial: score(polarities, trial))
    return np.array(casual, np.float32), floors
