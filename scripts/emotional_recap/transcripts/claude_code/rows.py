"""Stream the rows of a JSON Lines file, whatever state it is in."""

from __future__ import annotations

import codecs
import io
import json
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import msgspec
from xxhash import xxh3_64 as Checksum

from emotional_recap.core.files import repair, text_stream
from emotional_recap.core.times import parse_iso

Row = dict[str, Any]

YEARS = range(1971, 3000)
# A message with several large attachments is a line of some tens of megabytes.
LONGEST_LINE = 100_000_000

_DECODER = json.JSONDecoder(strict=False)


class Lines:
    """The file's lines from a byte position on. One that is too long comes as a lone `{`, which is damage.

    While a line is out, `position` is where it starts and `checksum` has taken in the bytes before.
    Both stand still in a file that has to be decoded before it can be split into lines.
    """

    def __init__(self, path: Path, position: int = 0, checksum: Checksum | None = None) -> None:
        self._path, self.position, self.checksum = path, position, checksum or Checksum()

    def __iter__(self) -> Iterator[bytes]:
        with io.BufferedReader(io.FileIO(self._path), 1 << 18) as raw:
            start = raw.peek()[: 1 << 16]
            if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"}\r{" in start:
                with text_stream(raw) as text:
                    while piece := text.readline(LONGEST_LINE):
                        yield piece.encode("utf-8", "surrogateescape")
                return
            raw.seek(self.position)
            readline, take_in = raw.readline, self.checksum.update
            while line := readline(LONGEST_LINE):
                if (size := len(line)) < LONGEST_LINE:
                    yield line
                else:
                    yield b"{"
                    while not line.endswith(b"\n") and (rest := readline(1 << 20)):
                        take_in(line)
                        size, line = size + len(rest), rest
                take_in(line)
                self.position += size


def parsed(line: bytes) -> tuple[Row | None, bool]:
    """The line's JSON object, if it has one, and whether its bytes had to be repaired."""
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
    return (row for row, _ in map(parsed, Lines(path)) if row)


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
