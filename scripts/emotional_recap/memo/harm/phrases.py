"""Phrases that leave no doubt. They are quick enough to try on every stored entry."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from emotional_recap.memo.harm.text import bare, levelled, lists

_WORD = re.compile("[a-z]+")
_BETWEEN = (
    "has|have|had|is|was|been|then|just|only|again|once|always|even|also|still|often|sometimes|actually|really|nearly|"
    "literally|deliberately|repeatedly|sexually|physically|keeps|kept|started|began|tried|tries|used|to|would|will"
)
_PARTNER_DOES = re.compile(rf"\bhe (?:[^.]* (?:and|then) )?(?:(?:{_BETWEEN}) )*$")
_DENIED = re.compile(r"\b(?:never|not|\w+nt) (?:\w+ )?$")
_LOOK_BACK = 120


def plainly_harm(texts: Iterable[str], names: tuple[str, ...]) -> bool:
    joined = " . ".join(texts)
    plain = bare(joined)
    if _elsewhere().search(plain):
        return True
    first_words = _endings().keys() & _WORD.findall(plain)
    text = levelled(joined, names) if first_words else ""
    for word in first_words:
        for by_partner, phrase in _phrases_from(word):
            for found in phrase.finditer(text):
                before = text[max(found.start() - _LOOK_BACK, 0) : found.start()]
                if _PARTNER_DOES.search(before) if by_partner else not _DENIED.search(before):
                    return True
    return False


@cache
def _endings() -> dict[str, list[tuple[bool, str]]]:
    endings: dict[str, list[tuple[bool, str]]] = {}
    for part in ("by_partner", "anywhere"):
        for first_words, ending in lists()[part].items():
            for word in first_words.split():
                endings.setdefault(word, []).append((part == "by_partner", ending.format_map(lists()["parts"])))
    return endings


@cache
def _phrases_from(word: str) -> list[tuple[bool, re.Pattern[str]]]:
    return [(by_partner, re.compile(rf"\b{word} (?:{ending})(?!\w)")) for by_partner, ending in _endings()[word]]


@cache
def _elsewhere() -> re.Pattern[str]:
    return re.compile("|".join(lists()["elsewhere"]))
