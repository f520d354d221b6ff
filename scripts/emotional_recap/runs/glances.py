"""What the status line knows of each open conversation: times and a count, and no text.

The status line reads these many times a minute, so this module imports little.
"""

from __future__ import annotations

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

FOLDER = "statusline"


class Glance(NamedTuple):
    """A transcript's first `size` bytes, read under the preferences file that `settings` stamps. Times are in seconds.

    The next reading starts at `position`. `stretches` hold a first and a last message with no break between them,
    and another `break_seconds` after the last ends one. `tries` stand until `tries_until`.
    """

    size: int
    settings: int
    is_hidden: bool = False
    position: int = 0
    stretches: tuple[tuple[float, float], ...] = ()
    break_seconds: int = 0
    tries: int = 0
    tries_until: float = 0


def path_for(state: Path, transcript: Path) -> Path:
    """Named by the conversation's id. Its folder's name is a project's, and is not kept."""
    return state / FOLDER / f"{transcript.stem[:80]}-{zlib.crc32(bytes(transcript.parent)):08x}.json"


def paths(state: Path) -> list[Path]:
    return list((state / FOLDER).glob("*.json"))


def settings_stamp(state: Path) -> int:
    with suppress(OSError):
        return zlib.crc32((state / "preferences.md").read_bytes())
    return 0


def load(path: Path) -> Glance | None:
    try:
        glance = Glance(**json.loads(path.read_bytes()))
        return glance._replace(stretches=tuple((float(first), float(last)) for first, last in glance.stretches))
    except (OSError, ValueError, TypeError):
        return None


def joined(stretches: list[tuple[float, float]], break_seconds: int) -> tuple[tuple[float, float], ...]:
    """In time order, with those that have no break between them made one."""
    found: list[tuple[float, float]] = []
    for first, last in sorted(stretches):
        if found and first - found[-1][1] < break_seconds:
            found[-1] = (found[-1][0], max(found[-1][1], last))
        else:
            found.append((first, last))
    return tuple(found)
