"""Where a reading of a transcript can carry on from."""

from __future__ import annotations

import json
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from emotional_recap.sources.claude_code.rows import Checksum


class Bookmark(Struct):
    """The start of a turn, with all that the rows before it tell a reader. Times are in seconds.

    `checksum` is of the `size` bytes that had been read in all.
    """

    rules: int
    position: int = 0
    size: int = 0
    checksum: int = 0
    folder: str = ""
    latest: float = 0
    private_since: float | None = None
    is_branch: bool = False
    has_prompt: bool = False
    is_headless: bool = False

    def copy(self) -> Bookmark:
        return replace(self)

    def stored(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def if_it_holds(cls, stored: str, path: Path, rules: int) -> tuple[Bookmark, Checksum]:
        """The stored bookmark if the file has only grown since, else one at the top; and the checksum so far."""
        try:
            bookmark = cls(**json.loads(stored))
        except (ValueError, TypeError):
            return cls(rules), Checksum()
        checksum = Checksum()
        with path.open("rb") as file:
            while block := file.read(min(bookmark.size - checksum.size, 1 << 20)):
                checksum.take_in(checksum.size, block)
        holds = (bookmark.rules, bookmark.checksum, bookmark.size) == (rules, checksum.value(), checksum.size)
        return (bookmark, checksum) if holds else (cls(rules), Checksum())
