"""The figures by which a reader is judged."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from emotional_recap.affect.heads import POLARITIES

EKMAN = ("anger", "disgust", "fear", "happiness", "sadness", "surprise")
# Shares of negative, neutral and positive messages in real prompts.
REAL_TRAFFIC = np.array([0.055, 0.91, 0.035])


@dataclass(frozen=True)
class PolarityScores:
    macro_f1: float
    plain_as_tense: float
    plain_as_pleased: float
    tense_found: float
    pleased_found: float

    def __str__(self) -> str:
        return (
            f"F1 {self.macro_f1:.3f}, plain as tense {self.plain_as_tense:.1%} or pleased {self.plain_as_pleased:.1%}, "
            f"found {self.tense_found:.1%} of tense and {self.pleased_found:.1%} of pleased"
        )


def polarity_scores(truth: Sequence[str | None], read: Sequence[str]) -> PolarityScores:
    """A text left unscored counts as a miss."""
    wanted, got = np.array(truth), np.array(read)

    def share(of: str, called: str) -> float:
        return float(np.mean(got[wanted == of] == called))

    return PolarityScores(
        float(np.mean([f1(wanted == name, got == name) for name in POLARITIES])),
        share("neutral", "negative"),
        share("neutral", "positive"),
        share("negative", "negative"),
        share("positive", "positive"),
    )


def f1(wanted: np.ndarray, got: np.ndarray) -> float:
    return float(2 * (wanted & got).sum() / max(wanted.sum() + got.sum(), 1))


def label_f1(truth: Sequence[Collection[str]], read: Sequence[Collection[str]], names: Sequence[str]) -> float:
    """Macro-F1 where a text can have several labels, or none."""
    return float(
        np.mean([f1(*(np.array([name in each for each in side]) for side in (truth, read))) for name in names])
    )


def traffic_weights(truth: Sequence[str | None]) -> np.ndarray:
    """Weights that make a sample look like real traffic. They sum to one."""
    labels = np.array([POLARITIES.index(each) for each in truth])
    return (REAL_TRAFFIC / np.bincount(labels, minlength=3))[labels]


def valence_error(truth: Sequence[str | None], valences: Sequence[float]) -> float:
    """In ten bands of valence, how far the mean valence is from the mean of the labels (-1, 0, 1), in real traffic."""
    signs = np.array([POLARITIES.index(each) - 1 for each in truth])
    bands = np.clip((np.array(valences) + 1) * 5, 0, 9).astype(int)
    return float(np.abs(np.bincount(bands, traffic_weights(truth) * (np.array(valences) - signs))).sum())
