"""Remember what has been said once, so that it is not said again."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from pathlib import Path

from emotional_recap.core.files import read_text, write_private

NAME = "notices.txt"


def once(folder: Path, notices: Mapping[str, str], most: int | None = None) -> list[str]:
    """The texts of those whose key has not been seen before. Only a digest of each key is kept."""
    said = (read_text(folder / NAME) or "").split()
    digests = {hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:16]: text for key, text in notices.items()}
    if new := dict([(digest, text) for digest, text in digests.items() if digest not in said][:most]):
        write_private(folder / NAME, "".join(f"{each}\n" for each in (*said, *new)))
    return list(new.values())
