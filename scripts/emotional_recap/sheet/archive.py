"""What leaves a list is kept in `_archived`, unless the update asks outright for it to be deleted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from emotional_recap.sheet import routes, schema
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.routes import at
from emotional_recap.sheet.values import Problem, Record, Route, listed, text


class Departures:
    def __init__(self, before: Record, update: Record) -> None:
        self._before = before
        self.problems: list[Problem] = []
        self._archived, self._deleted = (self._named(update, key) for key in ("_archive", "_remove"))

    def _named(self, update: Record, key: str) -> set[Route]:
        found = set()
        for index, path in enumerate(listed(update.get(key))):
            route = routes.resolve(text(path), self._before)
            if not route or at(self._before, route) is None or not _is_entry(route):
                self.problems.append(Problem(f"{key}.{index}", f"{text(path)} is not an entry on the sheet"))
            elif route[0] in ("insights", "_xpLog", "_locked", "_bookkeeping") or not schema.rule_at(route):
                remedy = ". If they ask for an entry to go, use `redact`" if route[0] == "insights" else ""
                self.problems.append(Problem(f"{key}.{index}", f"nothing can be taken out of {route[0]}{remedy}"))
            elif (key, route[0]) == ("_archive", "_archived"):
                self.problems.append(Problem(f"{key}.{index}", "is in the archive already"))
            else:
                found.add(route)
        return found

    @property
    def leaving(self) -> set[Route]:
        return self._archived | self._deleted

    def take_out(self, sheet: Record) -> None:
        # From the end, so that each position is still right when its turn comes.
        for route in sorted(self.leaving, reverse=True):
            at(sheet, route[:-1]).pop(route[-1])

    def contradictions(self, after: Record) -> Iterator[Problem]:
        """An entry that is taken out and given again would come back without the rest of its fields."""
        for route in self.leaving:
            now = routes.follow(route, self._before, after)
            holder = route[:-1] and routes.follow(route[:-1], self._before, after)
            if now and now[:-1] == holder and at(after, now) is not None:
                yield Problem(routes.label(route, self._before), "is both taken out and given. Do one or the other")

    def shelve(self, after: Record, changes: list[Change], day: date) -> list[Change]:
        """The changes, with those that were kept marked as archived."""
        told = []
        for change in changes:
            route = change.route
            is_wanted = route in self._archived or _is_lasting(route) or any(schema.unknown_in(change.before, route))
            if change.kind == "removed" and is_wanted and route not in self._deleted:
                origin = routes.label(route[:-1] if isinstance(route[-1], int) else route, self._before)
                shelved = {"from": origin, "date": day.isoformat(), "item": change.before}
                after["_archived"] = [shelved, *listed(after.get("_archived"))]
                change = replace(change, kind="archived")
            told.append(change)
        for route in sorted(place for place in self._deleted if place[0] == "_archived"):
            told.append(Change("removed", route, routes.dotted(route), at(self._before, route)))
        return told


def _is_entry(route: Route) -> bool:
    return isinstance(route[-1], int) or route == ("mainQuest",)


def _is_lasting(route: Route) -> bool:
    """Questions and next steps are meant to be replaced, and would only fill the archive."""
    return _is_entry(route) and route[0] != "_locked" and not schema.rule_at(route[:-1]).get("replacedWhole")
