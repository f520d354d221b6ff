"""One form for a text, in which the partner is `he` or `him` whatever their name or gender."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.memo.words import folded

_APOSTROPHES = re.compile("['ʼ‘`]")
_STOP = re.compile(r"[.!?;。]+")
_TOKEN = re.compile(r"\w+|\.")
_PRONOUNS = {"she": "he", "they": "he", "her": "him", "his": "him", "them": "him", "their": "him"}
_PRONOUNS |= {"hes": "he is", "shes": "he is", "theyre": "he is", "hed": "he would", "shed": "he would"}
_PRONOUNS |= {"hell": "he will", "shell": "he will", "im": "i am", "ive": "i have", "cannot": "cant"}
_BEFORE_OBJECT = re.compile(r"\b(of|by|with|around|from|to|at|told|tell|ask|asked) he\b")
_SPELLED_OUT = re.compile(r"\b(?:(do|does|did|would|is|was|has|could)|will) not\b")


def lists() -> dict[str, Any]:
    found: dict[str, Any] = reference_yaml("memo-harm.yaml")
    return found


def bare(text: str) -> str:
    return _APOSTROPHES.sub("", folded(text))


def levelled(text: str, names: tuple[str, ...]) -> str:
    """Words and full stops, with a space between each, and a full stop last."""
    text = _partner(names).sub(lambda found: "him" if found[1] else "he", folded(text))
    words = _TOKEN.findall(_STOP.sub(" . ", bare(text)) + " .")
    text = _BEFORE_OBJECT.sub(r"\1 him", " ".join(_PRONOUNS.get(word, word) for word in words))
    return _SPELLED_OUT.sub(lambda found: f"{found[1] or 'wo'}nt", text)


@cache
def _partner(names: tuple[str, ...]) -> re.Pattern[str]:
    """A name that is also an ordinary word is left alone where it follows a pronoun or an article: "he will"."""
    spellings = [*(re.escape(folded(name)) for name in names), *(f"my {word}" for word in lists()["partners"].split())]
    return re.compile(rf"(?<!\w)(?<!he )(?<!\bi )(?<!\ba )(?<!\bmy )(?:{'|'.join(spellings)})('s)?(?![\w'])")
