"""Have the encoder label more text, for the light reader to learn from."""

from __future__ import annotations

import random
import re

import numpy as np

from emotional_recap.affect import heads
from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.text import normalise
from lab.example import Example

_PUBLIC_TEXTS, _LONGEST_PUBLIC = 15_000, 110
_LEAST_CHANCE = 0.12
_IMPORTANCE = 0.35


def pupils(teacher: Encoder, prompts: list[Example], public: list[Example], rng: random.Random) -> list[Example]:
    """Single clauses show which part of a prompt carries its feeling. Public texts bring words that prompts lack."""
    split = (
        re.split(r"(?<=[.,!?])\s+", each.text)
        for each in prompts
        if each.polarity != "neutral" or each.part == "contrast"
    )
    clauses = sorted({clause for each in split if len(each) > 1 for clause in each})
    texts = clauses + rng.sample([each.text for each in public if len(each.text) < _LONGEST_PUBLIC], _PUBLIC_TEXTS)
    chances = heads.softmax(teacher.logits([normalise(text) for text in texts])[:, heads.PROMPT_POLARITY])
    return [
        Example(texts[row], "prompt", heads.POLARITIES[column], importance=_IMPORTANCE * chances[row, column])
        for row, column in np.argwhere(chances > _LEAST_CHANCE)
    ]
