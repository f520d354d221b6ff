"""Reading text however it was saved, and writing files that only their owner can read."""

from __future__ import annotations

import codecs
import errno
import io
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from emotional_recap.core.errors import RecapError

_DRAFT = ".emotional-recap-draft"
_ABANDONED_SECONDS = 600
_MOST_BYTES = 100_000_000


def text_stream(raw: io.BufferedReader[Any]) -> io.TextIOWrapper:
    """Decode by the byte order mark, else as UTF-8. `repair` mends lines that hold other bytes."""
    start = raw.peek(4)[:4]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return io.TextIOWrapper(raw, encoding="utf-16", errors="replace")
    return io.TextIOWrapper(raw, encoding="utf-8-sig", errors="surrogateescape")


def repair(line: str) -> str | None:
    """The line with its bytes that are not UTF-8 read as Windows-1252, or None if it has none."""
    if line.isascii():
        return None
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.translate(_WINDOWS_1252)
    return None


_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Create a private folder, and turn a failure to write there into a refusal with a remedy."""
    try:
        for missing in [each for each in (folder, *folder.parents) if not each.exists()][::-1]:
            missing.mkdir(mode=0o700, exist_ok=True)
        yield
    except OSError as error:
        remedy = ""
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            remedy = " If Claude Code's sandbox is on, add that folder to sandbox.filesystem.allowWrite."
        raise RecapError(f"Cannot write to {folder}: {error.strerror or error}.{remedy}") from error


def write_private(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, so that nobody sees half of it."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    with writing_to(path.parent):
        remove_drafts(path.parent, _ABANDONED_SECONDS)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=_DRAFT)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)


def remove_drafts(folder: Path, older_than_seconds: float | None = None) -> None:
    """A run killed in mid-write leaves a hidden draft, which may hold the person's words."""
    for draft in folder.glob(f".*{_DRAFT}"):
        with suppress(OSError):
            if older_than_seconds is None or time.time() - draft.stat().st_mtime >= older_than_seconds:
                draft.unlink()


def read_text(path: Path) -> str | None:
    """A small file however it was saved, with its own line endings. None if it is not there."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise RecapError(f"{path} is over {_MOST_BYTES // 10**6} MB, which is more than can be opened.")
        with path.open("rb") as raw, text_stream(raw) as stream:
            stream.reconfigure(newline="")
            text = stream.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise RecapError(f"Cannot read {path}: {error.strerror}.") from error
    return repair(text) or text
