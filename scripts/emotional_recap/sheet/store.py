"""The files: data.json, the activity history beside it, and the states that `undo` goes back to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import remove_drafts
from emotional_recap.core.json_file import JsonFile
from emotional_recap.sheet import reading
from emotional_recap.sheet.undo import Retreat, Steps
from emotional_recap.sheet.values import Record, State


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        real = path.resolve()
        self._sheet = JsonFile(path)
        self._history = JsonFile(real.with_name(f"{real.stem}.activities.json"))
        self._steps = Steps(real.with_name(f".{real.name}.undo"))

    def read(self) -> State:
        sheet, history = self._sheet.read() or {}, self._history.read() or {}
        reading.refuse_digest(sheet)
        reading.modernise(sheet)
        if damage := reading.damage_in(sheet):
            raise self._sheet.damaged(damage)
        if damage := reading.beyond_json(history):
            raise self._history.damaged(damage)
        if not all(isinstance(rows, list) for rows in history.values()):
            raise self._history.damaged("each activity must hold a list")
        return State(sheet, history)

    def existing(self) -> State:
        if not (state := self.read()).sheet:
            raise RecapError(f"There is no sheet at {self.path} yet. The first `apply` makes one.")
        return state

    @contextmanager
    def held(self, writing: bool = True) -> Iterator[None]:
        """A dry run takes no lock, since that would make a folder."""
        with self._sheet.held() if writing else nullcontext():
            yield

    def save(self, before: State, after: State, what: str) -> None:
        """The way back is written first, so that an interrupted save can be undone too."""
        self._steps.add(what, before, after)
        self._write(before, after)
        self._steps.prune()

    def opening(self, now: State) -> Record | None:
        """The sheet as the latest conversation found it, if the undo steps can tell."""
        with suppress(RecapError):  # a damaged step is for `undo` to report
            return self._steps.opening(now)
        return None

    def retreat(self, past_ticks: bool) -> Retreat:
        return self._steps.retreat(self.read(), past_ticks)

    def undo(self, retreat: Retreat, force: bool) -> None:
        if retreat.loses_an_edit and not force:
            raise RecapError(
                f"{self.path} was changed in some other way since the last change made here, and undoing would "
                "lose that. To go back all the same, add --force."
            )
        self._write(retreat.now, retreat.state)
        self._steps.forget(retreat)

    def rewrite(self, now: State, edit: Callable[[State], State]) -> None:
        """Make an edit that no backup and no undo step remembers. The sheet is last, so it can be tried again."""
        self._steps.rewrite(now, edit)
        remove_drafts(self.path.resolve().parent)
        self._sheet.write(edit(now).sheet, keep_previous=False)

    def _write(self, old: State, new: State) -> None:
        for file, was, document in ((self._history, old.history, new.history), (self._sheet, old.sheet, new.sheet)):
            if document == was:
                continue
            if document:
                file.write(document)
            else:
                file.path.resolve().replace(file.backup)
