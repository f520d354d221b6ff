"""Make training messages as untidy and as long as real ones, without changing what they express."""

from __future__ import annotations

import random
from dataclasses import replace

from lab.example import Example

_JOINS = (". ", ". ", ", ", " ", "\n", ". also ", " and ")


def roughened(examples: list[Example], rng: random.Random, joined_share: float) -> list[Example]:
    """Each example once: some with typos or no punctuation, some with an ordinary request before or after."""
    ordinary = [each.text for each in examples if each.polarity == "neutral" and each.part == "natural"]
    varied = []
    for example in examples:
        text = example.text
        if rng.random() < joined_share:
            # Mostly after it: people say how it went, then what comes next.
            parts = [text, rng.choice(ordinary)][:: 1 if rng.random() < 0.6 else -1]
            text = parts[0] + (" " if parts[0][-1] in ".!?" else rng.choice(_JOINS)) + parts[1]
        if rng.random() < 0.15:
            text = " ".join(_mistyped(word, rng) if rng.random() < 0.12 else word for word in text.split(" "))
        if rng.random() < 0.1:
            text = text.replace("'", "").replace(", ", " ").replace(". ", " ").rstrip(".")
        elif rng.random() < 0.25:
            text = ". ".join(each[:1].upper() + each[1:] for each in text.split(". ")).replace(" i ", " I ")
            text += "." if text[-1].isalnum() else ""
        varied.append(replace(example, text=text or example.text))
    return varied


def _mistyped(word: str, rng: random.Random) -> str:
    if len(word) < 5:
        return word
    at = rng.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    return rng.choice([swapped, word[:at] + word[at + 1 :], word[: at + 1] + word[at:]])
