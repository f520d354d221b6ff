"""Russell's circumplex: valence across, arousal up, and the plain messages as one disc in the middle."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from emotional_recap.affect.model import QUADRANTS, Quadrant, Reading
from emotional_recap.patterns.aggregates import Aggregates
from emotional_recap.patterns.model import Entry

_CENTRE = 170
_LEAST_DOTS, _MOST_DOTS = 15, 150
_CELL = 22
_SIGNS = {"energised": (1, -1), "strained": (-1, -1), "drained": (-1, 1), "contented": (1, 1)}
_MEANINGS = {
    "energised": "pleased and stirred",
    "strained": "tense and stirred",
    "drained": "tense and quiet",
    "contented": "pleased and quiet",
}


@dataclass(frozen=True, slots=True)
class Dot:
    x: float
    y: float
    radius: float
    quadrant: str


@dataclass(frozen=True, slots=True)
class Corner:
    quadrant: str
    meaning: str
    count: int
    x: int
    y: int
    label_x: int
    label_y: int
    anchor: str


@dataclass(frozen=True, slots=True)
class AffectMap:
    dots: list[Dot]
    corners: list[Corner]
    plain: str
    note: str
    is_binned: bool
    ascii: str


def affect_map(entries: Sequence[Entry], counts: Aggregates) -> AffectMap | None:
    charged = [(entry.reading.quadrant, entry.reading) for entry in entries if entry.reading.quadrant]
    if len(charged) < _LEAST_DOTS:
        return None
    if len(charged) > _MOST_DOTS:
        dots, note = _binned(charged), "Each circle gathers the messages near it; its area shows how many."
    else:
        dots, note = (
            _jittered(charged),
            "Each dot is a message, nudged a little so that fewer overlap. Longer ones are larger.",
        )
    corners = [_corner(quadrant, counts.quadrants[quadrant]) for quadrant in QUADRANTS]
    return AffectMap(dots, corners, f"{counts.total.plain:,}", note, len(charged) > _MOST_DOTS, _ascii(counts))


def _place(quadrant: Quadrant, reading: Reading) -> tuple[float, float]:
    """Clear of the axes and the middle disc, so that jitter never carries a dot into another quadrant."""
    across, up = _SIGNS[quadrant]
    return (
        _CENTRE + across * (50 + 94 * abs(reading.valence or 0)),
        _CENTRE + up * (22 + 210 * abs((reading.arousal or 0) - 0.5)),
    )


def _jittered(charged: list[tuple[Quadrant, Reading]]) -> list[Dot]:
    nudge = random.Random(0)
    dots: list[Dot] = []
    for quadrant, reading in charged:
        # Of a few nudges, the one with the most room.
        spots = [[round(each + nudge.uniform(-15, 15), 1) for each in _place(quadrant, reading)] for _ in range(6)]
        x, y = max(spots, key=lambda spot: min((math.dist(spot, (dot.x, dot.y)) for dot in dots), default=0))
        dots.append(Dot(x, y, round(min(2.5 + math.sqrt(reading.markers.words) / 2.5, 6.5), 1), quadrant))
    return dots


def _binned(charged: list[tuple[Quadrant, Reading]]) -> list[Dot]:
    def cell(position: float) -> float:
        return _CENTRE + ((position - _CENTRE) // _CELL + 0.5) * _CELL

    cells = Counter((*map(cell, _place(quadrant, reading)), quadrant) for quadrant, reading in charged)
    fullest = max(cells.values())
    return [
        Dot(float(x), float(y), round(max(1.5, _CELL / 2 * math.sqrt(count / fullest)), 1), str(quadrant))
        for (x, y, quadrant), count in cells.items()
    ]


def _corner(quadrant: Quadrant, count: int) -> Corner:
    across, up = _SIGNS[quadrant]
    return Corner(
        quadrant,
        _MEANINGS[quadrant],
        count,
        x=_CENTRE + 1 if across > 0 else 0,
        y=_CENTRE + 1 if up > 0 else 0,
        label_x=_CENTRE + across * 158,
        label_y=328 if up > 0 else 21,
        anchor="end" if across > 0 else "start",
    )


def _ascii(counts: Aggregates) -> str:
    def row(left: Quadrant, right: Quadrant) -> str:
        left_text, right_text = (f"{name} {counts.quadrants[name]:,}" for name in (left, right))
        return f"{'':6}{left_text:^19}|{right_text:^19}".rstrip()

    upright = f"{'':25}|"
    middle = f"( {counts.total.plain:,} plain )".center(39, "-")
    rows = [f"{'':22}stirred", upright, row("strained", "energised"), upright, f"tense {middle} pleased"]
    return "\n".join([*rows, upright, row("drained", "contented"), upright, f"{'':23}quiet"])
