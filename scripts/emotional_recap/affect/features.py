"""The light reader's view of a text: for each word, its pieces and some hashed traits.

The pieces are the base model's public ones, and everything is stored by hash alone. So the weights hold no word or
name from the training texts.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from emotional_recap.affect import vader
from emotional_recap.affect.text import spelled_out
from emotional_recap.affect.words import cue_phrases, feeling_words

TRAIT_BUCKETS = 2**13
START, END = "<start>", "<end>"

_TOKEN = re.compile(r"[:;=]-?[()DPp/|](?!\w)|<3|[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[!?]+|\.{2,}|[^\w\s]")
_PART = re.compile(r"[a-z]+|\d+|[^\s()^]|^[()]$")
_STRETCHED = re.compile(r"([a-z])\1\1")
_LONGEST_WORD = 24


class Word(NamedTuple):
    """A word as it was typed, and the kind of cue phrase that it opens, if any."""

    typed: str
    cue: str = ""


def piece_hash(piece: str) -> int:
    return crc32(piece.encode())


def words(normalised: str) -> list[Word]:
    found = list(map(_word, _TOKEN.findall(normalised)))
    tokens, openers = [_plain(word.typed) for word in found], _cue_openers()
    for at, token in enumerate(tokens):
        for size in openers.get(token, ()):
            if kind := cue_phrases().get(" ".join(tokens[at : at + size])):
                found[at] = Word(found[at].typed, kind)
    return [Word(START), *found, Word(END)]


def pieces(word: Word, rows: Mapping[int, int]) -> list[int]:
    """The rows of its longest known pieces, from the left. An emoji goes by its name. Row 0 stands for the unknown."""
    found = []
    for part in _PART.findall((word.typed if word.typed.isascii() else spelled_out(word.typed)).lower()):
        prefix = ""
        while part:
            size = next((size for size in range(len(part), 1, -1) if piece_hash(prefix + part[:size]) in rows), 1)
            found.append(rows.get(piece_hash(prefix + part[:size]), 0))
            part, prefix = part[size:], "##"
    return found or [0]


@lru_cache(maxsize=20_000)
def traits(word: Word) -> list[int]:
    """The word itself, its case, its class and its cue."""
    token, typed = _plain(word.typed), word.typed
    case = "shouted" if len(typed) > 1 and typed.isupper() else "capital" if typed[0].isupper() else "lower"
    stretched = "stretched" if _STRETCHED.search(token) else ""
    names = (f"word\t{token}", f"case\t{case}{stretched}", f"class\t{_word_class(token)}", f"cue\t{word.cue}")
    return [crc32(name.encode()) % TRAIT_BUCKETS for name in names]


@lru_cache(maxsize=20_000)
def _word(typed: str) -> Word:
    if typed[0] in "!?.":
        typed = typed[:3]
    return Word("0" if typed.isdigit() else typed[:_LONGEST_WORD])


@lru_cache(maxsize=20_000)
def _plain(typed: str) -> str:
    return typed.lower().replace("'", "") or "'"


def _word_class(token: str) -> str:
    """Classes carry what was learned from "so annoying" over to "so tiresome"."""
    if feeling := feeling_words().get(token):
        return feeling[1]
    score = vader.lexicon().get(token, 0.0)
    return "sour" if score <= -1 else "sweet" if score >= 1.5 else ""


@cache
def _cue_openers() -> dict[str, list[int]]:
    """The lengths of the cue phrases that start with each word, shortest first."""
    sizes: dict[str, set[int]] = {}
    for phrase in map(str.split, cue_phrases()):
        sizes.setdefault(phrase[0], set()).add(len(phrase))
    return {opener: sorted(lengths) for opener, lengths in sizes.items()}
