"""Stream the rows of a JSON Lines file, whatever state it is in."""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from xxhash import xxh3_64

from emotional_recap.core.times import parse_iso
from emotional_recap.sources.model import UnknownFormat

Row = dict[str, Any]

YEARS = range(1971, 3000)
# A message with several large attachments is a line of some tens of megabytes.
LONGEST_LINE = 100_000_000

# Of a longer string only the two ends are decoded. Each holds 100,000 characters, however they are written.
_END_BYTES = 1_200_000

_DECODER = json.JSONDecoder(strict=False)
_QUOTE = re.compile(rb'"(?<!\\")|\\(?<!\\\\)\\(?:\\\\){0,50}"')
# A place that is inside neither an escape nor a character.
_SAFE_CUT = re.compile(rb"(?<=[^\\]{6})(?![\x80-\xbf])|(?<!\\)(?=\\)")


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

    @classmethod
    def of(cls, path: Path, size: int) -> Checksum:
        checksum = cls()
        with path.open("rb") as file:
            while block := file.read(min(size - checksum.size, 1 << 20)):
                checksum.take_in(checksum.size, block)
        return checksum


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
        self._raw.seek(position)

    def __iter__(self) -> Iterator[bytes]:
        return iter(partial(self._raw.readline, LONGEST_LINE), b"")

    def start_of(self, latest_line: bytes) -> int:
        return self._raw.tell() - len(latest_line)

    def close(self) -> None:
        self._raw.close()


def parsed(line: bytes) -> tuple[Row | None, bool]:
    """The line's JSON object, if it has one, and whether it held bytes that are not UTF-8."""
    if len(line) >= LONGEST_LINE:
        return None, False
    if len(line) > 2 * _END_BYTES:
        line = _with_short_strings(line)
    try:
        row, was_repaired = msgspec.json.decode(line), False
    except (ValueError, RecursionError, msgspec.DecodeError):  # the standard library is slower, and forgives more
        text = line.decode("utf-8-sig", "replace")
        was_repaired = text.count("\ufffd") > line.count("\ufffd".encode())
        try:
            row = _DECODER.decode(text.strip("\0,\r\n"))
        except (ValueError, RecursionError):
            row = None
    return row if isinstance(row, dict) else None, was_repaired


def _with_short_strings(line: bytes) -> bytes:
    """Cut while it is still bytes: decoded, one emoji would make the whole string four times as large."""
    pieces, kept_to, quotes = [], 0, _QUOTE.finditer(line)
    for first, last in zip(quotes, quotes, strict=False):
        start, end = first.end(), last.end() - 1
        if end - start > 2 * _END_BYTES:
            head = _SAFE_CUT.search(line, start + _END_BYTES - 100, start + _END_BYTES)
            tail = _SAFE_CUT.search(line, end - _END_BYTES, end)
            pieces += [line[kept_to : head.start() if head else start], b"\\n"]
            kept_to = tail.start() if tail else end
    return b"".join([*pieces, line[kept_to:]])


def lines_in(path: Path) -> Iterator[bytes]:
    with path.open("rb", 1 << 18) as file:
        yield from iter(partial(file.readline, LONGEST_LINE), b"")


def is_being_written(line: bytes) -> bool:
    return not line.endswith(b"\n") and line[:1] in b"{"


def rows_in(path: Path) -> Iterator[Row]:
    return (row for row, _ in map(parsed, lines_in(path)) if row)


def document_in(path: Path) -> object:
    """A file that is one JSON value. None if it is empty, as it is for a moment while a client writes it."""
    content = path.read_bytes()
    try:
        return json.loads(content) if content.strip() else None
    except (ValueError, RecursionError) as error:
        raise UnknownFormat from error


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
