"""Where a reading of a transcript can carry on from."""

from __future__ import annotations

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace


class Bookmark(Struct):
    """The start of a turn, with all that the rows before it tell a reader. Times are in seconds.

    `checksum` is of the `size` bytes that had been read in all. `rules` and `doubtful_sessions` say how they were read.
    """

    rules: int
    doubtful_sessions: str = "judge"
    position: int = 0
    size: int = 0
    checksum: int = 0
    folder: str = ""
    latest: float = 0
    is_branch: bool = False
    has_prompt: bool = False
    began_in_queue: bool = False
    is_attended: bool = False
    host_marks_typing: bool = False
    pull_requests: frozenset[str] = frozenset()

    def copy(self) -> Bookmark:
        return replace(self)

    def stored(self) -> bytes:
        # A folder's name can hold a lone surrogate, which JSON cannot.
        return json.encode(replace(self, folder=self.folder.encode("utf-8", "surrogatepass").decode("latin-1")))

    @classmethod
    def from_stored(cls, stored: bytes | None) -> Bookmark | None:
        try:
            bookmark = json.decode(stored or b"", type=cls)
            return replace(
                bookmark, folder=bookmark.folder.encode("latin-1", "replace").decode("utf-8", "surrogatepass")
            )
        except (DecodeError, UnicodeError):
            return None
