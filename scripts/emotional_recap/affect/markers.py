"""Word counts in the manner of LIWC, with length and readability."""

from __future__ import annotations

import textstat

from emotional_recap.affect.model import Markers
from emotional_recap.affect.text import WORD
from emotional_recap.affect.words import marker_words

_WORDS_FOR_READABILITY = 10


def markers_of(normalised: str, english: bool) -> Markers:
    """Only measures that count no syllables, for which textstat would download a dictionary."""
    words = WORD.findall(normalised.lower()) if english else []
    counts = {name: sum(map(listed.__contains__, words)) for name, listed in marker_words().items()}
    graded = len(words) >= _WORDS_FOR_READABILITY
    return Markers(
        **counts,
        words=textstat.lexicon_count(normalised),
        sentences=textstat.sentence_count(normalised),
        readability=round(textstat.automated_readability_index(normalised), 1) if graded else None,
    )
