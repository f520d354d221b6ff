"""Read messages with either model."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from emotional_recap.affect import heads, interpret
from emotional_recap.affect.carriers import carriers
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.language import is_english
from emotional_recap.affect.markers import markers_of
from emotional_recap.affect.model import Polarity, Reading
from emotional_recap.affect.text import normalise
from emotional_recap.core.progress import Progress, silent

MOST_CHARACTERS = 200_000
_AT_ONCE = 1000


def read(model: ToneModel, texts: Sequence[str], progress: Progress = silent) -> list[Reading]:
    normalised = {text: normalise(_both_ends(text)) for text in dict.fromkeys(texts)}
    distinct = list(dict.fromkeys(normalised.values()))
    readings = {text: reading for text in distinct if (reading := _without_model(text))}
    scorable = [text for text in distinct if text not in readings]
    for start in range(0, len(scorable), _AT_ONCE):
        progress("Reading the wording", start, len(scorable))
        batch = scorable[start : start + _AT_ONCE]
        readings.update(zip(batch, _with_model(model, batch), strict=True))
    return [readings[normalised[text]] for text in texts]


def _both_ends(text: str) -> str:
    half = MOST_CHARACTERS // 2
    return text if len(text) <= MOST_CHARACTERS else f"{text[:half]} {text[-half:]}"


def _without_model(text: str) -> Reading | None:
    if not text:
        return Reading("neutral", 0.0, interpret.RESTING, (), (), None, "plain", None, (), markers_of(text, True))
    if not is_english(text):
        return Reading("unscored", None, None, (), (), None, "unscored", None, (), markers_of(text, False))
    return None


def _with_model(model: ToneModel, texts: list[str]) -> list[Reading]:
    beliefs = heads.beliefs(model.logits(texts), model.calibration.lean)
    polarities = [cast(Polarity, heads.POLARITIES[index]) for index in beliefs.verdict.argmax(axis=1)]
    feeling_words = carriers(model, texts, polarities, beliefs.polarity)
    readings = []
    for row, (text, polarity) in enumerate(zip(texts, polarities, strict=True)):
        arousal = round(float(beliefs.arousal[row]), 3)
        plutchik = interpret.emotions(polarity, beliefs.emotions[row], model.calibration.emotion_floors)
        target = None if polarity == "neutral" else heads.TARGETS[beliefs.target[row].argmax()]
        readings.append(
            Reading(
                polarity=polarity,
                valence=_valence(polarity, beliefs.polarity[row]),
                arousal=arousal,
                plutchik=plutchik,
                ekman=interpret.ekman(plutchik),
                quadrant=interpret.quadrant(polarity, arousal),
                dominant_tone=interpret.tone(polarity, plutchik, arousal, target),
                target=target,
                feeling_words=feeling_words[row],
                markers=markers_of(text, True),
            )
        )
    return readings


def _valence(polarity: Polarity, chances: heads.Floats) -> float:
    """The chance of being pleased less that of being tense, never on the other side of zero from the verdict."""
    valence = round(float(chances[2] - chances[0]), 3) + 0.0
    return {"negative": min(valence, -0.001), "positive": max(valence, 0.001)}.get(polarity, valence)
