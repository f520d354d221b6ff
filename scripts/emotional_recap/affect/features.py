"""The light reader's view of a text: hashed n-grams, cues and VADER.

Features are stored by hash alone, so the weights hold no word or name from the training texts.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from emotional_recap.affect import vader
from emotional_recap.affect.words import NEGATORS, cue_phrases, feeling_words

BUCKETS = 2**18

_TOKEN = re.compile(r"[:;=]-?[()DPp/](?!\w)|<3|[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[!?]+|\.{2,}|[^\w\s]")
_BREAKS = frozenset(".,;:!?-()")
_NEGATION_REACH = 3


class Features(NamedTuple):
    """A sparse matrix: the features of text `n` lie from `starts[n]` up to `starts[n + 1]`."""

    values: NDArray[np.float32]
    buckets: NDArray[np.int64]
    starts: NDArray[np.int64]


class _Word(NamedTuple):
    token: str
    word_class: str
    fragments: tuple[int, ...]  # runs of letters, which survive a typo


def features(normalised: Sequence[str]) -> Features:
    groups = [group for text in normalised for group in _groups(text)]
    sizes = np.array([len(hashes) for hashes, _ in groups])
    hashes = np.fromiter(chain.from_iterable(hashes for hashes, _ in groups), np.int64, sizes.sum())
    values = np.repeat(np.array([value for _, value in groups], np.float32), sizes)
    ends = sizes.reshape(len(normalised), -1).sum(axis=1).cumsum()
    return Features(values, hashes % BUCKETS, np.concatenate([[0], ends]))


def _groups(normalised: str) -> list[tuple[Collection[int], float]]:
    """Hashes that share a value. Every text has the same number of groups."""
    typed = _TOKEN.findall(normalised)
    words = list(map(_word, typed))
    tokens, classes = [each.token for each in words], [each.word_class for each in words]
    fragments = set[int]().union(*[each.fragments for each in words])
    phrases = _hashes(_phrases(tokens, classes))
    lowest, highest = vader.extremes(normalised)
    # Scaled by less than their norm, so that one clause still counts in a long request.
    return [
        (fragments, 0.7 * max(len(fragments), 30) ** -0.3),
        (phrases, 1.3 * max(len(phrases), 8) ** -0.3),
        (_hashes([*_cues(tokens, classes), *_shape(typed)]), 0.8),
        ((0,), 2.0),
        ((1,), -2 * lowest),
        ((2,), 2 * highest),
    ]


def _hashes(names: list[str]) -> set[int]:
    return set(map(crc32, map(str.encode, names)))


@lru_cache(maxsize=20_000)
def _word(typed: str) -> _Word:
    token = "0" if typed.isdigit() else typed.lower().replace("'", "")[:30] or "'"
    padded = f"<{token}>"
    runs = [f"c\t{padded[at : at + size]}" for size in (3, 4, 5) for at in range(len(padded) - size + 1)]
    return _Word(token, _word_class(token), tuple(_hashes(runs)))


def _word_class(token: str) -> str:
    if feeling := feeling_words().get(token):
        return f"[{feeling[1]}]"
    score = vader.lexicon().get(token, 0.0)
    return "[sour]" if score <= -1 else "[sweet]" if score >= 1.5 else ""


def _phrases(tokens: list[str], classes: list[str]) -> list[str]:
    framed = ["<", *tokens, ">"]
    phrases = [*tokens, *map(" ".join, pairwise(framed)), *map(" ".join, zip(framed, tokens, framed[2:], strict=False))]
    # Word classes carry what was learned from "so annoying" over to "so tiresome".
    for at, word_class in enumerate(classes, 1):
        if word_class:
            phrases += (f"{framed[at - 1]} {word_class}", f"{word_class} {framed[at + 1]}")
            phrases.append(f"{' '.join(framed[max(at - 2, 0) : at])} {word_class}")
    return phrases


def _cues(tokens: list[str], classes: list[str]) -> Iterator[str]:
    negated_until, openers = -1, _cue_openers()
    for at, token in enumerate(tokens):
        if word_class := classes[at]:
            yield f"{word_class}\tnegated" if at <= negated_until else word_class
            if _opens_clause(tokens, at) and _opens_clause(tokens, at + 2):
                yield f"{word_class}\talone"
        if token in NEGATORS or token[0] in _BREAKS:
            negated_until = at + _NEGATION_REACH if token in NEGATORS else -1
        for size in openers.get(token, ()):
            if kind := cue_phrases().get(" ".join(tokens[at : at + size])):
                yield f"cue\t{kind}"
                if _opens_clause(tokens, at):
                    yield f"cue\t{kind} opens"


def _shape(typed: list[str]) -> Iterator[str]:
    shouted = (
        [len(word) > 1 and word.isupper() for word in typed if word[0].isalpha()]
        if any(map(str.isupper, typed))
        else []
    )
    yield f"shouted\t{min(sum(shouted), 3)} {int(3 * sum(shouted) / max(len(shouted), 1))}"
    yield f"shouted run\t{(True, True) in pairwise(shouted)}"
    yield f"length\t{len(typed).bit_length()}"
    yield f"opens\t{''.join(typed[:1])[:1].isupper()} ends {''.join(typed[-1:]).endswith('.')}"


@cache
def _cue_openers() -> dict[str, set[int]]:
    """The lengths of the cue phrases that start with each word."""
    sizes: dict[str, set[int]] = {}
    for words in map(str.split, cue_phrases()):
        sizes.setdefault(words[0], set()).add(len(words))
    return sizes


def _opens_clause(tokens: list[str], at: int) -> bool:
    return at == 0 or at > len(tokens) or tokens[at - 1][0] in _BREAKS
