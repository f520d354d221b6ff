"""What the latest conversation changed, in a few lines for the top of the page."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from emotional_recap.sheet import conversation, dates, journal, routes
from emotional_recap.sheet.routes import at, earlier, name_of
from emotional_recap.sheet.values import Record, Route, amount, number, one_line, records, stored

_MOST_LINES = 5


@dataclass(frozen=True, slots=True)
class LastTime:
    """Each line is what happened, and a figure for it if there is one."""

    day: str
    gain: str
    lines: list[tuple[str, str]]
    more: int


def told(sheet: Record, opening: Record | None) -> LastTime | None:
    """Without the sheet that the conversation found, that day's awards and journal entries have to tell it."""
    day = dates.parse(sheet.get("lastSession"))
    log = [row for row in records(sheet.get("_xpLog")) if "activity" not in row]
    if opening is None:
        awards = [row for row in log if day and dates.parse(row.get("date")) == day]
        entries = [entry for _, entry in journal.newest_first(sheet) if day and dates.parse(entry.get("date")) == day]
        moves = []
    else:
        older = sum("activity" not in row for row in records(opening.get("_xpLog")))
        awards, entries = log[: len(log) - older], journal.written_since(opening, sheet)
        moves = list(_moves(conversation.as_it_began(sheet, opening), sheet))
    lines = [
        (one_line(row.get("reason"), 140), _signed(row))
        for row in sorted(awards, key=lambda row: -amount(row.get("amount")))
    ]
    lines += [*((f"Journal: {name_of(entry)}", "") for entry in entries), *moves]
    if not lines:
        return None
    total = {"amount": stored(sum((amount(row.get("amount")) for row in awards), amount(0)))}
    when = dates.written(day, "prose") if day else ""
    return LastTime(when, _signed(total) if awards else "", lines[:_MOST_LINES], max(len(lines) - _MOST_LINES, 0))


def _signed(row: Record) -> str:
    return f"{stored(amount(row.get('amount'))):+} XP".replace("-", "−")


def _moves(opening: Record, sheet: Record) -> Iterator[tuple[str, str]]:
    """What changed without paying."""
    for route in routes.enemies(sheet):
        was, enemy = earlier((*route, "hp"), sheet, opening), at(sheet, route)
        if None not in (number(was), number(enemy.get("hp"))) and was != enemy["hp"]:
            yield name_of(enemy), f"{stored(amount(was))} to {stored(amount(enemy['hp']))} HP"
    kinds: dict[str, list[Route]] = {
        "New quest": routes.quests(sheet),
        "New class": routes.entries(sheet, "classes"),
        "New skill": routes.entries(sheet, "skills"),
        "New ally": routes.entries(sheet, "allies"),
        "New activity": routes.entries(sheet, "activities"),
        "Enemy named": routes.enemies(sheet),
    }
    for kind, places in kinds.items():
        for entry in (at(sheet, route) for route in places if not earlier(route, sheet, opening)):
            yield f"{'Back again' if entry.get('relapses') else kind}: {name_of(entry)}", ""
