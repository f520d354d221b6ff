"""Count conversations, and move the running averages once for each."""

from __future__ import annotations

from datetime import date

from emotional_recap.sheet import levels, schema
from emotional_recap.sheet.routes import at
from emotional_recap.sheet.values import Record, Route, amount, number, record

SCORES: dict[str, Route] = {key: (key,) for key in schema.VITALS} | {key: (key, "score") for key in schema.ELEMENTS}


def count(before: Record, after: Record, update: Record, day: date) -> list[str]:
    """An update that repeats the sheet's sessionCount amends that conversation. Returns warnings."""
    so_far = int(amount(before.get("sessionCount")))
    asked = int(amount(update.get("sessionCount"), so_far + 1))
    sessions = after["sessionCount"] = max(asked, so_far, 1)
    after["lastSession"] = day.isoformat()

    # An amended score replaces its first reading, so each average is remembered as the conversation found it.
    books = after["_bookkeeping"]
    found = books["averages"] = record(books.get("averages")) if sessions == so_far else {}
    for key, route in SCORES.items():
        if at(update, route) is not None and (score := number(at(after, route))) is not None:
            average = number(found.setdefault(key, before.get(f"{key}Avg")))
            after[f"{key}Avg"] = levels.next_average(average, score, sessions)
    if asked not in (so_far, so_far + 1):
        return [f"sessionCount: the sheet was at {so_far}, the update says {asked}, and it is now {sessions}."]
    return []
