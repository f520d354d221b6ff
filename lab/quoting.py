"""Measure the privacy rules: `python -m lab.quoting PROMPTS.jsonl [PRIVATE.txt ...]`.

The prompts are real ones with `text`, `lang` and two `tone` labels. A private file has one invented sentence a line.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from emotional_recap.privacy.anonymiser import MASK, MOST_MASKED_WORDS, Anonymiser
from emotional_recap.privacy.quoting import is_about_work
from lab.corpus import store


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompts", type=Path)
    parser.add_argument("private", type=Path, nargs="*")
    arguments = parser.parse_args()
    anonymiser = Anonymiser()
    english = [record for record in store.read(arguments.prompts) if record["lang"] == "en"]
    texts = [record["text"] for record in english]
    print(f"about the work: {sum(map(is_about_work, texts))} of {len(texts)}")
    for tone in ("positive", "negative"):
        agreed = [record["text"] for record in english if record["tone"] == [tone, tone]]
        print(f"{tone}, quoted: {sum(bool(anonymiser.quote(text)) for text in agreed)} of {len(agreed)}")
    typed = sum(min(len(text.split()), MOST_MASKED_WORDS) for text in texts)
    shown = sum(word != MASK for text in texts for word in anonymiser.masked(text).split())
    print(f"words masked: {1 - shown / typed:.1%} of {typed}")
    for path in arguments.private:
        sentences = path.read_text(encoding="utf-8").splitlines()
        quoted = sum(bool(anonymiser.quote(sentence)) for sentence in sentences)
        unmasked = sum(anonymiser.masked(sentence) == sentence for sentence in sentences)
        print(f"{path.name}: {quoted} quoted and {unmasked} left unmasked, of {len(sentences)}")


if __name__ == "__main__":
    main()
