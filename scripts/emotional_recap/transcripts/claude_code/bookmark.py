"""Where a reading of a transcript can carry on from."""

from __future__ import annotations

import json
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(slots=True)
class Bookmark:
    """The start of a turn, with all that the rows before it tell a reader. Times are in seconds."""

    rules: int
    position: int = 0
    checksum: int = 0
    folder: str = ""
    latest: float = 0
    private_since: float | None = None
    is_branch: bool = False
    has_prompt: bool = False
    is_headless: bool = False

    def stored(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def if_it_holds(cls, stored: str, path: Path, rules: int) -> Bookmark:
        """The stored bookmark if the file is unchanged up to it, else one at the top."""
        try:
            bookmark = cls(**json.loads(stored))
        except (ValueError, TypeError):
            return cls(rules)
        checksum, remaining = 0, bookmark.position
        with path.open("rb") as file:
            while block := file.read(min(remaining, 1 << 20)):
                checksum, remaining = zlib.crc32(block, checksum), remaining - len(block)
        return bookmark if (bookmark.rules, bookmark.checksum, remaining) == (rules, checksum, 0) else cls(rules)
