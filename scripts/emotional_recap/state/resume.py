"""resume-state.md: the request of a long run, kept until the run has finished.

The work already done is in the ledger, so resuming is only a matter of asking the same thing again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private, writing_to
from emotional_recap.state import field_files

NAME = "resume-state.md"
LEAST_FILES = 10
_FORMAT_VERSION = 1


def saved(folder: Path) -> dict[str, Any] | None:
    if (text := read_text(folder / NAME)) is None:
        return None
    fields = field_files.fields_in(text)
    if fields.get("format_version") != _FORMAT_VERSION:
        raise RecapError(f"{folder / NAME} is not one that this version can resume. Run the recap again.")
    return fields


@contextmanager
def resumable(
    folder: Path, request: Mapping[str, Any] | None, is_resuming: bool, tell: Callable[[str], None]
) -> Iterator[None]:
    """With no request, nothing is saved. An earlier interrupted run is mentioned once, and outlives this one."""
    lock, path = FileLock(folder / "resume.lock", mode=0o600), folder / NAME
    with writing_to(folder), suppress(Timeout):
        lock.acquire(timeout=0)
    if not (is_mine := lock.is_locked):  # the file belongs to a run that is still going
        request = None
    try:
        earlier = field_files.fields_in(read_text(path) or "") if is_mine and not is_resuming else {}
        if is_news := bool(earlier) and not earlier.get("mentioned"):
            tell("An earlier run was interrupted. `resume` finishes it; otherwise you can ignore this.")
        if request:
            _write(path, {"format_version": _FORMAT_VERSION, **request})
        yield
        if is_news:
            _write(path, {**earlier, "mentioned": True})
        elif is_mine:
            path.unlink(missing_ok=True)
    finally:
        lock.release()


def _write(path: Path, fields: Mapping[str, Any]) -> None:
    write_private(path, field_files.text_of("An unfinished recap", fields))
