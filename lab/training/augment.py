"""Make training messages as untidy and as long as real ones, without changing what they express."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lab.example import Example

_JOINS = (". ", ". ", ", ", " ", "\n", ". also ", "... ", " - ")
_LONGEST_REQUEST = 160


def lengthened(examples: Sequence[Example], pool: Sequence[Example], share: float, rng: random.Random) -> list[Example]:
    """Each example once, that share of them joined to a routine request of the pool in the same language."""
    requests = defaultdict(list)
    for example in pool:
        if example.is_routine and example.part != "contrast" and 15 < len(example.text) < _LONGEST_REQUEST:
            requests[example.language].append(example.text)
    longer = []
    for example in examples:
        if rng.random() < share and requests[example.language]:
            # Mostly after it: people say how it went, then what comes next.
            first, second = example.text, rng.choice(requests[example.language])
            if rng.random() < 0.2:
                first, second = second, first
            join = " " if first[-1] in ".!?。" else rng.choice(_JOINS) if example.language == "en" else ". "
            example = replace(example, text=first + join + second)
        longer.append(example)
    return longer


def roughened(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """Each example once: some with typos, some with no punctuation, some tidied."""
    varied = []
    for example in examples:
        text = example.text
        if rng.random() < 0.15:
            text = " ".join(_mistyped(word, rng) if rng.random() < 0.12 else word for word in text.split(" "))
        if rng.random() < 0.1:
            text = text.replace("'", "").replace(", ", " ").replace(". ", " ").rstrip(".")
        elif rng.random() < 0.2:
            text = ". ".join(part[:1].upper() + part[1:] for part in text.split(". ")).replace(" i ", " I ")
            text += "." if text[-1].isalnum() else ""
        elif rng.random() < 0.25 and not text[:2].isupper():
            text = text[:1].lower() + text[1:].removesuffix(".")
        varied.append(replace(example, text=text or example.text))
    return varied


def _mistyped(word: str, rng: random.Random) -> str:
    if len(word) < 5:
        return word
    at = rng.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    return rng.choice([swapped, word[:at] + word[at + 1 :], word[: at + 1] + word[at:]])
