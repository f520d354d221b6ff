"""A name for exactly one way of reading, which changes whenever the readings could."""

from __future__ import annotations

import hashlib
import json
from functools import cache

from emotional_recap.core.bundle import REFERENCE

WEIGHTS = REFERENCE / "weights"
DIGESTS = WEIGHTS / "editions.json"

# Raise this when a change to the code changes readings.
_RULES = 2
_WORD_LISTS = ("words.yaml", "languages.yaml", "weights/english.txt")
_WEIGHTS_OF = {"light": ("light.npz",), "full": ("light.npz", "adapter.safetensors")}


def edition_of(reader: str) -> str:
    return f"{reader}-{_RULES}-{_recorded_digests()[reader]}"


def current_digests() -> dict[str, str]:
    """What DIGESTS must hold. It is recorded, since a run with nothing to read should not wait for the hashing."""
    # As text, because git may change line endings.
    lists = "".join((REFERENCE / name).read_text(encoding="utf-8") for name in _WORD_LISTS).encode()
    return {
        reader: hashlib.sha256(b"".join((WEIGHTS / name).read_bytes() for name in names) + lists).hexdigest()[:8]
        for reader, names in _WEIGHTS_OF.items()
    }


@cache
def _recorded_digests() -> dict[str, str]:
    digests: dict[str, str] = json.loads(DIGESTS.read_text(encoding="utf-8"))
    return digests
