"""What a sheet or an update goes through on its way in: old spellings, and a check of its outline."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import schema
from emotional_recap.sheet.routes import at, dotted, entries
from emotional_recap.sheet.values import Problem, Record, Route, listed, number, record, records

MOST_DEPTH = 32
_ALLY_TYPES = {"resource": "loot", "liberation": "liberatingBelief", "source": "sources"}
_LEAST = {"level": 1, "xp": 0, "xpToNext": 1, "sessionCount": 0}


def refuse_digest(document: Record) -> None:
    if document.get("_format") == "character-sheet/ai-context":
        raise RecapError(
            "This is the read-only digest that versions after 1.7.5 export (_format: character-sheet/ai-context). "
            "It is not a whole sheet, so it cannot be opened or applied. Use a data.json in format 1.7.5."
        )


def modernise(document: Record) -> None:
    """Respell in place, locks included. Beside its new spelling, an old key is just an unknown one."""
    for old, new in (("claudeRead", "sessionRead"), ("bestiary", "enemies"), ("wheelOfLife", "coreSkills")):
        _rename(document, (), old, new)
    _rename(document, ("coreSkills",), "rest", "sleep")
    _rename(document, ("enemies",), "currentEnemies", "current")
    for boss in entries(document, "enemies", "bosses"):
        _rename(document, boss, "subEnemies", "minions")
    for ally in records(document.get("allies")):
        if isinstance(ally.get("type"), str):
            ally["type"] = _ALLY_TYPES.get(ally["type"], ally["type"])


def _rename(document: Record, route: Route, old: str, new: str) -> None:
    holder = record(at(document, route))
    if old not in holder or new in holder:
        return
    renamed = {new if key == old else key: value for key, value in holder.items()}
    holder.clear()
    holder.update(renamed)
    was, now = dotted((*route, old)), dotted((*route, new))
    for index, lock in enumerate(locks := listed(document.get("_locked"))):
        if f"{lock}.".startswith(f"{was}."):
            locks[index] = now + lock[len(was) :]


def beyond_json(document: Record) -> str | None:
    """Why it could not be walked or written back, if so."""
    layer: list[Any] = [document]
    for _ in range(MOST_DEPTH):
        if any(isinstance(value, float) and not math.isfinite(value) for value in layer):
            return "it holds a number too large to store"
        layer = [inner for value in layer for inner in (value.values() if isinstance(value, dict) else listed(value))]
    return f"it is nested more than {MOST_DEPTH} deep" if layer else None


def misshapen(document: Record) -> Iterator[tuple[Route, Problem]]:
    """The lists and objects that everything else relies on."""
    routes: list[Route] = [(key,) for key in schema.fields_at(())]
    routes += [("enemies", key) for key in schema.fields_at(("enemies",))]
    routes += [(*boss, "minions") for boss in entries(document, "enemies", "bosses")]
    routes += [(*chapter, "entries") for chapter in entries(document, "insights")]
    for route in routes:
        value, kind = at(document, route), schema.rule_at(route).get("type")
        if value is not None and kind == "array" and not isinstance(value, list):
            yield route, Problem(dotted(route), "must be a list")
        elif value is not None and kind == "object" and not isinstance(value, dict):
            yield route, Problem(dotted(route), "must be an object")


def damage_in(sheet: Record) -> str | None:
    """A stored sheet may break any limit, but its outline and its counters have to make sense."""
    found = [str(problem) for _, problem in misshapen(sheet)]
    for key, least in _LEAST.items():
        if sheet.get(key) is not None and ((value := number(sheet[key])) is None or value < least):
            found.append(f"{key}: must be a number, {least} or more")
    return beyond_json(sheet) or "; ".join(found) or None
