"""Find an agent's files, and tell when they changed, without opening them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

from emotional_recap.sources.model import Span, Stamp

LONG_AGO = datetime(1971, 1, 1, tzinfo=timezone.utc)

File = Path | os.DirEntry[str]


def folder_named_by(variable: str, usual: Path) -> Path:
    return Path(os.environ.get(variable) or usual).expanduser().absolute()


def entries_in(folder: Path | str) -> list[os.DirEntry[str]]:
    """In a fixed order. A year of history has thousands of files, and pathlib is slow to list them."""
    with os.scandir(folder) as entries:
        return sorted(entries, key=lambda entry: entry.name)


def entries_if_any(folder: Path | str) -> list[os.DirEntry[str]]:
    """Without hidden ones. A folder that is not there is empty, but one that is closed raises OSError."""
    try:
        return [entry for entry in entries_in(folder) if not entry.name.startswith(".")]
    except (FileNotFoundError, NotADirectoryError):
        return []


def stamp_of(file: File) -> Stamp:
    try:
        status = file.stat()
        modified = datetime.fromtimestamp(status.st_mtime, timezone.utc)
    except (OSError, ValueError, OverflowError):  # reading it will fail too, and be counted
        return Stamp("", datetime.now(timezone.utc))
    return Stamp(f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}", modified)


def up_to_last_change(files: Iterable[File]) -> list[Span]:
    """When files may have been written to, if nothing says when they were begun."""
    changes = [stamp_of(file).modified for file in files]
    return [Span(LONG_AGO, max(changes))] if changes else []


def time_in_name(written: str, pattern: str, zone: timezone | None) -> datetime:
    """With no zone, the name is in local time."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.strptime(written, pattern).replace(tzinfo=zone).astimezone(timezone.utc)
    return LONG_AGO
