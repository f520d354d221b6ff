"""Timers, checkboxes and counts, each measured against a target for its day, week or month."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import dates, levels, names, prices, routes
from emotional_recap.sheet.locks import Locks
from emotional_recap.sheet.routes import name_of
from emotional_recap.sheet.screening import RefusedError
from emotional_recap.sheet.values import (
    Record,
    State,
    amount,
    copied,
    half_up,
    listed,
    one_line,
    record,
    records,
    stored,
    text,
)

_PERIODS_TOLD = {"day": 14, "week": 8, "month": 6}


@dataclass(frozen=True, slots=True)
class Tally:
    activity: Record
    period: str
    value: Fraction
    target: Fraction

    @property
    def share(self) -> Fraction:
        return min(max(self.value / self.target, Fraction(0)), Fraction(1))

    def fields(self) -> Record:
        return {"period": self.period, "value": stored(self.value), "target": stored(self.target)}

    def __str__(self) -> str:
        unit = one_line(self.activity.get("unit")) or ("minutes" if self.activity.get("type") == "timer" else "")
        return f"{stored(self.value)} of {stored(self.target)} {unit}".strip()


def key_of(activity: Record) -> str:
    return one_line(activity.get("id")) or name_of(activity)


def rhythm_of(activity: Record) -> str:
    return str(activity["resetPeriod"]) if activity.get("resetPeriod") in ("week", "month") else "day"


def period_of(day: date, rhythm: str) -> str:
    """Weeks are ISO weeks, from Monday."""
    year, week, _ = day.isocalendar()
    return {"day": day.isoformat(), "week": f"{year:04}-W{week:02}", "month": day.isoformat()[:7]}[rhythm]


def tally(activity: Record, history: Record, day: date) -> Tally:
    """A past period keeps the target that it had."""
    period = period_of(day, rhythm_of(activity))
    row = next((logged for logged in records(history.get(key_of(activity))) if logged.get("period") == period), {})
    return Tally(activity, period, amount(row.get("value")), prices.target_of(row or activity))


def recent(activity: Record, history: Record, today: date, count: int) -> list[Tally]:
    """Oldest first."""
    days, rhythm = [today], rhythm_of(activity)
    while len(days) < count:
        days.append(days[-1] - timedelta({"day": 1, "week": 7, "month": days[-1].day}[rhythm]))
    return [tally(activity, history, day) for day in reversed(days)]


def track_record(activity: Record, history: Record, today: date) -> Record:
    """How it has been going. Periods before it began are no misses, and nor is the one still under way."""
    rhythm, rows = rhythm_of(activity), records(history.get(key_of(activity)))
    logged = sorted(text(row.get("period")) for row in rows if amount(row.get("value")) > 0)
    begun = [period_of(day, rhythm) for day in [dates.parse(activity.get("startDate"))] if day]
    first = min([*begun, *logged[:1]], default=period_of(today, rhythm))
    *past, current = recent(activity, history, today, _PERIODS_TOLD[rhythm] + 1)
    counted = [period for period in past if period.period >= first]
    counted = [*counted, current][-_PERIODS_TOLD[rhythm] :] if current.share == 1 else counted
    return {
        "met": f"{sum(period.share == 1 for period in counted)} of the last {len(counted)} {rhythm}s"
        if counted
        else None,
        "recent": [stored(period.value) for period in counted],
        "lastDone": logged[-1] if logged else "never",
    }


def log(state: State, name: str, value: Fraction | None, day: date, total: bool) -> tuple[State, Tally, list[Record]]:
    """Add to the period's value or, with `total`, set it. XP follows the value, up to the target."""
    sheet, history = copied(state.sheet), copied(state.history)
    route = routes.resolve(f"activities.{name}", sheet)
    if not route or len(route) != 2 or not (activity := record(routes.at(sheet, route))):
        known = ", ".join(key_of(habit) for habit in records(sheet.get("activities"))) or "none yet"
        hint = names.suggestion(name, map(key_of, records(sheet.get("activities"))))
        raise RecapError(f'There is no activity "{one_line(name, 80)}". The sheet has: {known}.{hint}')
    if value is None and activity.get("type") != "checkbox":
        raise RecapError(f"{name_of(activity)} needs an amount, as it is not a checkbox.")
    if value is not None and value.denominator != 1 and activity.get("type") == "checkbox":
        raise RecapError(f"{name_of(activity)} is a checkbox, so its amount is a whole number.")

    was, key = tally(activity, history, day), key_of(activity)
    reached = (Fraction(0) if total else was.value) + (Fraction(1) if value is None else value)
    now = Tally(activity, was.period, reached, was.target)
    rows = history[key] = listed(history.get(key))
    if (row := next((logged for logged in records(rows) if logged.get("period") == now.period), None)) is None:
        rows.append(row := {})
    row.update(now.fields())

    # The log, and not the history, says what was paid, because it is saved in one step with the XP.
    source = {"activity": key, "period": now.period}
    paid = sum(
        amount(earlier.get("amount")) for earlier in records(sheet.get("_xpLog")) if source.items() <= earlier.items()
    )
    due = half_up(prices.goal_reward({**activity, "target": stored(now.target)}) * now.share) - paid
    if due < 0 and now.value >= was.value:
        due = 0  # a lowered price takes nothing back
    award = {"date": dates.written(day, "day"), "type": "activity", "amount": stored(Fraction(due))}
    awards = levels.post(sheet, [{**award, "reason": f"{name_of(activity)}: {now}", **source}] if due else [])
    locks = Locks(state.sheet, [])
    locks.carry(sheet, [])
    if locks.problems:
        raise RefusedError(locks.problems)
    return State(sheet, history), now, awards
