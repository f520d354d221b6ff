"""Build the words that may be shown: `python -m lab.quotable american-english american-english-small`.

The two dictionaries are SCOWL's, as in Debian's wamerican and wamerican-small. A word is kept if the larger knows it in
lower case and never as a name, and it is in the invented corpus or is a long word of the smaller. Short words are the
ones most often used as names. The exceptions are in reference/privacy.yaml. The first paragraph holds the commonest.
"""

from __future__ import annotations

import argparse
import re
import textwrap
from collections import Counter
from pathlib import Path

from emotional_recap.affect.text import WORD, normalise
from emotional_recap.affect.words import feeling_words
from emotional_recap.core.bundle import REFERENCE, reference_yaml
from emotional_recap.privacy.vocabulary import forms_of
from lab.corpus import store

_COMMON_FROM = 60
_LONG_WORD = re.compile(r"^[a-z]{7,}$", re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary", type=Path, help="one word a line, with names capitalised")
    parser.add_argument("small_dictionary", type=Path, help="the same, with only well-known words")
    arguments = parser.parse_args()
    known = set(arguments.dictionary.read_text(encoding="utf-8").split())
    well_known = _LONG_WORD.findall(arguments.small_dictionary.read_text(encoding="utf-8"))
    ordinary, doubtful = (set(reference_yaml("privacy.yaml")[name].split()) for name in ("ordinary", "doubtful"))
    texts = (normalise(each["text"]).lower() for each in store.first_readings())
    counts = Counter(word for text in texts for word in set(WORD.findall(text)))
    seen = set(counts) | set(feeling_words())
    seen |= {form for word in seen if word in known for form in forms_of(word)}
    seen.update(well_known)
    words = ({word for word in seen if word in known and word.capitalize() not in known} | ordinary) - doubtful
    common = {word for word in words if counts[word] >= _COMMON_FROM}
    paragraphs = [textwrap.fill(" ".join(sorted(each)), 120) for each in (common, words - common)]
    (REFERENCE / "quotable.txt").write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
