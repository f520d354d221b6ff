"""The difference between two versions of a sheet, entry by entry."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from emotional_recap.sheet import routes, schema
from emotional_recap.sheet.routes import at, label
from emotional_recap.sheet.values import Record, Route, listed, record, same

# These have their own part in the debrief, or none.
_TOLD_ELSEWHERE = ("insights", "_xpLog", "xp", "level", "xpToNext", "_bookkeeping", "_archived", "_instructionsVersion")


@dataclass(frozen=True, slots=True)
class Change:
    """The route is in the old sheet for what was removed or moved, and otherwise in the new."""

    kind: Literal["added", "changed", "moved", "removed", "archived"]
    route: Route
    path: str
    before: Any = None
    after: Any = None


def between(before: Record, after: Record) -> list[Change]:
    found = [
        change
        for key in {**after, **before}
        if key not in _TOLD_ELSEWHERE
        for change in _compare(before, after, (key,), (key,))
    ]
    # An entry that moved is told once, and not again as new where it landed.
    landed = {routes.follow(change.route, before, after) for change in found if change.kind == "moved"}
    return [change for change in found if change.kind != "added" or change.route not in landed]


def _compare(before: Record, after: Record, was: Route | None, now: Route | None) -> Iterator[Change]:
    old, new = at(before, was), at(after, now)
    if same(old, new):
        return
    if was == now == ("mainQuest",) and not routes.pair([old], [new]) and old and new:
        yield from _compare(before, after, was, None)
        yield from _compare(before, after, None, now)
    elif _both(list, old, new) and was and now and schema.rule_at(was).get("items"):
        pairs = routes.pair(listed(new), listed(old))
        for index in range(len(listed(new))):
            yield from _compare(before, after, (*was, pairs[index]) if index in pairs else None, (*now, index))
        for index in sorted(set(range(len(listed(old)))) - set(pairs.values())):
            yield from _compare(before, after, (*was, index), None)
        if now == ("keyQuestions",) and list(map(pairs.get, sorted(pairs))) != sorted(pairs.values()):
            ranks = ([routes.name_of(question) for question in listed(side)] for side in (old, new))
            yield Change("changed", now, "keyQuestions", *ranks)
    elif _both(dict, old, new) and was and now and ((old is not None and new is not None) or now == ("enemies",)):
        for key in {**record(new), **record(old)}:
            yield from _compare(before, after, (*was, key), (*now, key))
    elif new is None and was:
        yield from _departure(before, after, was)
    elif now:
        yield Change("added" if old is None else "changed", now, label(now, after), old, new)


def _both(kind: type, *sides: Any) -> bool:
    return all(side is None or isinstance(side, kind) for side in sides)


def _departure(before: Record, after: Record, was: Route) -> Iterator[Change]:
    is_mobile = was in (*routes.quests(before), *routes.enemies(before))
    if is_mobile and (now := routes.follow(was, before, after)):
        yield Change("moved", was, label(was, before), None, label(now[:-1], after) or "mainQuest")
        yield from (
            change for change in _compare(before, after, was, now) if change.route[-1] not in ("hp", "progress")
        )
    else:
        yield Change("removed", was, label(was, before), at(before, was))
