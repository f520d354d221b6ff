"""How well a new moment answers to an entry's cues: the ways in which it might look from the other side."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from emotional_recap.memo import meanings
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.sealing import Digests, digests, sealed
from emotional_recap.memo.vocabulary import all_glad, friction
from emotional_recap.memo.words import folded

# Chosen on the development sets of lab/memo_cues.py.
_UNRELATED, _SAME = 0.2, 0.7  # the cosines between which two words go from nothing alike to the same
_OPENING, _MOST_WORDS = 0.7, 5
_SUBJECT, _MOST_USES, _FEW_CUES = 0.53, 3, 7
_MOSTLY_ENGLISH, _OUTSIDE_ENGLISH = 0.7, 0.42
_ENOUGH, _CALM, _JOINT = 0.95, 0.5, 0.25
_FEW_WORDS, _MANY_WORDS = 16, 0.4
_DONE_TOGETHER = re.compile(r"^(?:we|our)\b|\btogether\b")


class Moment:
    def __init__(self, new: Entry) -> None:
        self._digests = digests(" ".join(map(sealed, [new.event, *new.triggers])))
        self._vectors, self._rarity = meanings.vectors(self._digests.words), meanings.rarity(self._digests.words)
        self.calm = _calm(new)

    def likeness(self, seals: Sequence[str]) -> float:
        """At 1, a reminder is due: for a whole cue, several echoed words, or a subject that the cues dwell on."""
        cues = [cue for cue in map(digests, seals) if cue.words]
        if not cues or not self._digests.words:
            return 0
        words = [word for cue in cues for word in cue.words]
        openings = [opening for cue in cues for opening in cue.openings]
        vectors = meanings.vectors(words)
        spelt_alike = np.maximum(
            np.equal.outer(words, self._digests.words), _OPENING * np.equal.outer(openings, self._digests.openings)
        ).max(axis=0)
        meant_alike = np.clip(((vectors @ self._vectors.T).max(axis=0) - _UNRELATED) / (_SAME - _UNRELATED), 0, 1)
        echoes = np.maximum(spelt_alike, meant_alike) * self._rarity**2
        evidence = np.sort(echoes)[-_MOST_WORDS:].sum() + _SUBJECT * self._subjects_shared(cues)
        # The more words the cues hold, the more of them any moment echoes by chance.
        enough = _ENOUGH + _MANY_WORDS * math.log(max(len(set(words)) / _FEW_WORDS, 1))
        if vectors.any(axis=1).mean() >= _MOSTLY_ENGLISH:
            enough += self.calm
        else:  # only the very word finds an echo, so it counts for more
            evidence += _OUTSIDE_ENGLISH * spelt_alike @ self._rarity
        return float(evidence / enough + self._says_one_of(cues))

    def _subjects_shared(self, cues: list[Digests]) -> float:
        """Among many cues, a subject that one of them touches is an aside."""
        uses = Counter(subject for cue in cues for subject in cue.subjects)
        weight = min(_FEW_CUES / len(cues), 1)
        shared = math.fsum(math.sqrt(min(weight * uses[subject], _MOST_USES)) for subject in self._digests.subjects)
        return min(shared, _MOST_USES)

    def _says_one_of(self, cues: list[Digests]) -> bool:
        """A cue with one telling word is whole only where little else was said."""
        said = set(self._digests.words)
        is_brief = len(said) <= (1 if self.calm else 2)
        return any(set(cue.words) <= said and (len(cue.words) > 1 or is_brief) for cue in cues)


def _calm(new: Entry) -> float:
    """How much more is asked where nothing seems to have stung: a pleasant drive is no quarrel about driving."""
    if new.triggers or (new.emotions and not all_glad(new.emotions)):
        return 0
    story = folded(new.event)
    return (0 if friction().search(story) else _CALM) + (_JOINT if _DONE_TOGETHER.search(story) else 0)
