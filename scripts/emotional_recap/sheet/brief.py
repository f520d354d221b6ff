"""What the agent reads: a brief whose size does not grow with the journal, and any part in full, a page at a time."""

from __future__ import annotations

from datetime import date
from itertools import islice
from typing import Any

import yaml

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder
from emotional_recap.sheet import activities, dates, journal, levels, rewards, routes, schema
from emotional_recap.sheet.routes import at, name_of
from emotional_recap.sheet.values import Record, Route, State, listed, number, one_line, record, records, stored, text

_MOST_ROWS = 15
_LATEST_ENTRIES = 3
_MOST_STEPS = 5
_AWARDS_SEARCHED = 300
_PERIODS_LISTED = 31
_PAGE_CHARACTERS = 12_000
_GENERAL_PREMIUM = "anything that was hard for this person and went against an old habit, however small it looked"
_ENEMY = ("type", "class", "hp", "priority", "counter", "counterSkill", "xpReward")
_ROWS: dict[str, tuple[str, ...]] = {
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
        "keyQuestions": [_row(question, "asked") for question in listed(sheet.get("keyQuestions"))[:3]],
        **_picked(sheet, "health", "healthAvg", "mana", "manaAvg"),
        **{element: _element(sheet, element) for element in schema.ELEMENTS},
        "statusSliders": _picked(record(sheet.get("statusSliders")), *schema.fields_at(("statusSliders",))),
        "coreSkills": {
            key: _picked(found, "score", "trend")
            for key in schema.fields_at(("coreSkills",))
            if (found := record(at(sheet, ("coreSkills", key))))
        },
        "mainQuest": _quest(record(sheet.get("mainQuest")), sheet),
        "sideQuests": [_quest(quest, sheet) for quest in listed(sheet.get("sideQuests"))],
        **{key: [_row(entry, *fields) for entry in listed(sheet.get(key))] for key, fields in _ROWS.items()},
        "enemies": [_enemy(route, sheet) for route in routes.enemies(sheet)],
        "atRest": [one_line(name_of(grave), 100) for grave in records(at(sheet, routes.GRAVEYARD))],
        "activities": [_activity(activity, state.history, today) for activity in records(sheet.get("activities"))],
        "premiumMoments": [one_line(moment, 140) for moment in listed(sheet.get("premiumMoments"))]
        or [_GENERAL_PREMIUM],
        "locked": [one_line(_lock_label(lock, sheet), 100) for lock in listed(sheet.get("_locked"))],
        "journal": [_entry(*placed) for placed in written[:_LATEST_ENTRIES]],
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


def _quest(quest: Any, sheet: Record) -> Any:
    row = _row(quest, "id", "progress", "xpReward", "doneWhen", "nextStep")
    if not record(quest):
        return row
    if steps := listed(quest.get("nextSteps"))[:_MOST_STEPS]:
        row["nextSteps"] = [_row(step, "text", "doneWhen") if record(step) else _row(step) for step in steps]
    rows = (paid for paid in records(sheet.get("_xpLog")) if "activity" not in paid)
    moved = next((paid for paid in islice(rows, _AWARDS_SEARCHED) if rewards.is_quest_payment(paid, quest)), {})
    if day := dates.parse(moved.get("date")):
        row["lastMoved"] = day.isoformat()
    return row


def _enemy(route: Route, sheet: Record) -> Record:
    enemy = at(sheet, route)
    row = {"in": one_line(routes.label(route[1:-1], sheet["enemies"]), 80), **_row(enemy, *_ENEMY)}
    if weak_points := records(enemy.get("vulnerabilities"))[:3]:
        row["vulnerabilities"] = [one_line(name_of(point), 100) for point in weak_points]
    if relapses := listed(enemy.get("relapses")):
        row["timesBack"] = len(relapses)
    return row


def _activity(activity: Record, history: Record, today: date) -> Record:
    so_far = str(activities.tally(activity, history, today))
    going = {key: value for key, value in activities.track_record(activity, history, today).items() if value}
    return {**_row(activity, "id", "type", "resetPeriod"), "soFar": so_far, **going}


def _element(sheet: Record, element: str) -> Record | None:
    if (score := number(at(sheet, (element, "score")))) is None:
        return None
    average = _picked(sheet, f"{element}Avg")
    return {**_picked(sheet[element], "score", "sliderLabel"), "tier": levels.tier(score), **average}


def _lock_label(lock: Any, sheet: Record) -> str:
    return routes.label(route, sheet) if (route := routes.resolve(text(lock), sheet)) else text(lock)


def _entry(chapter: str, entry: Record) -> Record:
    bullets = {key: [one_line(bullet, 220) for bullet in listed(entry.get(key))[:3]] for key in journal.BULLETS}
    heading = {**_picked(entry, "num", "date", "title"), "chapter": one_line(chapter, 80)}
    return {**heading, **{key: lines for key, lines in bullets.items() if lines}}


def support() -> Record:
    return record(reference_yaml("support.yaml"))


def latest_recap() -> Record:
    from emotional_recap.runs import log

    if report := log.latest_report(state_folder(), "md"):
        return {"recap": str(report)}
    raise RecapError("There is no saved recap in Markdown. /emotional-recap makes one.")


def _with_history(activity: Any, history: Record, today: date, most: int | None) -> Any:
    if not isinstance(activity, dict):
        return activity
    rows = records(history.get(activities.key_of(activity)))
    newest_first = sorted(rows, key=lambda row: text(row.get("period")), reverse=True)
    met = activities.track_record(activity, history, today)["met"]
    return {**activity, "met": met, "history": newest_first[:most]}


def part(state: State, path: str, page: int, today: date) -> Record:
    """`journal` is every entry, newest first. Anything else is a path in the sheet, where activities have a history."""
    sheet = state.sheet
    if path.partition(".")[0] == "activities":
        most = None if path.endswith(".history") else _PERIODS_LISTED
        listing = [_with_history(activity, state.history, today, most) for activity in listed(sheet.get("activities"))]
        sheet = {**sheet, "activities": listing}
    if path == "journal":
        value: Any = [{"chapter": chapter, **entry} for chapter, entry in journal.newest_first(sheet)]
    elif (value := at(sheet, routes.resolve(path, sheet))) is None:
        if schema.rule_at((path,)).get("type") != "array" and path != "enemies":
            raise RecapError(f'The sheet has no "{one_line(path, 80)}". It has: {one_line(", ".join(sheet))}.')
        value = {} if path == "enemies" else []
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
