"""What is read in one message, and the interface of the readers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from emotional_recap.affect.heads import Floats

Polarity = Literal["negative", "neutral", "positive", "unscored"]
Quadrant = Literal["energised", "strained", "drained", "contented"]
QUADRANTS: tuple[Quadrant, ...] = ("energised", "strained", "drained", "contented")


@dataclass(frozen=True, slots=True)
class Markers:
    """Counts of words in our own lists, then length and readability."""

    first_person: int
    negative_emotion: int
    cognitive: int
    certainty: int
    social: int
    words: int
    sentences: int
    readability: float | None


@dataclass(frozen=True, slots=True)
class Reading:
    """An unscored reading has no valence or arousal, so that it cannot be averaged in as neutral."""

    polarity: Polarity
    valence: float | None
    arousal: float | None
    plutchik: tuple[str, ...]
    ekman: tuple[str, ...]
    quadrant: Quadrant | None
    dominant_tone: str
    target: str | None
    feeling_words: tuple[str, ...]
    markers: Markers

    @property
    def is_charged(self) -> bool:
        return self.polarity in ("negative", "positive")


@dataclass(frozen=True, slots=True)
class Calibration:
    """Set on held-out writers after training. `emotion_floors` are the probabilities at which each counts."""

    lean: Floats
    emotion_floors: Floats


class ToneModel(Protocol):
    """A trained model. The result for a text never depends on the texts beside it."""

    name: str
    edition: str  # readings can be compared only if this is the same

    @property
    def calibration(self) -> Calibration: ...

    def logits(self, normalised: Sequence[str]) -> Floats:
        """One row per text, laid out as `heads` describes."""
        ...
