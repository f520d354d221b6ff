"""From a model's probabilities to the labels of one reading."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from emotional_recap.affect.model import EMOTIONS, Polarity, Quadrant, Reading

if TYPE_CHECKING:
    from emotional_recap.affect.heads import Floats

_EMOTIONS_OF = {
    "negative": ("fear", "sadness", "disgust", "anger"),
    "positive": ("joy", "trust", "anticipation"),
}
_EKMAN = {"joy": "happiness", "trust": "happiness", "anticipation": "happiness"}
_TONES = {
    "anger": "frustrated",
    "disgust": "critical",
    "sadness": "weary",
    "fear": "worried",
    "joy": "pleased",
    "trust": "appreciative",
    "anticipation": "eager",
}
RESTING = 0.2
_STIRRED = 0.5
_ELATED = 0.75


def emotions(polarity: Polarity, probabilities: Floats, floors: Floats) -> tuple[str, ...]:
    """At most two, strongest first. A charged message has at least one; a plain one can only be surprised."""
    strength = dict(zip(EMOTIONS, probabilities / floors, strict=True))
    fitting = sorted(_EMOTIONS_OF.get(polarity, ()), key=strength.__getitem__, reverse=True)
    others = sorted([*fitting[1:], "surprise"], key=strength.__getitem__, reverse=True)
    return (*fitting[:1], *(name for name in others[:1] if strength[name] >= 1))


def ekman(plutchik: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_EKMAN.get(name, name) for name in plutchik))


def quadrant(polarity: Polarity, arousal: float) -> Quadrant | None:
    if polarity == "positive":
        return "energised" if arousal >= _STIRRED else "contented"
    if polarity == "negative":
        return "strained" if arousal >= _STIRRED else "drained"
    return None


def relabelled(reading: Reading, polarity: Polarity) -> Reading:
    """With a polarity that someone is sure of. What the reader made of the old one no longer holds."""
    valence, name = {"negative": (-1.0, "tense"), "positive": (1.0, "pleased")}.get(polarity, (0.0, "plain"))
    if polarity == reading.polarity:
        return replace(reading, valence=valence)
    arousal = RESTING if polarity == "neutral" or reading.arousal is None else reading.arousal
    return Reading(
        polarity,
        valence,
        arousal,
        (),
        (),
        quadrant(polarity, arousal),
        name,
        None,
        (),
        reading.markers,
        reading.move,
        reading.language,
    )


def tone(polarity: Polarity, plutchik: tuple[str, ...], arousal: float, target: str | None) -> str:
    if polarity == "neutral":
        return "plain"
    if polarity == "negative" and target == "self" and plutchik[0] in ("anger", "disgust"):
        return "self-critical"
    return "delighted" if plutchik[0] == "joy" and arousal >= _ELATED else _TONES[plutchik[0]]
