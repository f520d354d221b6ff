"""A labelled text, from any source. None means that the source has no such label."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from emotional_recap.affect.heads import Floats
from emotional_recap.affect.model import Turn

Split = Literal["train", "dev", "test"]


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    register: str
    polarity: str | None
    emotions: tuple[str, ...] | None = None
    target: str | None = None
    arousal: float | None = None
    move: str | None = None
    before: tuple[str, ...] = ()
    author: str = ""
    language: str = "en"
    part: str = ""
    holds_as_prompt: bool = False  # its polarity would be the same by the corpus guide
    taught: Floats | None = None  # a larger model's logits for the text

    @property
    def turn(self) -> Turn:
        return Turn(self.text, self.before)

    @property
    def is_routine(self) -> bool:
        return self.polarity == "neutral" and self.move == "next"
