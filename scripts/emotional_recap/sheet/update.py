"""One update, from what the agent sent to the sheet that results. Nothing here touches a file."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from emotional_recap.sheet import (
    changes,
    checks,
    conversation,
    dates,
    enemies,
    journal,
    levels,
    prices,
    reading,
    renames,
    routes,
    schema,
    screening,
)
from emotional_recap.sheet.archive import Departures
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.closing import Closing
from emotional_recap.sheet.conversation import Amendment, Replaced
from emotional_recap.sheet.locks import Locks
from emotional_recap.sheet.merge import Merge
from emotional_recap.sheet.names import NearNames
from emotional_recap.sheet.renames import Rename
from emotional_recap.sheet.rewards import Rewards, fault_in_target
from emotional_recap.sheet.screening import RefusedError
from emotional_recap.sheet.values import (
    Problem,
    Record,
    amount,
    canonical,
    copied,
    listed,
    record,
)


@dataclass(frozen=True, slots=True)
class Outcome:
    kind: Literal["updated", "imported", "repeated"]
    before: Record
    after: Record
    changes: list[Change] = field(default_factory=list)
    awards: list[Record] = field(default_factory=list)
    entries: list[tuple[str, Record]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    replaced: Replaced | None = None


def apply(before: Record, given: Any, today: date, opening: Callable[[], Record | None] = lambda: None) -> Outcome:
    """`before` is empty for a first conversation. Raises RefusedError with every problem at once.

    `opening` gives the sheet as the latest conversation found it, and is asked only if the update amends that one.
    """
    update = screening.opened(given)
    fingerprint = hashlib.sha256(canonical(update).encode()).hexdigest()[:16]
    applied = listed(routes.at(before, ("_bookkeeping", "applied")))
    if fingerprint in applied:
        return Outcome("repeated", before, before)
    if not before and _has_a_past(update):
        outcome = _imported(copied(given))
    else:
        outcome = _updated(before, update, today, opening() if conversation.is_amended_by(before, update) else None)
    books = outcome.after["_bookkeeping"] = record(outcome.after.get("_bookkeeping"))
    books["applied"] = [*listed(books.get("applied")), fingerprint]
    return outcome


def _has_a_past(update: Record) -> bool:
    """A whole data.json from elsewhere, and not the notes of a first conversation."""
    counters = amount(update.get("sessionCount")) > 1 or amount(update.get("level")) > 1
    return not screening.is_partial(update) and (counters or (amount(update.get("xp")) > 0 and "xpToNext" in update))


def _imported(sheet: Record) -> Outcome:
    reading.modernise(sheet)
    if reason := reading.damage_in(sheet):
        raise RefusedError([Problem("input", reason)])
    return Outcome("imported", sheet, sheet)


def _updated(saved: Record, update: Record, today: date, opening: Record | None) -> Outcome:
    problems = screening.screen(saved, update)
    amendment = Amendment(saved, opening, update) if conversation.is_amended_by(saved, update) else None
    day = dates.parse(update.get("lastSession")) or (amendment and amendment.day) or today
    if amendment:
        amendment.interpret()
    locks = Locks(saved, listed(update.get("_unlock")))
    renamed, rename_problems = renames.asked_for(saved, update)
    before, told = _lined_up(saved, update, renamed, locks, amendment)
    near, departures = NearNames(before, update), Departures(before, update)
    content = screening.content_of(before, update)

    after = copied(before)
    departures.take_out(after)
    after = copied(Merge(before, day, by_name=bool(update.get("_merge"))).value(after, content, ()))
    problems += [*checks.of_fields(before, after, list(content)), *departures.contradictions(after)]
    warnings = [*near.warnings, *prices.advice(before, after), *_remarks(before, after, update)]

    after["_instructionsVersion"] = schema.VERSION
    books = after["_bookkeeping"] = record(after.get("_bookkeeping"))
    books.pop("renamed", None)
    if this_conversation := [*(renames.recorded(saved) if amendment else ()), *renamed]:
        books["renamed"] = [rename._asdict() for rename in this_conversation]
    warnings += conversation.count(before, after, update, day)
    if amendment:
        amendment.withdraw_entries(after)
    entries, journal_problems = journal.append(after, update, day)
    closing = Closing(before, after, day)
    closing.close(update)
    enemies.make_room(before, after, lambda route: locks.cover(route, after))
    enemies.unlink(before, after, departures.leaving)
    prices.backfill(after, lambda route: locks.cover(route, after))
    given, award_problems = _new_awards(before, after, update, day)
    if amendment:
        entries = amendment.settle_entries(after, entries, today)
        awards, notes = amendment.pay(after, given, renamed, closing.endings, day)
    else:
        rewards = Rewards(before, after, given, day)
        awards, notes = levels.post(after, rewards.awards(closing.endings)), rewards.warnings
    warnings += [*closing.warnings, *notes, *_recomputed(before, after, update)]

    locks.carry(after, listed(update.get("_locked")))
    problems += [*rename_problems, *near.problems, *departures.problems, *journal_problems, *closing.problems]
    if problems := [*problems, *award_problems, *locks.problems, *checks.of_whole(before, after)]:
        raise RefusedError(problems)
    told += departures.shelve(after, changes.between(before, after), day)
    return Outcome("updated", saved, after, told, awards, entries, warnings, amendment.replaced if amendment else None)


def _lined_up(
    saved: Record, update: Record, renamed: list[Rename], locks: Locks, amendment: Amendment | None
) -> tuple[Record, list[Change]]:
    """The sheet with each entry under the name, and among the living, where the update expects to find it."""
    named = routes.working_copy(saved)
    told = renames.carry_out(named, renamed)
    locks.refuse_renames(named)
    sheet = routes.working_copy(named)
    if amendment:
        told += amendment.reopen(sheet)
    told += enemies.bring_back(sheet, update, amendment.beaten if amendment else [])
    if update.get("_merge"):
        enemies.find_by_name(sheet, update)
    return sheet, told


def _new_awards(before: Record, after: Record, update: Record, day: date) -> tuple[list[Record], list[Problem]]:
    """Rows that the log holds already, total and all, are only being repeated."""
    rows = listed(update.get("_xpLog"))
    logged = Counter(map(canonical, listed(before.get("_xpLog")) if rows else ()))
    awards, problems = [], []
    for index, row in enumerate(rows):
        if logged[key := canonical(row)] and ("totalAfter" in record(row) or not screening.is_partial(update)):
            logged[key] -= 1
            continue
        if isinstance(row, dict):
            row = Merge({}, day).value({}, {"date": None, "type": "session", **row, "totalAfter": None}, ("_xpLog", 0))
            awards.append(row)
            if fault := fault_in_target(row, after):
                problems.append(Problem(f"_xpLog.{index}.for", fault))
        problems += checks.of_new(row, ("_xpLog", index))
    return awards, problems


def _remarks(before: Record, after: Record, update: Record) -> list[str]:
    remarks = [
        f"{routes.label(route, after)}: the format has no such field. It is kept, but never shown."
        for key in after
        if key in update and after[key] != before.get(key)
        for route in schema.unknown_in(after[key], (key,))
        if routes.earlier(route, after, before) is None
    ]
    story = after.get("progression")
    if isinstance(story, str) and story != before.get("progression") and len(story.split()) < 200:
        remarks.append(f"progression: {len(story.split())} words, where 200 to 300 is the aim.")
    return remarks


def _recomputed(before: Record, after: Record, update: Record) -> list[str]:
    return [
        f"{key}: the script works this out, so the update's figure was not used."
        for key in screening.COMPUTED
        if key in update and update[key] not in (before.get(key), after.get(key))
    ]
