"""Split a message into clauses, keeping each token as it was typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from emotional_recap.affect.text import plain_typography

# People run clauses together without commas, so these words start one too.
_JOINERS = frozenset(
    [
        "and",
        "but",
        "because",
        "cause",
        "cuz",
        "since",
        "while",
        "although",
        "before",
        "after",
        "until",
        "unless",
        "when",
        "whenever",
    ]
)
_CLOSERS = "\"')]*_"


@dataclass(frozen=True)
class Clause:
    tokens: tuple[str, ...]
    line: int
    opens_sentence: bool
    closes_sentence: bool

    @property
    def is_joined(self) -> bool:
        """Whether it hangs on the clause before."""
        return not self.opens_sentence and self.tokens[0].lower() in _JOINERS


def clauses_of(text: str) -> Iterator[Clause]:
    for number, line in enumerate(plain_typography(text).splitlines()):
        tokens = line.split()
        start, opens_sentence = 0, True
        for end, token in enumerate(tokens, 1):
            following = tokens[end] if end < len(tokens) else ""
            mark = token.rstrip(_CLOSERS)[-1:]
            closes_sentence = not following or (mark in (".", "!", "?") and token.lower() not in ("e.g.", "i.e."))
            if following and not closes_sentence and is_emoticon(following):
                continue
            if closes_sentence or mark in (",", ";", ":") or token in ("-", "--") or following.lower() in _JOINERS:
                yield Clause(tuple(tokens[start:end]), number, opens_sentence, closes_sentence)
                start, opens_sentence = end, closes_sentence


def is_emoticon(token: str) -> bool:
    return bool(re.fullmatch(r"[:;]-?[)(DP|/]", token))
