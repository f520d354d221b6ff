"""Find things in a sheet, and find them again after lists were reordered or an entry moved."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from typing import Any

from emotional_recap.sheet.values import Record, Route, canonical, copied, folded, listed, one_line, record

GRAVEYARD: Route = ("enemies", "graveyard")


def at(value: Any, route: Route | None) -> Any:
    """None where the route leads nowhere."""
    if route is None:
        return None
    for step in route:
        if isinstance(step, int):
            value = value[step] if step < len(listed(value)) else None
        else:
            value = record(value).get(step)
    return value


def entries(sheet: Record, *route: str | int) -> list[Route]:
    return [(*route, index) for index, entry in enumerate(listed(at(sheet, route))) if isinstance(entry, dict)]


def enemies(sheet: Record) -> list[Route]:
    """The living: bosses, their minions, and those that stand alone."""
    bosses = entries(sheet, "enemies", "bosses")
    minions = [minion for boss in bosses for minion in entries(sheet, *boss, "minions")]
    return [*bosses, *minions, *entries(sheet, "enemies", "current")]


def quests(sheet: Record) -> list[Route]:
    main: list[Route] = [("mainQuest",)] if record(sheet.get("mainQuest")) else []
    return [*main, *entries(sheet, "sideQuests")]


def resting_place(route: Route) -> Route:
    """Where a quest or an enemy goes when it is over."""
    if route[0] == "enemies":
        return GRAVEYARD
    return ("completedMainQuests",) if route[0] in ("mainQuest", "completedMainQuests") else ("completedQuests",)


def name_of(entry: Any) -> str:
    names = (one_line(record(entry).get(key)) for key in ("name", "title", "question", "text"))
    return next(filter(None, names), "")


def _id_of(entry: Any) -> str:
    return folded(record(entry).get("id"))


def handles(entry: Any) -> list[str]:
    """What an entry answers to, folded: its id, if it has one, and then its name."""
    return [handle for handle in (_id_of(entry), folded(name_of(entry))) if handle] or [""]


def working_copy(sheet: Record) -> Record:
    """Safe to change anywhere but in the journal and the XP log, which are long and so are shared."""
    return {**sheet, **copied({key: value for key, value in sheet.items() if key not in ("insights", "_xpLog")})}


def _dated_name(entry: Any) -> Hashable:
    when = record(entry).get("date") or record(entry).get("completedDate")
    return (folded(name_of(entry)), folded(when)) if when and name_of(entry) else None


_IDENTITIES: tuple[Callable[[Any], Hashable], ...] = (
    # Journal entries can share a day and a title, and are renumbered.
    lambda entry: "num" in record(entry) and canonical({**entry, "num": None}),
    _dated_name,
    _id_of,
    lambda entry: folded(name_of(entry)) or canonical(entry),
)


def pair(these: list[Any], those: list[Any]) -> dict[int, int]:
    """For each position in `these`, that of the same entry in `those`, by id or else by name."""
    pairs: dict[int, int] = {}
    for identity in _IDENTITIES:
        taken, waiting = set(pairs.values()), defaultdict[Hashable, deque[int]](deque)
        for index, entry in enumerate(those):
            if index not in taken and (key := identity(entry)):
                waiting[key].append(index)
        for index, entry in enumerate(these):
            if index not in pairs and (queue := waiting.get(identity(entry))):
                ids = {_id_of(entry), _id_of(those[queue[0]])} - {""}
                if len(ids) < 2:
                    pairs[index] = queue.popleft()
    return pairs


def find(entry: Any, sheet: Record, among: list[Route]) -> Route | None:
    index = pair([entry], [at(sheet, place) for place in among]).get(0)
    return None if index is None else among[index]


def follow(route: Route, source: Record, target: Record) -> Route | None:
    """Where the same thing is in another version of the sheet. Its last key need not be set there."""
    family = enemies if route[0] == "enemies" else quests
    members = family(source)
    found: Route = ()
    if owner := max((member for member in members if route[: len(member)] == member), key=len, default=()):
        living = family(target)
        place = pair([at(source, member) for member in members], [at(target, member) for member in living])
        if (index := place.get(members.index(owner))) is not None:
            found = living[index]
        else:
            rest = resting_place(owner)
            arrivals = max(len(entries(target, *rest)) - len(entries(source, *rest)), 0)
            found = find(at(source, owner), target, entries(target, *rest)[:arrivals]) or ()
        if not found:
            return None
    for depth in range(len(owner), len(route)):
        step: str | int | None = route[depth]
        if isinstance(step, int):
            step = pair(listed(at(source, route[:depth])), listed(at(target, found))).get(step)
        if step is None:
            return None
        found = (*found, step)
    return found


def earlier(route: Route, after: Record, before: Record) -> Any:
    """What stood for this before the update, or None."""
    return at(before, follow(route, after, before))


def resolve(path: str, sheet: Record) -> Route | None:
    """The route of "allies.0.why" or "allies.Morning Swim.why". Only its last key may be absent."""
    route: Route = ()
    while path:
        value = at(sheet, route)
        head, _, tail = path.partition(".")
        if isinstance(value, dict):
            route, path = (*route, head), tail
        elif head.isascii() and head.isdigit() and len(head) < 7 and int(head) < len(listed(value)):
            route, path = (*route, int(head)), tail
        elif named := _named_at_start(path, listed(value)):
            route, path = (*route, named[1]), ".".join(path.split(".")[named[0] :])
        else:
            return None
    return route or None


def _named_at_start(path: str, items: list[Any]) -> tuple[int, int] | None:
    """How many of the path's parts the name takes, as a name may hold dots, and the entry's position."""
    start = f"{folded(path)}."
    names = [(name, index) for index, item in enumerate(items) for name in handles(item)]
    fitting = [(name.count(".") + 1, index) for name, index in names if name and start.startswith(f"{name}.")]
    return max(fitting, key=lambda fit: fit[0], default=None)


def dotted(route: Route) -> str:
    return ".".join(map(str, route))


def label(route: Route, sheet: Record) -> str:
    """The path with names for positions, which `resolve` reads back."""
    return ".".join(
        name_of(at(sheet, route[: depth + 1])) or str(step) if isinstance(step, int) else step
        for depth, step in enumerate(route)
    )
