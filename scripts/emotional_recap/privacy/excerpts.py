"""Pick the run of clauses that best shows how a message felt."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from emotional_recap.affect.words import feeling_words
from emotional_recap.privacy.clauses import is_emoticon
from emotional_recap.privacy.subjects import About, Judged
from emotional_recap.privacy.vocabulary import subject_pattern, subject_words

_MOST_QUOTED_WORDS = 22
_MOST_QUOTED_CHARACTERS = 140
_MOST_WORDS_KEPT_WHOLE = 12
_ENOUGH_WORDS = 4
_WISH = re.compile(r"\b(?:a|be) better|make sense")


def excerpts(clauses: Sequence[Judged], shown: Sequence[Sequence[str] | None]) -> list[str]:
    """Best first. `shown` has each clause's tokens, or None where it may not be quoted."""
    feeling = [_carries_feeling(judged) for judged in clauses]
    ranked = []
    for start, end in _runs(clauses, shown):
        run = clauses[start:end]
        if not any(feeling[start:end]) or not any(judged.about is About.WORK for judged in run):
            continue
        # Only a clause with feeling stands without the rest of its sentence.
        starts_well = run[0].clause.opens_sentence or (feeling[start] and not run[0].clause.is_joined)
        ends_well = run[-1].clause.closes_sentence or feeling[end - 1]
        tokens = [token for part in shown[start:end] for token in part or ()]
        text = " ".join(tokens).lstrip("-* ").rstrip(",;:- ")
        length = sum(any(map(str.isalpha, token[:2])) and token[0] not in ":;" for token in tokens)
        if starts_well and ends_well and length >= 2 and len(text) <= _MOST_QUOTED_CHARACTERS and _is_balanced(text):
            is_whole = len(run) == len(clauses) and length <= _MOST_WORDS_KEPT_WHOLE
            without_feeling = feeling[start:end].count(False)
            warmth = sum(feeling[start:end])
            ranked.append(((not is_whole, without_feeling, -warmth, length < _ENOUGH_WORDS, start, length), text))
    return [text for _, text in sorted(ranked)]


def _runs(clauses: Sequence[Judged], shown: Sequence[Sequence[str] | None]) -> Iterator[tuple[int, int]]:
    for start in range(len(clauses)):
        length = 0
        for at in range(start, len(clauses)):
            length += len(clauses[at].clause.tokens)
            if (
                shown[at] is None
                or length > _MOST_QUOTED_WORDS
                or clauses[at].clause.line != clauses[start].clause.line
            ):
                break
            yield start, at + 1


def _is_balanced(text: str) -> bool:
    bare = text.replace(":)", "").replace(":(", "").replace(";)", "").replace(":-)", "").replace(":-(", "")
    return bare.count("(") == bare.count(")") and bare.count('"') % 2 == 0


def _carries_feeling(judged: Judged) -> bool:
    phrase = " ".join(judged.words)
    return (
        any(word in feeling_words() or word in subject_words("verdict") for word in _WISH.sub("", phrase).split())
        or any(is_emoticon(token) or not subject_words("emoji").isdisjoint(token) for token in judged.clause.tokens)
        or bool(subject_pattern("reactions").fullmatch(phrase) or subject_pattern("feeling_phrases").search(phrase))
    )
