"""Stream the rows of a JSON Lines file, whatever state it is in."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from emotional_recap.core.files import repair, text_stream
from emotional_recap.core.times import parse_iso

Row = dict[str, Any]

_DECODER = json.JSONDecoder(strict=False)


class RowStream:
    """The file's JSON objects, one at a time. `damaged` counts the lines skipped or repaired."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.damaged = 0

    def __iter__(self) -> Iterator[Row]:
        with self._path.open("rb") as raw, text_stream(raw) as lines:
            for line in lines:
                if line.isspace():
                    continue
                repaired = repair(line)
                try:
                    row = _DECODER.decode((repaired or line).lstrip("\ufeff\0"))
                except (ValueError, RecursionError):
                    row = None
                self.damaged += repaired is not None or not isinstance(row, dict)
                if isinstance(row, dict):
                    yield row


def moment(value: object) -> datetime | None:
    """An ISO 8601 time or a count of milliseconds, in UTC."""
    try:
        if isinstance(value, str) and (parsed := parse_iso(value)):
            return parsed.astimezone(timezone.utc) if parsed.tzinfo else parsed.replace(tzinfo=timezone.utc)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return datetime.fromtimestamp(value / 1000, timezone.utc)
    except (ValueError, OverflowError, OSError):
        pass
    return None


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def object_of(value: object) -> Row:
    return value if isinstance(value, dict) else {}


def objects_of(value: object) -> list[Row]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def blocks_of(content: object) -> list[Row]:
    """Message content as a list of blocks, whether it was stored as one or as a string."""
    return [{"type": "text", "text": content}] if isinstance(content, str) else objects_of(content)
