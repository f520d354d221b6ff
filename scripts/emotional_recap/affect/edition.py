"""A name for exactly one way of reading, which changes whenever the readings could."""

from __future__ import annotations

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from emotional_recap.core.bundle import REFERENCE

# Raise this when a change to the code changes readings.
_RULES = 2
_WORD_LISTS = ("words.yaml", "languages.yaml", "weights/english.txt")
_FOLDER = REFERENCE / "weights"
DIGESTS = _FOLDER / "editions.json"


class ReaderFiles(NamedTuple):
    weights: Path
    calibration: Path


FILES = {
    "light": ReaderFiles(_FOLDER / "light.npz", _FOLDER / "light.json"),
    "full": ReaderFiles(_FOLDER / "adapter.safetensors", _FOLDER / "full.json"),
    "multilingual": ReaderFiles(_FOLDER / "multilingual.safetensors", _FOLDER / "multilingual.json"),
}


def edition_of(reader: str) -> str:
    return f"{reader}-{_RULES}-{_recorded_digests()[reader]}"


def current_digests() -> dict[str, str]:
    """What DIGESTS must hold. It is recorded, since a run with nothing to read should not wait for the hashing."""
    digests = {}
    for reader, files in FILES.items():
        digest = hashlib.sha256(files.weights.read_bytes())
        digest.update((_FOLDER / "spelling.npy").read_bytes())
        if reader == "full":
            digest.update(FILES["light"].weights.read_bytes())
        for path in (files.calibration, *(REFERENCE / name for name in _WORD_LISTS)):
            digest.update(path.read_text(encoding="utf-8").encode())  # as text: git may change line endings
        digests[reader] = digest.hexdigest()[:8]
    return digests


@cache
def _recorded_digests() -> dict[str, str]:
    digests: dict[str, str] = json.loads(DIGESTS.read_text(encoding="utf-8"))
    return digests
