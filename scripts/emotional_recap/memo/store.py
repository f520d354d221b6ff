"""Where the notebook is kept, and the only way to change it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from emotional_recap.core.browser import drop_copies
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import remove_drafts
from emotional_recap.core.json_file import JsonFile
from emotional_recap.core.paths import state_folder
from emotional_recap.memo.notebook import SEATS, BrokenError, Notebook, Stored


def memo_folder() -> Path:
    return state_folder() / "memo"


def page_path(notebook: Notebook, viewer: str | None) -> Path:
    """Named for the seat, since a name may not be a legal file name. Without a viewer, it is the page for both."""
    return memo_folder() / "pages" / f"timeline-{notebook.seat_name(viewer) if viewer else 'together'}.html"


def remove_pages(notebook: Notebook, viewers: Iterable[str | None]) -> None:
    """A saved page must not outlive words that were taken back."""
    for viewer in viewers:
        page_path(notebook, viewer).unlink(missing_ok=True)
    drop_copies()


class Store:
    def __init__(self, path: Path | None) -> None:
        self.path = path.expanduser().absolute() if path else memo_folder() / "memo.json"
        self._file = JsonFile(self.path)

    def find(self) -> Notebook | None:
        document = self._file.read()
        if document is None and self._file.backup.is_file():
            raise RecapError(
                f"{self.path} is missing, but its backup is there. Copy {self._file.backup} to that name to restore "
                "it, or delete the backup to begin again."
            )
        if document is None or _is_blank(document):
            return None
        try:
            return Notebook(document)
        except BrokenError as error:
            raise self._file.damaged(str(error)) from error

    def read(self) -> Notebook:
        if notebook := self.find():
            return notebook
        raise RecapError(f"There is no notebook at {self.path} yet. Begin one with `init` and the two names.")

    def create(self, document: Stored) -> None:
        with self._file.held():
            if notebook := self.find():
                raise RecapError(f"{self.path} is already the notebook of {' and '.join(notebook.people)}.")
            blank = self._file.read() or {}
            self._write(Notebook(blank | document | {"couple": blank.get("couple", {}) | document["couple"]}), False)

    @contextmanager
    def changing(self, keep_previous: bool = True) -> Iterator[Notebook]:
        """Nothing is written if the block raises. Without `keep_previous`, the backup cannot undo the change."""
        if not self.path.exists():
            self.read()  # refuses, before a lock is left in a mistyped folder
        with self._file.held():
            notebook = self.read()
            yield notebook
            self._write(notebook, keep_previous)

    def _write(self, notebook: Notebook, keep_previous: bool) -> None:
        try:
            self._file.write(notebook.to_document(), keep_previous)
        except RecursionError as error:
            raise self._file.damaged("it is nested too deeply") from error
        # A killed writer's draft must not outlive a deleted entry. Only in our own folder does the lock cover all.
        if self.path == memo_folder() / "memo.json":
            remove_drafts(self.path.parent)


def _is_blank(document: Stored) -> bool:
    """The format's empty form, before anyone has been named."""
    couple = document.get("couple")
    return isinstance(couple, dict) and [couple.get(seat) for seat in SEATS] == ["", ""] and not document.get("entries")
