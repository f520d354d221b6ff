"""Word counts in the manner of LIWC, with length and readability."""

from __future__ import annotations

from emotional_recap.affect.model import Markers
from emotional_recap.affect.text import WORD
from emotional_recap.affect.words import marker_words

_WORDS_FOR_READABILITY = 10


def markers_of(normalised: str, english: bool) -> Markers:
    # Slow to import. Its syllable counts need a download, so only these three functions are used.
    import textstat

    words = WORD.findall(normalised.lower()) if english else []
    counts = {name: sum(word in listed for word in words) for name, listed in marker_words().items()}
    graded = len(words) >= _WORDS_FOR_READABILITY
    return Markers(
        **counts,
        words=textstat.lexicon_count(normalised),
        sentences=textstat.sentence_count(normalised),
        readability=round(textstat.automated_readability_index(normalised), 1) if graded else None,
    )
