"""The steps that `undo` goes back along. An update keeps the whole state before it, and a tick only what it changed."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import remove_drafts, write_private
from emotional_recap.core.json_file import JsonFile
from emotional_recap.sheet import levels
from emotional_recap.sheet.values import Record, State, amount, listed, record, records, text

MOST_UPDATES = 20
TICK = "the log of"
IMPORT = "the import of a sheet"
_TICK_FILE = ".tick.json"


@dataclass(frozen=True, slots=True)
class Step:
    """`later` is the state that came next. It is what the step led to, unless the file was edited in between."""

    path: Path
    what: str
    led_to: str
    earlier: State
    later: State

    @property
    def is_tick(self) -> bool:
        return self.what.startswith(TICK)

    @property
    def is_intact(self) -> bool:
        return self.led_to == self.later.digest()


@dataclass(frozen=True, slots=True)
class Retreat:
    """One undo, worked out and not yet made. The ticks, oldest first, are those that are done again on top of it."""

    step: Step
    now: State
    passed: list[Path]
    ticks: list[tuple[str, State, State]]
    loses_an_edit: bool

    @property
    def state(self) -> State:
        return self.ticks[-1][2] if self.ticks else self.step.earlier


class Steps:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, what: str, before: State, after: State) -> None:
        paths = self._paths()
        number = int(paths[-1].name[:9]) + 1 if paths else 1
        name = f"{number:09}{_TICK_FILE if what.startswith(TICK) else '.json'}"
        _write(self._folder / name, what, before, after, after.digest())

    def prune(self) -> None:
        """Ticks go only with the update before them, so they use up no step."""
        paths = self._paths()
        updates = [path for path in paths if not path.name.endswith(_TICK_FILE)]
        if len(updates) > MOST_UPDATES:
            for path in paths[: paths.index(updates[-MOST_UPDATES - 1]) + 1]:
                path.unlink()

    def back_from(self, state: State) -> Iterator[Step]:
        for path in reversed(self._paths()):
            saved = JsonFile(path).read() or {}
            if isinstance(saved.get("tick"), dict):
                earlier = _before_tick(state, saved["tick"])
            elif isinstance(saved.get("sheet"), dict):
                earlier = State(saved["sheet"], record(saved.get("history")))
            else:
                raise JsonFile(path).damaged("it holds no sheet")
            yield Step(path, text(saved.get("what")), text(saved.get("ledTo")), earlier, state)
            state = earlier

    def retreat(self, now: State, past_ticks: bool) -> Retreat:
        passed: list[Step] = []
        for step in self.back_from(now):
            has_begun = step.earlier != step.later
            if has_begun and not (past_ticks and step.is_tick):
                ticks = [tick for tick in reversed(passed) if tick.earlier != tick.later]
                edited = not all(undone.is_intact for undone in (step, *ticks))
                paths = [undone.path for undone in (*passed, step)]
                return Retreat(step, now, paths, _done_again(step.earlier, ticks), edited)
            passed.append(step)
        raise RecapError(f"There is nothing to undo. The last {MOST_UPDATES} updates are kept.")

    def forget(self, retreat: Retreat) -> None:
        for path in retreat.passed:
            path.unlink()
        for tick in retreat.ticks:
            self.add(*tick)

    def opening(self, now: State) -> Record | None:
        """The sheet as the latest conversation found it. None if that is not kept, or it was edited since."""
        conversation = amount(now.sheet.get("sessionCount"))
        for step in self.back_from(now):
            if step.is_tick or step.earlier == step.later:
                continue
            if step.what == IMPORT or (not step.earlier.sheet and conversation > 1) or not step.is_intact:
                return None
            if amount(step.earlier.sheet.get("sessionCount")) < conversation:
                return step.earlier.sheet
        return None

    def rewrite(self, now: State, edit: Callable[[State], State]) -> None:
        """Make the same edit to every kept state. All are read first, so a damaged one stops it before it starts."""
        for step in list(self.back_from(now)):
            later = edit(step.later)
            _write(step.path, step.what, edit(step.earlier), later, later.digest() if step.is_intact else step.led_to)
        remove_drafts(self._folder)

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 9 + "*.json"))


def _write(path: Path, what: str, before: State, after: State, led_to: str) -> None:
    if path.name.endswith(_TICK_FILE):
        way_back = {"tick": _tick_between(before, after)}
    else:
        way_back = {"sheet": before.sheet, "history": before.history}
    write_private(path, json.dumps({"what": what, "ledTo": led_to, **way_back}))


def _tick_between(before: State, after: State) -> Record:
    changed = [key for key, value in after.sheet.items() if key != "_xpLog" and value != before.sheet.get(key)]
    periods = {}
    for activity, rows in after.history.items():
        if rows != (old := before.history.get(activity)):
            pairs = enumerate(zip(listed(old), rows, strict=False))
            periods[activity] = {
                "length": _length(old),
                "rows": [[place, was] for place, (was, row) in pairs if was != row],
            }
    fields = {key: before.sheet.get(key) for key in changed}
    return {"fields": fields, "logLength": _length(before.sheet.get("_xpLog")), "periods": periods}


def _length(rows: object) -> int | None:
    return len(rows) if isinstance(rows, list) else None


def _before_tick(state: State, tick: Record) -> State:
    log, fields = listed(state.sheet.get("_xpLog")), dict(record(tick.get("fields")))
    older = log[max(len(log) - int(amount(tick.get("logLength"))), 0) :]
    fields["_xpLog"] = None if tick.get("logLength") is None else older
    sheet = {key: value for key, value in {**state.sheet, **fields}.items() if key not in fields or value is not None}
    history = dict(state.history)
    for activity, was in record(tick.get("periods")).items():
        rows = history[activity] = listed(history.get(activity))[: int(amount(was["length"]))]
        for place, row in was["rows"]:
            rows[place : place + 1] = [row]
        if was["length"] is None:
            del history[activity]
    return State(sheet, history)


def _done_again(state: State, ticks: list[Step]) -> list[tuple[str, State, State]]:
    again = []
    for tick in ticks if state.sheet else ():
        log, sheet = listed(tick.later.sheet.get("_xpLog")), dict(state.sheet)
        levels.post(sheet, records(log[: len(log) - len(listed(tick.earlier.sheet.get("_xpLog")))]))
        again.append((tick.what, state, state := State(sheet, tick.later.history)))
    return again
