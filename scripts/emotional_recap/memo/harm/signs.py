"""Signs of harm, from reference/memo-harm-signs.yaml. They are broad, so the classifier has the last word."""

from __future__ import annotations

import re
from functools import cache

from emotional_recap.core.bundle import reference_yaml

_PART = re.compile(r"<(\w+)>")
_FEW_WORDS = r"(?:\w+ ){0,5}"


def without_idioms(words: list[str]) -> list[str]:
    text = " ".join(words)
    for idiom in reference_yaml("memo-harm-signs.yaml")["idioms"]:
        text = _compiled(idiom).sub(" idiom ", text)
    return text.split()


def shows_a_sign(words: list[str]) -> bool:
    text = " ".join(words)
    return any(
        any(_compiled(sign).search(text) for sign in group["signs"]) and not _compiled(group["unless"]).search(text)
        for group in reference_yaml("memo-harm-signs.yaml")["groups"].values()
    )


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    parts = reference_yaml("memo-harm-signs.yaml")["parts"]
    while _PART.search(pattern):
        pattern = _PART.sub(lambda found: parts[found[1]], pattern)
    return re.compile(rf"\b(?:{pattern.replace('~', _FEW_WORDS)})")
