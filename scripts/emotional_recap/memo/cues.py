"""How well a new moment answers to an entry's cues: the ways in which it might look from the other side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from emotional_recap.memo import meanings
from emotional_recap.memo.sealing import digests, sealed

# Chosen on the development sets of lab/memo_cues.py.
_UNRELATED, _SAME = 0.2, 0.7  # the cosines between which two words go from nothing alike to the same
_OPENING, _MOST_WORDS = 0.7, 5
_SUBJECT, _MOST_USES, _ENOUGH = 0.6, 3, 1.15
_MOSTLY_ENGLISH = 0.7


class Moment:
    def __init__(self, texts: Iterable[str]) -> None:
        self._digests = digests(" ".join(map(sealed, texts)))
        self._vectors, self._rarity = meanings.vectors(self._digests.words), meanings.rarity(self._digests.words)

    def likeness(self, seals: Sequence[str]) -> float:
        """At 1, a reminder is due: for a whole cue, several echoed words, or a subject that the cues dwell on."""
        cues = [cue for cue in map(digests, seals) if cue.words]
        if not cues or not self._digests.words:
            return 0
        words = [word for cue in cues for word in cue.words]
        openings = [opening for cue in cues for opening in cue.openings]
        vectors = meanings.vectors(words)
        alike = np.clip((vectors @ self._vectors.T - _UNRELATED) / (_SAME - _UNRELATED), 0, 1)
        alike = np.maximum(alike, _OPENING * np.equal.outer(openings, self._digests.openings))
        alike = np.maximum(alike, np.equal.outer(words, self._digests.words)) * self._rarity
        echoes = np.sort(alike.max(axis=0))[::-1][:_MOST_WORDS]
        # In English one word always finds some echo. Elsewhere only the very word does, so the first counts too.
        echoed = echoes[1:].sum() if vectors.any(axis=1).mean() >= _MOSTLY_ENGLISH else echoes.sum()
        uses = Counter(subject for cue in cues for subject in cue.subjects)
        subjects = sum(min(uses[subject], _MOST_USES) ** 0.5 for subject in self._digests.subjects)
        said = set(self._digests.words)
        # A cue with one telling word is whole only where little else was said.
        whole_cue = any(set(cue.words) <= said and (len(cue.words) > 1 or len(said) <= 2) for cue in cues)
        return float((echoed + _SUBJECT * min(subjects, _MOST_USES)) / _ENOUGH + whole_cue)
