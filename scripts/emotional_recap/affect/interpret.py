"""From a model's probabilities to the labels of one reading."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from emotional_recap.affect.model import EMOTIONS, Polarity, Quadrant, Reading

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
_BARE_TONES = {"negative": "tense", "neutral": "plain", "positive": "pleased"}
RESTING = 0.2
_SURE = 0.5
# Between these two, arousal is too near the middle to name a quadrant.
_QUIET, _STIRRED = 0.42, 0.55
_ELATED = 0.65


def emotions(polarity: Polarity, chances: Sequence[float]) -> tuple[str, ...]:
    """Those that fit the polarity and that the reader is sure of: at most two, strongest first."""
    chance_of = dict(zip(EMOTIONS, chances, strict=True))
    sure = [name for name in (*_EMOTIONS_OF.get(polarity, ()), "surprise") if chance_of[name] >= _SURE]
    return tuple(sorted(sure, key=lambda name: (name == "surprise", -chance_of[name]))[:2])


def ekman(plutchik: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_EKMAN.get(name, name) for name in plutchik))


def quadrant(polarity: Polarity, chance: float, arousal: float, plutchik: tuple[str, ...]) -> Quadrant | None:
    """`chance` is the polarity's. Calm criticism is quiet and tense too, so only weariness is drained."""
    if polarity not in _EMOTIONS_OF or chance < _SURE or _QUIET < arousal < _STIRRED:
        return None
    if polarity == "positive":
        return "energised" if arousal >= _STIRRED else "contented"
    if arousal >= _STIRRED:
        return "strained"
    return "drained" if "sadness" in plutchik else None


def tone(polarity: Polarity, plutchik: tuple[str, ...], arousal: float, target: str | None) -> str:
    if not plutchik or plutchik[0] not in _TONES:
        return _BARE_TONES[polarity]
    if target == "self" and plutchik[0] in ("anger", "disgust"):
        return "self-critical"
    return "delighted" if plutchik[0] == "joy" and arousal >= _ELATED else _TONES[plutchik[0]]


def relabelled(reading: Reading, polarity: Polarity) -> Reading:
    """With a polarity that someone is sure of. What the reader made of the old one no longer holds."""
    valence = {"negative": -1.0, "positive": 1.0}.get(polarity, 0.0)
    if polarity == reading.polarity:
        return replace(reading, valence=valence)
    arousal = RESTING if polarity == "neutral" or reading.arousal is None else reading.arousal
    return replace(
        reading,
        polarity=polarity,
        valence=valence,
        arousal=arousal,
        plutchik=(),
        ekman=(),
        quadrant=None if reading.arousal is None else quadrant(polarity, 1.0, arousal, ()),
        dominant_tone=_BARE_TONES.get(polarity, "plain"),
        target=None,
        feeling_words=(),
    )
