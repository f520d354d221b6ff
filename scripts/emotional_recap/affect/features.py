"""The light reader's view of a text: hashed n-grams, cues and VADER.

Features are stored by hash alone, so the weights hold no word or name from the training texts.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from emotional_recap.affect import vader
from emotional_recap.affect.words import NEGATORS, cue_phrases, feeling_words

BUCKETS = 2**18

_TOKEN = re.compile(r"[:;=]-?[()DPp/](?!\w)|<3|[^\W\d_]+(?:'[^\W\d_]+)?|\d+|[!?]+|\.{2,}|[^\w\s]")
_BREAKS = frozenset(".,;:!?-()")
_LONGEST_CUE = 4
_NEGATION_REACH = 3


def features(normalised: str) -> dict[int, float]:
    """The value in each bucket that the text touches."""
    typed = _TOKEN.findall(normalised)
    tokens = ["0" if token.isdigit() else token.lower().replace("'", "")[:30] or "'" for token in typed]
    values: dict[int, float] = {}
    # Scaled by less than their norm, so that one clause still counts in a long request.
    fragments = {bucket for token in set(tokens) for bucket in _fragments(token)}
    values.update(dict.fromkeys(fragments, 0.7 * max(len(fragments), 30) ** -0.3))
    phrases = set(map(_bucket, _phrases(tokens)))
    values.update(dict.fromkeys(phrases, 1.3 * max(len(phrases), 8) ** -0.3))
    values.update(dict.fromkeys(map(_bucket, _cues(typed, tokens)), 0.8))
    lowest, highest = vader.extremes(normalised)
    values.update({_bucket("vader lowest"): -2 * lowest, _bucket("vader highest"): 2 * highest, _bucket("bias"): 2.0})
    return values


def _bucket(name: str) -> int:
    return zlib.crc32(name.encode()) % BUCKETS


@lru_cache(maxsize=20_000)
def _fragments(token: str) -> tuple[int, ...]:
    """Runs of letters, which survive a typo."""
    padded = f"<{token}>"
    return tuple(_bucket("c " + padded[at : at + size]) for size in (3, 4, 5) for at in range(len(padded) - size + 1))


def _phrases(tokens: list[str]) -> Iterator[str]:
    framed = ["<", *tokens, ">"]
    yield from (f"w {token}" for token in tokens)
    yield from (f"w {first} {second}" for first, second in pairwise(framed))
    yield from (f"w {' '.join(framed[at : at + 3])}" for at in range(len(framed) - 2))
    # Word classes carry what was learned from "so annoying" over to "so tiresome".
    classes = ["<", *(_word_class(token) for token in tokens), ">"]
    for at in range(1, len(framed) - 1):
        if classes[at]:
            yield from (f"k {framed[at - 1]} {classes[at]}", f"k {classes[at]} {framed[at + 1]}")
            yield f"k {' '.join(framed[max(at - 2, 0) : at])} {classes[at]}"


def _word_class(token: str) -> str:
    if feeling := feeling_words().get(token):
        return f"[{feeling[1]}]"
    score = vader.lexicon().get(token, 0.0)
    return "[sour]" if score <= -1 else "[sweet]" if score >= 1.5 else ""


def _cues(typed: list[str], tokens: list[str]) -> Iterator[str]:
    negated_until = -1
    for at, token in enumerate(tokens):
        if word_class := _word_class(token):
            yield f"{word_class} negated" if at <= negated_until else word_class
            if _opens_clause(tokens, at) and _opens_clause(tokens, at + 2):
                yield f"{word_class} alone"
        if token in NEGATORS or token[0] in _BREAKS:
            negated_until = at + _NEGATION_REACH if token in NEGATORS else -1
        for size in range(1, _LONGEST_CUE + 1):
            if kind := cue_phrases().get(" ".join(tokens[at : at + size])):
                yield f"cue {kind}"
                if _opens_clause(tokens, at):
                    yield f"cue {kind} opens"
    shouted = [word.isupper() and len(word) > 1 for word in typed if word[0].isalpha()]
    yield f"shouted {min(sum(shouted), 3)} {int(3 * sum(shouted) / max(len(shouted), 1))}"
    yield f"shouted run {any(first and second for first, second in pairwise(shouted))}"
    yield f"length {len(tokens).bit_length()}"
    yield f"opens {''.join(typed)[:1].isupper()} ends {''.join(typed).endswith('.')}"


def _opens_clause(tokens: list[str], at: int) -> bool:
    return at == 0 or at > len(tokens) or tokens[at - 1][0] in _BREAKS
