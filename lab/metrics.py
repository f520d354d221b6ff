"""The figures by which a reader is judged."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from emotional_recap.affect.heads import POLARITIES
from emotional_recap.affect.model import Reading
from lab.example import Example

EKMAN = ("anger", "disgust", "fear", "happiness", "sadness", "surprise")


class Score(NamedTuple):
    precision: float
    recall: float

    def __str__(self) -> str:
        return f"{self.precision:.2f}, {self.recall:.2f}"


@dataclass(frozen=True)
class Verdict:
    """It is given when the field, of a reading or of an example, holds one of the labels."""

    name: str
    field: str
    labels: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def holds(self, labelled: Sequence[Example] | Sequence[Reading]) -> np.ndarray:
        return np.array([getattr(one, self.field) in self.labels for one in labelled], bool)

    def is_known(self, examples: Sequence[Example]) -> np.ndarray:
        return np.array([getattr(example, self.field) is not None for example in examples], bool)

    def score(self, examples: Sequence[Example], readings: Sequence[Reading]) -> Score:
        """A message left unscored counts as a miss."""
        return score(self.holds(examples), self.holds(readings), self.is_known(examples))


VERDICTS = (
    Verdict("tense", "polarity", ("negative",)),
    Verdict("pleased", "polarity", ("positive",)),
    Verdict("pushing_back", "move", ("again", "correct")),
    Verdict("works", "move", ("works",)),
    Verdict("fault", "move", ("fault",)),
)


def score(wanted: np.ndarray, given: np.ndarray, weights: np.ndarray) -> Score:
    right = float(weights[wanted & given].sum())
    return Score(right / max(weights[given].sum(), 1e-9), right / max(weights[wanted].sum(), 1e-9))


def polarity_f1(truth: Sequence[str | None], read: Sequence[str]) -> float:
    return label_f1([[label] for label in truth], [[label] for label in read], POLARITIES)


def label_f1(truth: Sequence[Collection[str | None]], read: Sequence[Collection[str]], names: Sequence[str]) -> float:
    """Macro-F1 where a text can have several labels, or none."""
    scores = []
    for name in names:
        wanted, given = (np.array([name in labels for labels in side]) for side in (truth, read))
        scores.append(2 * (wanted & given).sum() / max(wanted.sum() + given.sum(), 1))
    return float(np.mean(scores))
