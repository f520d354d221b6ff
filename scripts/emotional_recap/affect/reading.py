"""Read turns, each with the model for its language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from emotional_recap.affect import context, heads, interpret
from emotional_recap.affect.calibration import CalibratedModel, Calibration
from emotional_recap.affect.carriers import carriers
from emotional_recap.affect.language import ENGLISH, language_of
from emotional_recap.affect.markers import markers_of
from emotional_recap.affect.model import TURNS_BEFORE, Polarity, Reading, Turn
from emotional_recap.affect.text import normalise
from emotional_recap.core.progress import Progress, silent

MOST_CHARACTERS = 200_000
_AT_ONCE = 1000
_SURELY_NEXT = 0.97  # too sure for what came before to change the verdict

ModelFor = Callable[[bool], CalibratedModel | None]
"""Gives the model for English, or for the other languages. It is asked only when there is such a text."""


@dataclass(frozen=True, slots=True)
class _Alone:
    """A text as read with nothing before it."""

    reading: Reading
    calibration: Calibration | None = None
    move_logits: heads.Floats | None = None
    move_chances: Sequence[float] = context.NOTHING_KNOWN


def read(model_for: ModelFor, turns: Sequence[Turn], progress: Progress = silent) -> list[Reading]:
    typed = dict.fromkeys(text for turn in turns for text in (turn.text, *turn.before[-TURNS_BEFORE:]))
    normalised = {text: prepared(text) for text in typed}
    wanted = list(dict.fromkeys(normalised[text] for turn in turns for text in (turn.text, *turn.before[-1:])))
    alone: dict[str, _Alone] = {}
    for start in range(0, len(wanted), _AT_ONCE):
        progress("Reading the wording", start * len(turns) // len(wanted), len(turns))
        alone |= _read_alone(model_for, wanted[start : start + _AT_ONCE])
    return [
        _in_context(normalised[turn.text], [normalised[text] for text in turn.before[-TURNS_BEFORE:]], alone)
        for turn in turns
    ]


def prepared(text: str) -> str:
    """Normalised, and cut to both its ends if it is very long."""
    half = MOST_CHARACTERS // 2
    return normalise(text if len(text) <= MOST_CHARACTERS else f"{text[:half]} {text[-half:]}")


def _in_context(text: str, before: list[str], alone: dict[str, _Alone]) -> Reading:
    own = alone[text]
    if own.calibration is None or own.move_logits is None or own.move_chances[0] > _SURELY_NEXT:
        return own.reading
    signs = context.signs(text, before, alone[before[-1]].move_chances if before else context.NOTHING_KNOWN)
    chances = heads.softmax(own.move_logits + np.dot(signs, own.calibration.context))
    move = own.calibration.bars.move(chances.tolist())
    return own.reading if move == own.reading.move else replace(own.reading, move=move)


def _read_alone(model_for: ModelFor, texts: list[str]) -> dict[str, _Alone]:
    languages = {text: language_of(text) for text in texts if text}
    found = {"": _Alone(_EMPTY)}
    for is_english in (True, False):
        chosen = {text: language for text, language in languages.items() if (language == ENGLISH) == is_english}
        if chosen and (model := model_for(is_english)):
            found.update(zip(chosen, _with_model(model, chosen, is_english), strict=True))
        else:
            found.update({text: _Alone(_unscored(text, language)) for text, language in chosen.items()})
    return found


_EMPTY = Reading("neutral", 0.0, interpret.RESTING, (), (), None, "plain", None, (), markers_of("", True), "next")


def _unscored(text: str, language: str | None) -> Reading:
    return Reading("unscored", None, None, (), (), None, "unscored", None, (), markers_of(text, False), None, language)


def _with_model(model: CalibratedModel, languages: dict[str, str | None], is_english: bool) -> list[_Alone]:
    texts = list(languages)
    logits = model.logits(texts)
    beliefs, move_chances = heads.beliefs(logits), heads.softmax(logits[:, heads.MOVE]).tolist()
    chances = beliefs.polarity.tolist()
    polarities = list(map(model.calibration.bars.polarity, chances))
    # Our feeling vocabulary and word lists are English.
    feeling_words = carriers(model, texts, polarities, beliefs.polarity) if is_english else [()] * len(texts)
    found = []
    for row, (text, polarity) in enumerate(zip(texts, polarities, strict=True)):
        arousal = round(float(beliefs.arousal[row]), 3)
        plutchik = interpret.emotions(polarity, beliefs.emotions[row].tolist())
        target = None if polarity == "neutral" else heads.TARGETS[beliefs.target[row].argmax()]
        reading = Reading(
            polarity=polarity,
            valence=_valence(polarity, chances[row]),
            arousal=arousal,
            plutchik=plutchik,
            ekman=interpret.ekman(plutchik),
            quadrant=interpret.quadrant(polarity, chances[row][heads.POLARITIES.index(polarity)], arousal, plutchik),
            dominant_tone=interpret.tone(polarity, plutchik, arousal, target),
            target=target,
            feeling_words=feeling_words[row],
            markers=markers_of(text, is_english),
            move="next",
            language=languages[text],
        )
        found.append(_Alone(reading, model.calibration, logits[row, heads.MOVE], move_chances[row]))
    return found


def _valence(polarity: Polarity, chances: Sequence[float]) -> float:
    """The chance of being pleased less that of being tense, never on the other side of zero from the verdict."""
    valence = round(chances[2] - chances[0], 3) + 0.0
    return {"negative": min(valence, -0.001), "positive": max(valence, 0.001)}.get(polarity, valence)
