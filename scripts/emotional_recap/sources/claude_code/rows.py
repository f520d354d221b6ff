"""Stream the rows of a JSON Lines file, whatever state it is in."""

from __future__ import annotations

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timezone
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from xxhash import xxh3_64

from emotional_recap.core.files import repair, text_stream
from emotional_recap.core.times import parse_iso

Row = dict[str, Any]

YEARS = range(1971, 3000)
# A message with several large attachments is a line of some tens of megabytes.
LONGEST_LINE = 100_000_000

_DECODER = json.JSONDecoder(strict=False)


class Checksum:
    """Of a file's first `size` bytes."""

    def __init__(self) -> None:
        self.size, self._state = 0, xxh3_64()

    def take_in(self, offset: int, data: bytes | memoryview) -> None:
        if offset <= self.size < offset + len(data):
            self._state.update(data[self.size - offset :])
            self.size = offset + len(data)

    def value(self) -> int:
        return self._state.intdigest()


class _SummedFile(io.FileIO):
    checksum: Checksum

    def readinto(self, buffer: Any) -> int:
        offset, size = self.tell(), super().readinto(buffer) or 0
        self.checksum.take_in(offset, buffer[:size])
        return size


class Lines:
    """The file's lines from a byte position on. One that is too long comes in pieces."""

    def __init__(self, path: Path, position: int, checksum: Checksum) -> None:
        file = _SummedFile(path)
        file.checksum = checksum
        self._raw = io.BufferedReader(file, 1 << 18)
        self._position, self._is_decoded = position, False

    def __iter__(self) -> Iterator[bytes]:
        start = self._raw.peek()[: 1 << 14]
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"}\r{" in start:
            self._is_decoded, pieces = True, iter(partial(text_stream(self._raw).readline, LONGEST_LINE), "")
            return (piece.encode("utf-8", "surrogateescape") for piece in pieces)
        self._raw.seek(self._position)
        return iter(partial(self._raw.readline, LONGEST_LINE), b"")

    def start_of(self, latest_line: bytes) -> int:
        """0 in a file that has to be decoded before it can be split into lines."""
        return 0 if self._is_decoded else self._raw.tell() - len(latest_line)

    def close(self) -> None:
        self._raw.close()


def parsed(line: bytes) -> tuple[Row | None, bool]:
    """The line's JSON object, if it has one, and whether its bytes had to be repaired."""
    if len(line) >= LONGEST_LINE:
        return None, False
    try:
        row, repaired = msgspec.json.decode(line), None
    except (ValueError, RecursionError, msgspec.DecodeError):  # the standard library is slower, and forgives more
        text = line.decode("utf-8", "surrogateescape")
        repaired = repair(text)
        try:
            row = _DECODER.decode((repaired or text).strip("\ufeff\0,\r\n"))
        except (ValueError, RecursionError):
            row = None
    return row if isinstance(row, dict) else None, repaired is not None


def rows_in(path: Path) -> Iterator[Row]:
    with closing(Lines(path, 0, Checksum())) as lines:
        yield from (row for row, _ in map(parsed, lines) if row)


def moment(value: object) -> datetime | None:
    """An ISO 8601 time or a count of milliseconds, in UTC."""
    at = None
    try:
        if isinstance(value, str) and (at := parse_iso(value)):
            at = at.astimezone(timezone.utc) if at.tzinfo else at.replace(tzinfo=timezone.utc)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            at = datetime.fromtimestamp(value / 1000, timezone.utc)
    except (ValueError, OverflowError, OSError):
        return None
    return at if at and at.year in YEARS else None


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def object_of(value: object) -> Row:
    return value if isinstance(value, dict) else {}


def objects_of(value: object) -> list[Row]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def blocks_of(content: object) -> list[Row]:
    """Message content as a list of blocks, whether it was stored as one or as a string."""
    return [{"type": "text", "text": content}] if isinstance(content, str) else objects_of(content)
