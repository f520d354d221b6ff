"""List the words of the training corpus, by which the language check knows ordinary English."""

from __future__ import annotations

import textwrap
from collections import Counter

from emotional_recap.affect.language import VOCABULARY
from emotional_recap.affect.text import WORD, normalise
from lab.corpus import settled


def write() -> None:
    texts = [normalise(each.text).lower() for each in settled.examples("train")]
    counts = Counter(word for text in texts for word in set(WORD.findall(text)))
    words = sorted(word for word, count in counts.items() if count >= 2 and word.isascii())
    VOCABULARY.write_text(textwrap.fill(" ".join(words), 120) + "\n", encoding="utf-8")
