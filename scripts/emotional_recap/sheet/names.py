"""Notice a name that is nearly one on the sheet, so that a slip makes no second entry and pays for no phantom."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from emotional_recap.sheet import routes
from emotional_recap.sheet.routes import GRAVEYARD, at, dotted, name_of
from emotional_recap.sheet.values import Problem, Record, Route, amount, folded, listed, one_line, text

_FILLERS = frozenset({"a", "an", "the", "my", "our", "his", "her", "their", "some"})
_LEAST_LIKENESS = 0.82
_MOST_COMPARED = 200
_FINISHED = ("completedQuests", "completedMainQuests")


def words(value: Any) -> list[str]:
    return re.findall(r"\w+", folded(value).replace("'", ""))


def _gist(name: Any) -> list[str]:
    return [word.removesuffix("s") for word in words(one_line(name, _MOST_COMPARED)) if word not in _FILLERS]


def is_respelled(name: Any, other: Any) -> bool:
    """The two differ only in articles, plurals, punctuation or case."""
    return _gist(name) == _gist(other) != []


def is_near(name: Any, other: Any) -> bool:
    """Different figures make different things: "Run 5k" is not a slip for "Run 10k"."""
    one, two = _gist(name), _gist(other)
    figures = [re.findall(r"\d+", " ".join(gist)) for gist in (one, two)]
    if not one or not two or (all(figures) and figures[0] != figures[1]):
        return False
    shorter, longer = sorted((set(one), set(two)), key=len)
    if shorter <= longer and (len(shorter) > 1 or len(longer) < 3):
        return True
    matcher = SequenceMatcher(None, " ".join(one), " ".join(two))
    return matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS


def suggestion(name: Any, known: Iterable[str]) -> str:
    """A sentence to end a refusal with, or nothing."""
    return next((f' Did you mean "{other}"?' for other in known if is_near(name, other)), "")


class NearNames:
    """Takes each entry's `new` out of the update: it is the answer to the question that is asked here."""

    def __init__(self, sheet: Record, update: Record) -> None:
        self._sheet, self._update = sheet, update
        self.problems: list[Problem] = []
        self.warnings: list[str] = []
        leaving = [*listed(update.get("_archive")), *listed(update.get("_remove"))]
        self._leaving = {routes.resolve(text(path), sheet) for path in leaving}
        for given, known in zip(_families(update), _families(sheet), strict=True):
            self._compare(given, known)

    def _compare(self, given: list[Route], known: list[Route]) -> None:
        pairs = routes.pair([at(self._update, route) for route in given], [at(self._sheet, route) for route in known])
        spoken_for = self._leaving | {known[index] for index in pairs.values()}
        free = [route for route in known if route not in spoken_for][:_MOST_COMPARED]
        for index, route in enumerate(given):
            entry = at(self._update, route)
            if folded(entry.pop("new", None)) != "true" and index not in pairs:
                self._look_at(entry, route, free)
            elif index in pairs and self._closes_a_double(entry, route, home := known[pairs[index]]):
                self.problems.append(Problem(dotted(route), f'"{name_of(entry)}" is under {home[0]}. Close it there'))

    def _closes_a_double(self, entry: Record, route: Route, home: Route) -> bool:
        """The quest would be paid in one list and stay open in the other."""
        is_astray = {route[0], home[0]} == {"mainQuest", "sideQuests"} and home not in self._leaving
        is_replaced = home[0] in self._update and (home == ("mainQuest",) or not self._update.get("_merge"))
        return is_astray and not is_replaced and _pays_at_once(entry, route)

    def _look_at(self, entry: Record, route: Route, free: list[Route]) -> None:
        name, pays = name_of(entry) or text(entry.get("id")), _pays_at_once(entry, route)
        if entry.get("completedDate"):  # a dated ending may be the same deed in another month
            free = [other for other in free if not _is_over(other) or folded(name) != self._name_at(other)]
        # What is over may be taken up again, but an enemy should come back as itself.
        rivals = [other for other in free if pays or other[0] not in _FINISHED]
        near = [other for other in rivals if is_near(name, self._name_at(other))]
        if not near:
            return
        twin = next((other for other in near if is_respelled(name, self._name_at(other))), None)
        likeness = f'"{name}" is not on the sheet, but {routes.label(twin or near[0], self._sheet)} is'
        if twin or pays or not name_of(entry):
            advice = "Ask if they are the same. If so, use the sheet's name. If not, add new: true"
            self.problems.append(Problem(dotted(route), f"{likeness}. {advice}"))
        else:
            self.warnings.append(f"{likeness}. It is added as a separate entry, so check that they differ.")

    def _name_at(self, route: Route) -> str:
        return folded(name_of(at(self._sheet, route)))


def _families(document: Record) -> Iterator[list[Route]]:
    """The entries among which a name means one thing, with the living first."""
    yield [*routes.quests(document), *(route for key in _FINISHED for route in routes.entries(document, key))]
    yield [*routes.enemies(document), *routes.entries(document, *GRAVEYARD)]
    for key in ("skills", "allies", "values", "needs", "activities", "classes", "achievements"):
        yield routes.entries(document, key)


def _is_over(route: Route) -> bool:
    return route[0] in _FINISHED or route[:2] == GRAVEYARD


def _pays_at_once(entry: Record, route: Route) -> bool:
    has_ended = amount(entry.get("progress")) >= 100 or amount(entry.get("hp"), 100) <= 0
    return has_ended or _is_over(route) or route[0] == "achievements"
