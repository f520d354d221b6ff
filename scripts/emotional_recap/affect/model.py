"""What is read in one message, and the interface of the readers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from emotional_recap.core.errors import RecapError
from emotional_recap.core.progress import Progress, silent

Polarity = Literal["negative", "neutral", "positive", "unscored"]
Quadrant = Literal["energised", "strained", "drained", "contented"]
QUADRANTS: tuple[Quadrant, ...] = ("energised", "strained", "drained", "contented")
Move = Literal["next", "fault", "again", "correct", "works"]
MOVES: tuple[Move, ...] = ("next", "fault", "again", "correct", "works")
EMOTIONS = ("joy", "trust", "fear", "surprise", "sadness", "disgust", "anger", "anticipation")

TURNS_BEFORE = 2


@dataclass(frozen=True, slots=True)
class Turn:
    """A message, and what the person typed earlier in its conversation, oldest first. The last TURNS_BEFORE count."""

    text: str
    before: tuple[str, ...] = ()


def turns_of(texts: Sequence[str]) -> list[Turn]:
    """For the messages of one conversation, in order."""
    return [Turn(text, tuple(texts[max(index - TURNS_BEFORE, 0) : index])) for index, text in enumerate(texts)]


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
    move: Move | None = None  # None if unscored, or read before there were moves
    language: str | None = None  # an ISO 639-1 code, where it is known

    @property
    def is_charged(self) -> bool:
        return self.polarity in ("negative", "positive")

    @property
    def pushes_back(self) -> bool:
        return self.move in ("again", "correct")


class Reader(Protocol):
    """A reading depends on its turn alone, never on the turns beside it."""

    name: str

    @property
    def edition(self) -> str:
        """Readings can be compared only if this is the same."""
        ...

    def read(self, turns: Sequence[Turn], progress: Progress = silent) -> list[Reading]:
        """One reading for each turn. Raises ReaderFailed if the reader cannot be loaded."""
        ...


class ReaderFailed(RecapError):
    """The message gives the cause and the remedy, and reads well after "Using the light reader: "."""
