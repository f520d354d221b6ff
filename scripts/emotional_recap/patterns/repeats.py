"""The requests that a person keeps making in nearly the same words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from emotional_recap.patterns.model import Entry

_CLAUSE_END = re.compile(r"[.!?;\n]+(?:\s|$)|\n|,? (?:and )?(?:then|also) ")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_FILLER = frozenset(
    "a all an and are be can could for i in is it its it's just let's lets me my now of ok okay on our please pls "  # noqa: SIM905
    "so that the them then these this to too us we will with would yeah yes you your".split()
)
_SHORTEST, _LONGEST = 2, 14
_LIKENESS = 0.7
_LEAST_TIMES, _LEAST_CONVERSATIONS = 3, 2
# A report or a verdict, or the lead-in to a paste.
_NO_REQUEST = re.compile(r"^(?:(?:it|that|this)(?:'s| is| works?| worked| looks)|looks|love it|thank|still|same)\b|:$")
_RULE = re.compile(r"\b(?:always|never|don'?t|do not|stop|remember to|make sure|instead of|no need)\b")


@dataclass(slots=True)
class Repeat:
    """Each time that it was said: the message, and the clause in it."""

    words: frozenset[str]
    said: list[tuple[Entry, str]] = field(default_factory=list)

    @property
    def is_correction(self) -> bool:
        """Whether it tells the agent how to behave, and so could be written down once."""
        signs = sum(entry.reading.move == "correct" or bool(_RULE.search(text.lower())) for entry, text in self.said)
        return signs * 2 >= len(self.said)


def repeats(messages: Iterable[tuple[Entry, str]]) -> list[Repeat]:
    """The commonest first."""
    found: list[Repeat] = []
    by_word: dict[str, list[Repeat]] = defaultdict(list)
    for entry, text in messages:
        for clause in _CLAUSE_END.split(text[:2000].replace("’", "'")):
            if _NO_REQUEST.search(clause.strip().lower()):
                continue
            words = frozenset(word.removesuffix("s") for word in _WORD.findall(clause.lower()) if word not in _FILLER)
            if not _SHORTEST <= len(words) <= _LONGEST or len(clause.split()) < _SHORTEST:
                continue
            # A like clause must share one of any so many of its words, so the rarest are enough to look under.
            rarest = sorted(words, key=lambda word: (len(by_word[word]), word))[: int(len(words) * (1 - _LIKENESS)) + 1]
            known = (repeat for word in rarest for repeat in by_word[word])
            repeat = next((one for one in known if len(one.words & words) >= _LIKENESS * len(one.words | words)), None)
            if not repeat:
                found.append(repeat := Repeat(words))
                for word in words:
                    by_word[word].append(repeat)
            if not repeat.said or repeat.said[-1][0] is not entry:
                repeat.said.append((entry, clause.strip()))
    frequent = [
        repeat
        for repeat in found
        if len(repeat.said) >= _LEAST_TIMES
        and len({entry.conversation for entry, _ in repeat.said}) >= _LEAST_CONVERSATIONS
    ]
    return sorted(frequent, key=lambda repeat: -len(repeat.said))
