"""Keep the enemies in order as an update moves them: one place each, one priority each, and no dead links."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from emotional_recap.sheet import routes
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.routes import GRAVEYARD, at, earlier, name_of
from emotional_recap.sheet.values import Record, Route, amount, folded, listed, number, records, same, text

_OF_THE_DEFEAT = ("defeatedDate", "howDefeated")


def bring_back(sheet: Record, update: Record, just_beaten: list[Record]) -> list[Change]:
    """An enemy at rest that the update names as living leaves the graveyard, with all that was known of it.

    For those `just_beaten` it is a correction, and for the rest a relapse.
    """
    changes = []
    for route in routes.enemies(update):
        given = at(update, route)
        grave = routes.find(given, sheet, routes.entries(sheet, *GRAVEYARD))
        living = routes.find(given, sheet, routes.enemies(sheet))
        if not grave or (living and (not update.get("_merge") or at(update, GRAVEYARD))):
            continue
        is_correction = bool(routes.pair([given], just_beaten))
        if not is_correction and amount(given.get("hp"), 100) <= 0:
            continue
        path = routes.label(grave, sheet)
        enemy = at(sheet, GRAVEYARD).pop(grave[-1])
        defeat = {key: enemy.pop(key) for key in _OF_THE_DEFEAT if key in enemy}
        if is_correction:
            enemy["hp"] = 100  # so that it can be beaten anew
            if amount(given.setdefault("hp", 0)) <= 0:
                given.update({**defeat, **given})
        else:
            enemy.update(hp=0, relapses=[defeat, *listed(enemy.get("relapses"))])
            given.setdefault("hp", at(sheet, living).get("hp") if living else 100)
        if living:  # it was in both places
            at(sheet, living).update({**enemy, **at(sheet, living)})
        else:
            _stand(sheet, enemy, update, route)
        if not update.get("_merge"):
            given.update({**enemy, **given})  # or the replacing would drop what it leaves out
        if amount(given.get("hp"), 100) > 0:
            if resent := routes.find(given, update, routes.entries(update, *GRAVEYARD)):
                at(update, GRAVEYARD).pop(resent[-1])
            changes.append(Change("moved", grave, path, None, routes.label(route[:-1], update)))
    return changes


def _stand(sheet: Record, enemy: Record, update: Record, route: Route) -> None:
    taken = [amount(at(side, (*other, "priority"))) for side in (sheet, update) for other in routes.enemies(side)]
    if amount(enemy.get("priority")) in taken:
        enemy["priority"] = int(max(taken)) + 1
    # One that was named under a boss is moved there by the merge.
    key = "bosses" if route[-2] == "bosses" else "current"
    sheet["enemies"][key] = [*listed(sheet["enemies"].get(key)), enemy]


def find_by_name(sheet: Record, update: Record) -> None:
    """In a merge, an enemy given under `current` is changed wherever it is. Given anywhere else, it moves there."""
    leaving = {routes.resolve(text(path), sheet) for key in ("_archive", "_remove") for path in listed(update.get(key))}
    for route in reversed(routes.enemies(update)):
        home = routes.find(at(update, route), sheet, routes.enemies(sheet))
        if (
            not home
            or {home, home[:3]} & leaving
            or folded(routes.label(home[:-1], sheet)) == folded(routes.label(route[:-1], update))
        ):
            continue
        if route[1] != "current":
            update["_remove"] = [*listed(update.get("_remove")), routes.dotted(home)]
            continue
        given = update["enemies"]["current"].pop(route[-1])
        bosses = update["enemies"]["bosses"] = listed(update["enemies"].get("bosses"))
        boss: Record = {"name": name_of(at(sheet, home[:3]))}
        if (index := routes.pair([boss], bosses).get(0)) is None:
            bosses.append(boss)
        else:
            boss = bosses[index]
        boss.update({"minions": [*listed(boss.get("minions")), given]} if "minions" in home else given)


def make_room(before: Record, after: Record, is_locked: Callable[[Route], bool]) -> None:
    """A priority that the update gives is kept, and those who held it or stand next in line move down."""
    claimed, standing = set(), []
    for route in routes.enemies(after):
        if (given := number(at(after, place := (*route, "priority")))) is None:
            continue
        if given == number(earlier(place, after, before)):
            standing.append((int(given), place))
        else:
            claimed.add(int(given))
    locked = {priority for priority, place in standing if is_locked(place)}
    for priority, place in sorted(standing):
        if priority in claimed and priority not in locked:
            free = next(lower for lower in count(priority) if lower not in claimed | locked)
            at(after, place[:-1])["priority"] = free
            claimed.add(free)


def unlink(before: Record, after: Record, departed: set[Route]) -> None:
    """An enemy keeps its counter when the skill that practised it is archived or removed."""
    gone = [name_of(at(before, route)) for route in departed if route[0] == "skills"]
    kept = [name_of(skill) for skill in records(after.get("skills"))]
    for route in routes.enemies(after):
        link = at(after, route).get("counterSkill")
        if link in gone and link not in kept and same(link, earlier((*route, "counterSkill"), after, before)):
            del at(after, route)["counterSkill"]
