"""A name for exactly one way of reading, which changes whenever the readings could."""

from __future__ import annotations

import hashlib
from pathlib import Path

from emotional_recap.core.bundle import REFERENCE

# Raise this when a change to the code changes readings.
_RULES = 1
_WORD_LISTS = ("words.yaml", "languages.yaml", "weights/english.txt")


def edition_of(reader: str, *weights: Path) -> str:
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in weights))
    for name in _WORD_LISTS:
        digest.update((REFERENCE / name).read_text(encoding="utf-8").encode())  # as text: git may change line endings
    return f"{reader}-{_RULES}-{digest.hexdigest()[:8]}"
