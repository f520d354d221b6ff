"""The emotions of the chosen framework as petals whose area shows the count, and as a ranked list."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.affect.model import EMOTIONS, Reading
from emotional_recap.patterns.aggregates import Aggregates, grouped
from emotional_recap.patterns.analysis import Analysis
from emotional_recap.report import quotes
from emotional_recap.report.words import Words

_CENTRE, _RIM = 170, 108
_LEAST, _MOST_TRIED = 20, 4
_HUES = {
    **dict.fromkeys(("energised", "joy", "happiness", "anticipation"), "energised"),
    **dict.fromkeys(("contented", "trust"), "contented"),
    **dict.fromkeys(("drained", "fear", "sadness"), "drained"),
    **dict.fromkeys(("strained", "disgust", "anger"), "strained"),
    "surprise": "plain",
}
# Clockwise. The quadrants lie where the affect map has them.
_PETALS = {
    "plutchik": EMOTIONS,
    "ekman": ("happiness", "surprise", "fear", "sadness", "disgust", "anger"),
    "russell": ("energised", "contented", "drained", "strained"),
}


@dataclass(frozen=True, slots=True)
class Petal:
    name: str
    hue: str
    count: int
    bar: float
    example: str
    path: str
    dot: tuple[float, float, float]
    label: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Wheel:
    petals: list[Petal]
    ranked: list[Petal]
    regrouped: str


def wheel(analysis: Analysis, framework: str, words: Words) -> Wheel | None:
    drawn = "plutchik" if framework == "combined" else framework
    counts = _tallied(analysis.counts, drawn)
    if sum(bool(_leading(entry.reading, drawn)) for entry in analysis.entries if entry.reading.is_charged) < _LEAST:
        return None
    # The best are the highlights' own, so the next best are preferred.
    candidates = grouped(quotes.best_first(analysis.entries), lambda entry: _leading(entry.reading, drawn))
    examples = {
        name: next(filter(None, map(words.quote, entries[:_MOST_TRIED][::-1])), "")
        for name, entries in candidates.items()
        if name
    }
    petals = [_petal(name, _PETALS[drawn], counts, examples.get(name, "")) for name in _PETALS[drawn]]
    six = ", ".join(f"{name} {count:,}" for name, count in analysis.counts.ekman.most_common())
    regrouped = f"As Ekman's six: {six}." if framework == "combined" else ""
    return Wheel(petals, sorted((each for each in petals if each.count), key=lambda each: -each.count), regrouped)


def _tallied(counts: Aggregates, framework: str) -> Counter[str]:
    return {"plutchik": counts.emotions, "ekman": counts.ekman, "russell": counts.quadrants}[framework]


def _leading(reading: Reading, framework: str) -> str | None:
    labels = {"plutchik": reading.plutchik, "ekman": reading.ekman, "russell": (reading.quadrant,)}
    return next(iter(labels[framework]), None)


def _petal(name: str, names: Sequence[str], counts: Counter[str], example: str) -> Petal:
    middle = names.index(name) + (0.5 if len(names) == 4 else 0)

    def at(turn: float, radius: float) -> tuple[float, float]:
        angle = (middle + turn) * 2 * math.pi / len(names)
        return round(_CENTRE + radius * math.sin(angle), 1), round(_CENTRE - radius * math.cos(angle), 1)

    strength = counts[name] / max(counts.values())
    radius = round(_RIM * math.sqrt(strength), 1)
    (x1, y1), (x2, y2) = at(-0.46, radius), at(0.46, radius)
    label_x, label_y = at(0, 150)
    return Petal(
        name=name,
        hue=_HUES[name],
        count=counts[name],
        bar=round(100 * strength, 1),
        example=example,
        path=f"M{_CENTRE} {_CENTRE}L{x1} {y1}A{radius} {radius} 0 0 1 {x2} {y2}Z",
        dot=(*at(0, _RIM + 11), round(1 + 4.5 * math.sqrt(strength), 1)),
        # A level label would run off the side, so it sits above its dot.
        label=(label_x, label_y + 4) if label_y != _CENTRE else (at(0, 143)[0], label_y - 12),
    )
