"""A labelled text, from any source. None means that the source has no such label."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Split = Literal["train", "dev", "test"]


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    register: str
    polarity: str | None
    emotions: tuple[str, ...] | None = None
    target: str | None = None
    arousal: float | None = None
    part: str = ""
    holds_as_prompt: bool = False  # its polarity would be the same by the corpus guide
    importance: float = 1.0
