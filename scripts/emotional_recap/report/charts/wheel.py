"""Plutchik's eight emotions as petals whose area shows the count, and as a ranked list."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from emotional_recap.affect.heads import EMOTIONS

_CENTRE, _RIM = 170, 108
_HUES = {
    "joy": "energised",
    "anticipation": "energised",
    "trust": "contented",
    "surprise": "plain",
    "fear": "drained",
    "sadness": "drained",
    "disgust": "strained",
    "anger": "strained",
}


@dataclass(frozen=True, slots=True)
class Petal:
    name: str
    hue: str
    count: int
    share: str
    bar: float
    path: str
    dot: tuple[float, float, float]
    label: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Wheel:
    petals: list[Petal]
    ranked: list[Petal]


def wheel(emotions: Counter[str]) -> Wheel | None:
    if not emotions:
        return None
    petals = [_petal(index, name, emotions) for index, name in enumerate(EMOTIONS)]
    return Wheel(petals, sorted((each for each in petals if each.count), key=lambda each: -each.count))


def _petal(index: int, name: str, emotions: Counter[str]) -> Petal:
    def at(turn: float, radius: float) -> tuple[float, float]:
        angle = (index + turn) * math.pi / 4
        return round(_CENTRE + radius * math.sin(angle), 1), round(_CENTRE - radius * math.cos(angle), 1)

    strength = emotions[name] / max(emotions.values())
    radius = round(_RIM * math.sqrt(strength), 1)
    (x1, y1), (x2, y2) = at(-0.46, radius), at(0.46, radius)
    label_x, label_y = at(0, 148)
    return Petal(
        name=name,
        hue=_HUES[name],
        count=emotions[name],
        share=f"{emotions[name] / emotions.total():.0%}",
        bar=round(100 * strength, 1),
        path=f"M{_CENTRE} {_CENTRE}L{x1} {y1}A{radius} {radius} 0 0 1 {x2} {y2}Z",
        dot=(*at(0, _RIM + 11), round(1 + 4.5 * math.sqrt(strength), 1)),
        # The two level labels would run off the sides, so they sit above their dots.
        label=(label_x, label_y + 4) if index % 4 != 2 else (at(0, 143)[0], label_y - 12),
    )
