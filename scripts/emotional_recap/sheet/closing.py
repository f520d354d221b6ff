"""Move finished quests and beaten enemies to their lists, with all that was written about them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from emotional_recap.sheet import checks, dates, routes
from emotional_recap.sheet.merge import Merge
from emotional_recap.sheet.routes import GRAVEYARD, at, name_of
from emotional_recap.sheet.values import Problem, Record, Route, amount, folded, listed, record, records, same

PLACES: tuple[Route, ...] = (("completedMainQuests",), ("completedQuests",), GRAVEYARD)


@dataclass(frozen=True, slots=True)
class Ending:
    """`route` is where it last stood, or its resting place if it was never on the sheet."""

    route: Route
    entry: Record
    was: Record


class Closing:
    def __init__(self, before: Record, after: Record, day: date) -> None:
        self._before, self._after, self._day = before, after, day
        self.endings: list[Ending] = []
        self.problems: list[Problem] = []
        self.warnings: list[str] = []

    def close(self, update: Record) -> None:
        """Something ends when the update lists it as over, or takes its progress to 100 or its hp to 0."""
        for place in PLACES:
            for index, given in reversed(list(enumerate(listed(at(update, place))))):
                if not any(same(given, known) for known in listed(at(self._before, place))):
                    self._declared(given, (*place, index))
        while route := next(filter(self._has_ended, self._living(self._after)), None):
            place = routes.resting_place(route)
            was = routes.earlier(route, self._after, self._before)
            if not was and self._already(at(self._after, route), place):
                name = name_of(self._take(route))  # an old list was sent again
                remedy = (
                    ""
                    if place == GRAVEYARD
                    else f" If it was done in another month too, list it under {place[0]} with that completedDate."
                )
                self.warnings.append(f"{name} is over already, so it was left as it is.{remedy}")
            else:
                self._rest(route, self._take(route), {}, record(was))

    @staticmethod
    def _living(sheet: Record) -> list[Route]:
        # Minions first, so that those who fall with their boss are still paid as minions.
        return [*routes.quests(sheet), *reversed(routes.enemies(sheet))]

    def _has_ended(self, route: Route) -> bool:
        def is_over(entry: Record) -> bool:
            return amount(entry.get("hp"), 100) <= 0 if route[0] == "enemies" else amount(entry.get("progress")) >= 100

        return is_over(at(self._after, route)) and not is_over(record(routes.earlier(route, self._after, self._before)))

    def _declared(self, given: object, route: Route) -> None:
        place = route[:-1]
        if not isinstance(given, dict):
            self.problems += checks.of_new(given, route)
            return
        now, then = (
            routes.find(given, sheet, [living for living in self._living(sheet) if _same_family(living, place)])
            for sheet in (self._after, self._before)
        )
        was = record(at(self._before, then))
        merge = Merge({}, self._day, by_name=True)
        old = self._already(given, place)
        if old is not None and (not then or any(ending.was is was for ending in self.endings)):
            # More words about something that is over. It is not paid again.
            news = {key: value for key, value in given.items() if key != "xpEarned" and not same(value, old.get(key))}
            self.problems += checks.of_new({"name" if place == GRAVEYARD else "title": "known", **news}, route)
            old.update(merge.value(old, news, route))
            return
        # Minions that the update left out with their boss are archived, like anything left out.
        entry = self._take(now) if now else {key: value for key, value in was.items() if key != "minions"}
        details = merge.value({}, given, route)
        known = {key: "known" for key in ("name", "title") if key in entry}
        self.problems += checks.of_new({**details, **known}, route)
        self._rest(now or then or place, entry, details, was)

    def _already(self, entry: Record, place: Route) -> Record | None:
        """A quest may be done again in another month, so there the date is part of who it is."""
        when = dates.parse(entry.get("completedDate"))
        for old in records(at(self._after, place)):
            then = dates.parse(old.get("completedDate"))
            same_month = not when or not then or (when.year, when.month) == (then.year, then.month)
            if same_month and folded(name_of(old)) == folded(name_of(entry)):
                return old
        return None

    def _take(self, route: Route) -> Record:
        entry: Record = at(self._after, route[:-1]).pop(route[-1])
        if route[0] == "enemies" and (minions := listed(entry.pop("minions", None))):
            self._after["enemies"]["current"] = listed(self._after["enemies"].get("current")) + minions
        return entry

    def _rest(self, route: Route, entry: Record, details: Record, was: Record) -> None:
        place = routes.resting_place(route)
        if place == GRAVEYARD:
            stamp = {"hp": 0, "defeatedDate": dates.written(self._day, "shortMonth")}
            holder = self._after["enemies"] = record(self._after.get("enemies"))
        else:
            stamp, holder = {"progress": 100, "completedDate": dates.written(self._day, "month")}, self._after
        spelling: Record = {key: entry[key] for key in ("name", "title") if key in entry}
        ended: Record = {**entry, **stamp, **details, **spelling}
        holder[str(place[-1])] = [ended, *listed(holder.get(str(place[-1])))]
        self.endings.append(Ending(route, ended, was))


def since(opening: Record, sheet: Record, latest: Sequence[Ending] = ()) -> list[Ending]:
    """What has ended between two versions of a sheet. `latest` says where those stood that the opening never held."""
    endings = []
    for place in PLACES:
        resting = records(at(sheet, place))
        known = routes.pair(resting, records(at(opening, place)))
        living = [route for route in (*routes.quests(opening), *routes.enemies(opening)) if _same_family(route, place)]
        for entry in reversed([entry for index, entry in enumerate(resting) if index not in known]):
            stood = routes.find(entry, opening, living)
            fought = ("enemies", "current", 0) if place == GRAVEYARD and "class" in entry else place
            route = stood or next((ending.route for ending in latest if ending.entry is entry), fought)
            endings.append(Ending(route, entry, record(at(opening, stood))))
    return endings


def _same_family(route: Route, place: Route) -> bool:
    return (route[0] == "enemies") == (place == GRAVEYARD)
