"""Stream the rows of a JSON Lines file, whatever state it is in."""

from __future__ import annotations

import codecs
import io
import json
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from emotional_recap.core.files import repair, text_stream
from emotional_recap.core.times import parse_iso

Row = dict[str, Any]

_DECODER = json.JSONDecoder(strict=False)


class RowStream:
    """The file's JSON objects from a byte position on. `on_damage` hears of each line skipped or repaired.

    While a row is out, `position` is where its line starts and `checksum` covers the bytes before.
    Both stay 0 in a file that has to be decoded before it can be split into lines.
    """

    def __init__(
        self, path: Path, position: int = 0, checksum: int = 0, on_damage: Callable[[], None] = lambda: None
    ) -> None:
        self._path, self._on_damage = path, on_damage
        self.position, self.checksum = position, checksum

    def __iter__(self) -> Iterator[Row]:
        for line in self._lines():
            if line.isspace():
                continue
            repaired = repair(line)
            try:
                row = _DECODER.decode((repaired or line).strip("\ufeff\0,\r\n"))
            except (ValueError, RecursionError):
                row = None
            if repaired is not None or not isinstance(row, dict):
                self._on_damage()
            if isinstance(row, dict):
                yield row

    def _lines(self) -> Iterator[str]:
        with io.BufferedReader(io.FileIO(self._path), 1 << 18) as raw:
            start = raw.peek()
            if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"}\r{" in start:
                with text_stream(raw) as lines:
                    yield from lines
                return
            raw.seek(self.position)
            for line in raw:
                yield line.decode("utf-8", "surrogateescape")
                self.position, self.checksum = self.position + len(line), zlib.crc32(line, self.checksum)


def moment(value: object) -> datetime | None:
    """An ISO 8601 time or a count of milliseconds, in UTC."""
    parsed = None
    try:
        if isinstance(value, str) and (parsed := parse_iso(value)):
            parsed = parsed.astimezone(timezone.utc) if parsed.tzinfo else parsed.replace(tzinfo=timezone.utc)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            parsed = datetime.fromtimestamp(value / 1000, timezone.utc)
    except (ValueError, OverflowError, OSError):
        return None
    return parsed if parsed and 1971 <= parsed.year <= 2999 else None


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def object_of(value: object) -> Row:
    return value if isinstance(value, dict) else {}


def objects_of(value: object) -> list[Row]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def blocks_of(content: object) -> list[Row]:
    """Message content as a list of blocks, whether it was stored as one or as a string."""
    return [{"type": "text", "text": content}] if isinstance(content, str) else objects_of(content)
