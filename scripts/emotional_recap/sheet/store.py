"""The files: data.json, the activity history beside it, and the states that `undo` goes back to."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private
from emotional_recap.core.json_file import JsonFile
from emotional_recap.sheet import reading
from emotional_recap.sheet.values import Record, record, text

UNDO_STEPS = 20


@dataclass(frozen=True, slots=True)
class State:
    """Both are empty before the first conversation."""

    sheet: Record
    history: Record

    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.sheet, self.history], sort_keys=True).encode()).hexdigest()


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        real = path.resolve()
        self._sheet = JsonFile(path)
        self._history = JsonFile(real.with_name(f"{real.stem}.activities.json"))
        self._steps = real.with_name(f".{real.name}.undo")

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
        steps = self._saved_steps()
        step = {"what": what, "ledTo": after.digest(), "sheet": before.sheet, "history": before.history}
        write_private(self._steps / f"{int(steps[-1].stem) + 1 if steps else 1:09}.json", json.dumps(step))
        self._write(before, after)
        for old in steps[: 1 - UNDO_STEPS]:
            old.unlink()

    def undo(self, force: bool = False) -> tuple[str, State]:
        """What was undone, and the state that is back."""
        now = self.read()
        for path in reversed(self._saved_steps()):
            step = JsonFile(path).read() or {}
            if not isinstance(step.get("sheet"), dict):
                raise JsonFile(path).damaged("it holds no sheet")
            earlier = State(step["sheet"], record(step.get("history")))
            if earlier == now:  # that save never began
                path.unlink()
                continue
            if step.get("ledTo") != now.digest() and not force:
                raise RecapError(
                    f"{self.path} was changed in some other way since the last change made here, and undoing would "
                    "lose that. To go back all the same, add --force."
                )
            self._write(now, earlier)
            path.unlink()
            return text(step.get("what")), earlier
        raise RecapError(f"There is nothing to undo. The last {UNDO_STEPS} changes are kept.")

    def _saved_steps(self) -> list[Path]:
        return sorted(self._steps.glob("[0-9]" * 9 + ".json"))

    def _write(self, old: State, new: State) -> None:
        for file, was, document in ((self._history, old.history, new.history), (self._sheet, old.sheet, new.sheet)):
            if document == was:
                continue
            if document:
                file.write(document)
            else:
                file.path.resolve().replace(file.backup)
