"""Locked fields. A lock is stored as a position, but belongs to the entry, wherever that goes."""

from __future__ import annotations

from typing import Any

from emotional_recap.sheet.routes import at, dotted, follow, label, resolve
from emotional_recap.sheet.values import Problem, Record, Route, listed, same, text


class Locks:
    def __init__(self, before: Record, released: list[Any]) -> None:
        self._before = before
        held = [(lock, resolve(text(lock), before)) for lock in listed(before.get("_locked"))]
        freed = [resolve(text(path), before) or path for path in released]
        self._held = [(lock, route) for lock, route in held if (route or lock) not in freed]
        self.problems = [
            Problem(f"_unlock.{index}", f"{text(released[index])} is not locked")
            for index, target in enumerate(freed)
            if target not in [route or lock for lock, route in held]
        ]

    def cover(self, route: Route, after: Record) -> bool:
        places = (follow(held, self._before, after) for _, held in self._held if held)
        return any(place and route[: len(place)] == place for place in places)

    def refuse_renames(self, renamed: Record) -> None:
        """From here on the entries go by their names in `renamed`, where each has the position that it had."""
        for lock, route in self._held:
            if route and not same(at(self._before, route), at(renamed, route)):
                message = f"is locked, and this update would rename it ({label(route, self._before)})"
                self.problems.append(Problem(text(lock), message))
        self._before = renamed

    def carry(self, after: Record, asked: list[Any]) -> None:
        """Report each blocked edit, and point every lock at where its field is now."""
        carried = []
        for lock, route in self._held:
            place = route and follow(route, self._before, after)
            carried.append(dotted(place) if place else lock)
            if route and not same(_unnumbered(self._before, route), _unnumbered(after, place)):
                fate = "remove or rename" if at(after, place) is None else "change"
                message = f"is locked, and this update would {fate} it ({label(route, self._before)})"
                self.problems.append(Problem(text(lock), message))
        for index, path in enumerate(asked):
            if path in listed(self._before.get("_locked")):
                continue
            if at(after, place := resolve(text(path), after)) is None or not place or place[0] == "_locked":
                self.problems.append(Problem(f"_locked.{index}", f"{text(path)} names nothing on the sheet"))
            elif dotted(place) not in carried:
                carried.append(dotted(place))
        if carried or self._before.get("_locked"):
            after["_locked"] = carried


def _unnumbered(sheet: Record, route: Route | None) -> Any:
    """A backdated entry renumbers later ones, which is no edit of theirs."""

    def bare(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: bare(inner) for key, inner in value.items() if key != "num"}
        return [bare(inner) for inner in value] if isinstance(value, list) else value

    return bare(at(sheet, route)) if route and route[0] == "insights" else at(sheet, route)
