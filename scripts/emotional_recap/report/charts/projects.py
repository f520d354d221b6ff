"""Each project's mean valence, as a bar to either side of zero. Sizes are percentages of the width."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from emotional_recap.patterns.aggregates import Tally
from emotional_recap.report import phrases, story

_MOST_BARS = 12
# A narrower scale would make noise look like a difference.
_LEAST_REACH = 0.4


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    valence: str
    mix: str
    x: float
    width: float
    opacity: float
    hue: str


def bars(projects: Mapping[str, Tally]) -> tuple[list[Bar], str]:
    """The busiest projects, and a line about any others."""
    shown = list(projects.items())[:_MOST_BARS]
    reach = max(_LEAST_REACH, *(abs(counts.valence or 0) for _, counts in shown))
    most = max(counts.messages for _, counts in shown)
    drawn = []
    for name, counts in shown:
        valence = counts.valence or 0
        width = round(50 * abs(valence) / reach, 1)
        drawn.append(
            Bar(
                name=phrases.displayable(name),
                valence="not read" if counts.valence is None else phrases.signed(valence),
                mix=story.mix(counts),
                x=round(50 - width, 1) if valence < 0 else 50,
                width=width,
                opacity=round(0.35 + 0.65 * math.sqrt(counts.messages / most), 2),
                hue="strained" if valence < 0 else "contented",
            )
        )
    others = len(projects) - len(shown)
    return drawn, f"Not shown: {phrases.counted(others, 'quieter project')}." if others else ""
