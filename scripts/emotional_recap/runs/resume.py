"""resume-state.md: the request of a long run, kept until the run has finished.

The work already done is in the ledger, so resuming is only a matter of asking the same thing again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import Busy, locked, read_text, write_private
from emotional_recap.runs import field_files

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
    path = folder / NAME
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(folder / "resume.lock", seconds=0))
        except Busy:  # the file belongs to a run that is still going
            is_mine = False
        else:
            is_mine = True
        earlier = field_files.fields_in(read_text(path) or "") if is_mine and not is_resuming else {}
        if is_news := bool(earlier) and not earlier.get("mentioned"):
            tell("An earlier run was interrupted. `resume` finishes it; otherwise you can ignore this.")
        if request and is_mine:
            _write(path, {"format_version": _FORMAT_VERSION, **request})
        yield
        if is_news:
            _write(path, {**earlier, "mentioned": True})
        elif is_mine:
            path.unlink(missing_ok=True)


def _write(path: Path, fields: Mapping[str, Any]) -> None:
    write_private(path, field_files.text_of("An unfinished recap", fields))
