"""Files that an earlier skill of this name kept in its own folder. They are copied once, and left in place."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private
from emotional_recap.core.paths import claude_folder
from emotional_recap.preferences import file, journal
from emotional_recap.runs import log, reports

MARKER = "imported-from.txt"


def waiting(state: Path) -> Path | None:
    """The folder that has something to import, unless an import was made before."""
    folders = [ROOT]
    with suppress(RecapError):  # a command that reads transcripts will say that their folder is not known
        folders.insert(0, claude_folder() / "skills" / "emotional-recap")
    found = next((each for each in folders if each.resolve() != state.resolve() and _files_in(each)), None)
    return None if (state / MARKER).exists() else found


def bring_over(state: Path) -> list[str]:
    """A file that is already here wins. Returns what to tell the person."""
    if not waiting(state):
        return []
    with file.held(state):
        if not (old := waiting(state)):
            return []
        new = [path for path in _files_in(old) if not (state / path.relative_to(old)).exists()]
        for path in new:
            write_private(state / path.relative_to(old), read_text(path) or "")
        write_private(state / MARKER, f"{old}\n")
    return [f"Copied your earlier files from {old} to {state}. The originals are no longer read."] if new else []


def _files_in(folder: Path) -> list[Path]:
    named = [
        folder / file.NAME,
        folder / journal.NAME,
        *log.paths(folder),
        *reports.made_in(folder / "reports"),
    ]
    return [path for path in named if path.is_file()]
