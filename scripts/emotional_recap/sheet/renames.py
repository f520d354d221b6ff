"""Give an entry a new name before an update is merged, so that its reward, its record and its links stay with it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from emotional_recap.sheet import checks, names, routes, schema
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.routes import at, dotted, name_of
from emotional_recap.sheet.values import Problem, Record, Route, folded, listed, record, records, same, text

_LISTS = ("skills", "allies", "values", "needs", "activities", "classes", "achievements")
_FAMILIES = ("quests", "enemies", *_LISTS)
# What an entry keeps when it is given anew under another name.
_EARNED = ("mastery", "hp", "xpReward", "priority", "minions", "relapses")


class Rename(NamedTuple):
    family: str
    old: str
    new: str


def _members(document: Record, family: str) -> list[Route]:
    if family in _LISTS:
        return routes.entries(document, family)
    return routes.quests(document) if family == "quests" else routes.enemies(document)


def _called(name: str, sheet: Record, family: str) -> Route | None:
    return next((route for route in _members(sheet, family) if folded(name) in routes.handles(at(sheet, route))), None)


def asked_for(sheet: Record, update: Record) -> tuple[list[Rename], list[Problem]]:
    """Takes the asking out of the update, which then reads as if the entries had always had their new names."""
    found, problems = [], []
    for family in _FAMILIES:
        for route in _members(update, family):
            entry = at(update, route)
            if not (former := text(entry.pop("formerly", None))):
                continue
            old, taken = _called(former, sheet, family), _called(name_of(entry), sheet, family)
            where = dotted((*route, "formerly"))
            if not name_of(entry):
                problems.append(Problem(where, "needs the new name beside it"))
            elif old and taken not in (None, old):
                problems.append(Problem(where, f'another entry is called "{name_of(entry)}" already'))
            elif old:
                found.append(Rename(family, name_of(at(sheet, old)), name_of(entry)))
                problems += checks.of_name(entry, route)
            elif not taken:  # or else it was renamed before
                hint = names.suggestion(former, (name_of(at(sheet, member)) for member in _members(sheet, family)))
                problems.append(Problem(where, f'"{former}" is not on the sheet.{hint}'))
    for family in ("skills", "enemies"):
        for rename, route in _given_anew(sheet, update, family, found):
            found.append(rename)
            problems += checks.of_name(at(update, route), route)
    for rename in found:
        _relink(update, rename)
    return found, problems


def mark_corrections(opening: Record, sheet: Record, update: Record) -> None:
    """In an amendment, a name that is near one which the same conversation added is that name, put right."""
    for family in _FAMILIES:
        given, known = ([at(side, route) for route in _members(side, family)] for side in (update, sheet))
        pairs = routes.pair(given, known)
        older = routes.pair(known, [at(opening, route) for route in _members(opening, family)])
        added = [name_of(entry) for index, entry in enumerate(known) if index not in (*older, *pairs.values())]
        for index, entry in enumerate(given):
            slip = next((name for name in added if names.is_near(name_of(entry), name)), None)
            if slip and index not in pairs and not entry.keys() & {"new", "formerly"}:
                entry["formerly"] = slip
                added.remove(slip)


def _given_anew(sheet: Record, update: Record, family: str, settled: list[Rename]) -> list[tuple[Rename, Route]]:
    """One entry dropped and one of its kind added to the same list is the format's own way to rename."""
    given, known = _members(update, family), _members(sheet, family)
    pairs = routes.pair([at(update, route) for route in given], [at(sheet, route) for route in known])
    renamed = {folded(name) for rename in settled for name in (rename.old, rename.new)}
    removals = {routes.resolve(text(path), sheet): path for path in listed(update.get("_remove"))}
    added = [route for index, route in enumerate(given) if index not in pairs]
    added = [route for route in added if folded(name_of(at(update, route))) not in renamed]
    dropped = [route for index, route in enumerate(known) if index not in pairs.values()]
    dropped = [route for route in dropped if route in removals or not update.get("_merge")]
    if len(added) != 1 or len(dropped) != 1 or added[0][-2] != dropped[0][-2]:
        return []
    entry, old = at(update, added[0]), at(sheet, dropped[0])
    is_of_a_kind = all(
        folded(entry[key]) == folded(old[key]) for key in ("role", "type") if key in entry and key in old
    )
    shares_words = any(entry.get(key) and same(entry[key], old.get(key)) for key in ("description", "desc"))
    is_meant = dropped[0] in removals or shares_words or names.is_near(name_of(entry), name_of(old))
    if entry.get("new") or not (name_of(entry) and name_of(old) and is_of_a_kind and is_meant):
        return []
    if dropped[0] in removals:
        update["_remove"].remove(removals[dropped[0]])
        required = schema.rule_at(dropped[0]).get("required", ())
        for key in schema.fields_at(dropped[0]):
            if key in old and key not in (*_EARNED, *required):
                entry.setdefault(key, None)  # they asked for the old words to go
    return [(Rename(family, name_of(old), name_of(entry)), added[0])]


def carry_out(sheet: Record, renames: list[Rename]) -> list[Change]:
    """No entry changes its position."""
    return [change for rename in renames for change in _rename(sheet, rename)]


def _rename(sheet: Record, rename: Rename) -> Iterator[Change]:
    if not (route := _called(rename.old, sheet, rename.family)):
        return
    entry = at(sheet, route)
    field, former_key = "title" if "title" in entry else "name", routes.handles(entry)[0]
    if rename.family == "activities":
        entry.setdefault("id", rename.old)  # its history is filed under this
    entry[field] = rename.new
    kind = {"skills": "skill", "quests": "quest"}.get(rename.family)
    for book in ("best", "paid"):
        figures = record(at(sheet, ("_bookkeeping", book)))
        if f"{kind}:{former_key}" in figures:
            figures[f"{kind}:{routes.handles(entry)[0]}"] = figures.pop(f"{kind}:{former_key}")
    yield Change("changed", (*route, field), routes.label((*route, field), sheet), rename.old, rename.new)
    for link in _relink(sheet, rename):
        yield Change("changed", link, routes.label(link, sheet), rename.old, rename.new)


def _relink(document: Record, rename: Rename) -> list[Route]:
    if rename.family != "skills":
        return []
    foes = [*routes.enemies(document), *routes.entries(document, *routes.GRAVEYARD)]
    linked = [route for route in foes if folded(at(document, route).get("counterSkill")) == folded(rename.old)]
    for route in linked:
        at(document, route)["counterSkill"] = rename.new
    return [(*route, "counterSkill") for route in linked]


def recorded(sheet: Record) -> list[Rename]:
    """Those of the latest conversation, which an amendment has to know of."""
    rows = records(at(sheet, ("_bookkeeping", "renamed")))
    return [Rename(*(text(row.get(field)) for field in Rename._fields)) for row in rows]
