"""What an update is asked before any of it is merged: its kind, its instructions, and which keys are content."""

from __future__ import annotations

from datetime import date
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import checks, dates, reading, routes, schema
from emotional_recap.sheet.merge import Merge
from emotional_recap.sheet.values import Problem, Record, cleaned, folded, listed, record, same

MOST_VALUES = 1000
_SWITCHES = ("_partial", "_merge")
_PATH_LISTS = ("_archive", "_remove", "_unlock")
COMPUTED = ("xp", "level", "xpToNext", *(f"{key}Avg" for key in (*schema.VITALS, *schema.ELEMENTS)))
_HISTORY = ("insights", "_xpLog", "completedQuests", "completedMainQuests")
_OURS = ("_instructionsVersion", "_bookkeeping", "_archived", "_locked", "sessionCount", "lastSession")
_NOT_CONTENT = frozenset((*_SWITCHES, *_PATH_LISTS, *COMPUTED, *_HISTORY, *_OURS))
_NEVER_OUTPUT = (
    *("_featuredAch", "_featuredCls", "balanceSmoothed", "harmonyHistory", "dailyDistribution"),
    *("practiceHistory", "activityHistory", "pinnedAchievements", "pinnedClasses"),
)


class RefusedError(RecapError):
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = sorted(set(problems))
        lines = "".join(f"\n  {problem}" for problem in self.problems)
        super().__init__(f"The update was refused, and the sheet is unchanged. To mend:{lines}")


def opened(given: Any) -> Record:
    if not isinstance(given, dict):
        raise RefusedError([Problem("input", "must be an object, with a key for each part of the sheet")])
    reading.refuse_digest(given)
    if reason := reading.beyond_json(given):
        raise RefusedError([Problem("input", reason)])
    update: Record = cleaned(given)
    reading.modernise(update)
    for key in set(_SWITCHES) & set(update):
        update[key] = {"true": True, "false": False}.get(folded(update[key]), update[key])
    return update


def is_partial(update: Record) -> bool:
    return any(update.get(key) for key in _SWITCHES)


def screen(before: Record, update: Record) -> list[Problem]:
    """Take out of the update what cannot be merged, so that the rest can still be checked."""
    problems = []
    for route, problem in list(reading.misshapen(update)):
        problems.append(problem)
        del routes.at(update, route[:-1])[route[-1]]
    for key, value in list(update.items()):
        reason = None
        if key in _SWITCHES and not isinstance(value, bool):
            reason = "must be true or false"
        elif key in _PATH_LISTS and not isinstance(value, list):
            reason = "must be a list of paths"
        elif key == "insights" or same(value, before.get(key)):
            continue
        elif key in _NEVER_OUTPUT:
            reason = "belongs to the app that shows the sheet, and an update must never set it"
        elif key.startswith("_") and key not in _NOT_CONTENT:
            reason = f"is not an instruction. They are {', '.join((*_SWITCHES, *_PATH_LISTS))} and _locked"
        elif _size(value) > MOST_VALUES + _size(before.get(key)):
            reason = f"adds more than {MOST_VALUES:,} values at once"
        elif key == "lastSession" and dates.reads_two_ways(value):
            reason = f"{value} could be day first or month first. Write it as YYYY-MM-DD"
        elif key in ("sessionCount", "lastSession") and value is not None:
            problems += checks.of_new(Merge(before, date.min).value(None, value, (key,)), (key,))
        if reason:
            problems.append(Problem(key, reason))
            del update[key]
    if not is_partial(update) and before and not update.get("name"):
        problems.append(Problem("name", "is required in a full update. To change only some keys, add _partial: true"))
        update["_partial"] = True
    return problems


def _size(value: Any) -> int:
    return 1 + sum(map(_size, value.values() if isinstance(value, dict) else listed(value)))


def content_of(before: Record, update: Record) -> Record:
    content = {key: value for key, value in update.items() if key not in _NOT_CONTENT}
    if not is_partial(update):
        readings = (*schema.VITALS, *schema.ELEMENTS, "statusSliders", "coreSkills", "sliderXpRewards")
        left_out = (set(schema.fields_at(())) & set(before)) - {*content, *_NOT_CONTENT, *readings}
        content |= dict.fromkeys(sorted(left_out))
    if "enemies" in content:
        # The graveyard is history, and outlives any list of the living.
        living = {key: value for key, value in record(content["enemies"]).items() if key != "graveyard"}
        cleared = {"bosses": None, "current": None} if content["enemies"] is None or not is_partial(update) else {}
        content["enemies"] = {**cleared, **living}
    return content
