"""What the agent reads: a brief whose size does not grow with the journal, and any part in full, a page at a time."""

from __future__ import annotations

from datetime import date
from typing import Any

import yaml

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import activities, dates, journal, levels, routes, schema
from emotional_recap.sheet.routes import at, name_of
from emotional_recap.sheet.store import State
from emotional_recap.sheet.values import Record, listed, number, one_line, record, records, stored, text

_MOST_ROWS = 15
_LATEST_ENTRIES = 3
_PAGE_CHARACTERS = 12_000
_GENERAL_PREMIUM = "anything that was hard for this person and went against an old habit, however small it looked"
_ENEMY = ("type", "class", "hp", "priority", "counterSkill", "xpReward")
_ROWS: dict[str, tuple[str, ...]] = {
    "sideQuests": ("id", "progress", "xpReward", "doneWhen", "nextStep"),
    "skills": ("role", "mastery", "xpReward"),
    "allies": ("type",),
    "values": ("threat", "alignment"),
    "needs": ("threat", "alignment"),
    "classes": (),
    "achievements": (),
}


def brief(state: State, today: date) -> Record:
    sheet = state.sheet
    if not sheet:
        return {"today": today.isoformat(), "firstConversation": True}
    last, written = dates.parse(sheet.get("lastSession")), journal.newest_first(sheet)
    parts: Record = {
        "today": today.isoformat(),
        **_picked(sheet, "name", "subtitle", "sessionCount"),
        "lastSession": last.isoformat() if last else one_line(sheet.get("lastSession"), 40),
        "daysSince": last and (today - last).days,
        **levels.Standing.of(sheet).fields(),
        "sessionRead": one_line(sheet.get("sessionRead"), 700),
        "progression": one_line(sheet.get("progression"), 2400),
        "keyQuestions": [_row(each, "asked") for each in listed(sheet.get("keyQuestions"))[:3]],
        **_picked(sheet, "health", "healthAvg", "mana", "manaAvg"),
        **{element: _element(sheet, element) for element in schema.ELEMENTS},
        "statusSliders": _picked(record(sheet.get("statusSliders")), *schema.fields_at(("statusSliders",))),
        "coreSkills": {
            key: _picked(found, "score", "trend")
            for key in schema.fields_at(("coreSkills",))
            if (found := record(at(sheet, ("coreSkills", key))))
        },
        "mainQuest": _row(record(sheet.get("mainQuest")), "id", "progress", "xpReward", "doneWhen"),
        **{key: [_row(each, *fields) for each in listed(sheet.get(key))] for key, fields in _ROWS.items()},
        "enemies": [
            {"in": one_line(routes.label(route[1:-1], sheet["enemies"]), 80), **_row(at(sheet, route), *_ENEMY)}
            for route in routes.enemies(sheet)
        ],
        "activities": [
            {**_row(each, "id", "type", "resetPeriod"), "soFar": str(activities.tally(each, state.history, today))}
            for each in records(sheet.get("activities"))
        ],
        "premiumMoments": [one_line(each, 140) for each in listed(sheet.get("premiumMoments"))] or [_GENERAL_PREMIUM],
        "locked": [one_line(_lock_label(lock, sheet), 100) for lock in listed(sheet.get("_locked"))],
        "journal": [_entry(*each) for each in written[:_LATEST_ENTRIES]],
        "counts": {
            "journal": len(written),
            "graveyard": len(listed(at(sheet, routes.GRAVEYARD))),
            **{key: len(listed(sheet.get(key))) for key in ("completedQuests", "completedMainQuests", "_archived")},
        },
    }
    return {key: _shortened(key, value) for key, value in parts.items() if value not in (None, "", [], {})}


def _shortened(key: str, value: Any) -> Any:
    most = {"enemies": 30, "achievements": 20}.get(key, _MOST_ROWS)
    return [*value[:most], f"and {len(value) - most} more"] if len(listed(value)) > most else value


def _picked(entry: Record, *keys: str) -> Record:
    def shown(key: str) -> Any:
        figure = None if key in ("name", "title", "id") else number(entry[key])
        return one_line(entry[key], 140) if figure is None else stored(figure)

    return {key: shown(key) for key in keys if entry.get(key) is not None}


def _row(entry: Any, *keys: str) -> Any:
    if not isinstance(entry, dict):
        return one_line(entry, 220)
    heading = {key: one_line(entry[key], 220) for key in ("name", "title", "question") if entry.get(key)}
    return {**heading, **_picked(entry, *keys)} if keys else one_line(name_of(entry), 100)


def _element(sheet: Record, element: str) -> Record | None:
    if (score := number(at(sheet, (element, "score")))) is None:
        return None
    average = _picked(sheet, f"{element}Avg")
    return {**_picked(sheet[element], "score", "sliderLabel"), "tier": levels.tier(score), **average}


def _lock_label(lock: Any, sheet: Record) -> str:
    return routes.label(route, sheet) if (route := routes.resolve(text(lock), sheet)) else text(lock)


def _entry(chapter: str, entry: Record) -> Record:
    bullets = {key: [one_line(each, 220) for each in listed(entry.get(key))[:3]] for key in journal.BULLETS}
    heading = {**_picked(entry, "num", "date", "title"), "chapter": one_line(chapter, 80)}
    return {**heading, **{key: each for key, each in bullets.items() if each}}


def part(sheet: Record, path: str, page: int) -> Record:
    """`journal` is every entry, newest first. Anything else is a path in the sheet."""
    if path == "journal":
        value: Any = [{"chapter": chapter, **entry} for chapter, entry in journal.newest_first(sheet)]
    elif (value := at(sheet, routes.resolve(path, sheet))) is None:
        raise RecapError(f'The sheet has no "{one_line(path, 80)}". It has: {one_line(", ".join(sheet))}.')
    pages = _pages(value) if isinstance(value, list) else [value]
    if page > len(pages):
        raise RecapError(f"There is no page {page}. The last is {len(pages)}.")
    return {"part": path, "page": page, "pages": len(pages), "value": pages[page - 1]}


def _pages(items: list[Any]) -> list[Any]:
    """Claude Code shows the agent only the start of a long output."""
    pages: list[list[Any]] = [[]]
    size = 0
    for item in items:
        size += (length := len(str(item)))
        if size > _PAGE_CHARACTERS and pages[-1]:
            pages.append([])
            size = length
        pages[-1].append(item)
    return pages


def as_yaml(value: Record, compact: bool) -> str:
    style = None if compact else False
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=10**6, default_flow_style=style).rstrip()
