"""What things are worth by default, and advice when a price is unusual. Advice never refuses."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from emotional_recap.sheet import routes
from emotional_recap.sheet.routes import at, earlier, label
from emotional_recap.sheet.values import Record, Route, amount, half_up, listed, number, stored


class Price(NamedTuple):
    default: int
    least: int
    most: int


_PRICES = {
    "skills": Price(50, 40, 150),
    "sideQuests": Price(75, 40, 200),
    "mainQuest": Price(400, 300, 600),
    "minions": Price(60, 40, 120),
    "current": Price(120, 80, 200),
    "bosses": Price(350, 300, 500),
    "achievements": Price(50, 25, 150),
}
_PRICES |= {"completedQuests": _PRICES["sideQuests"], "completedMainQuests": _PRICES["mainQuest"]}
_TIER_REWARDS = (0, 25, 50, 100, 150)
_TIMER_UNITS = 12
_DAYS_IN = {"week": 7, "month": 30}


def _price(route: Route) -> Price:
    return _PRICES.get(next(step for step in reversed(route) if isinstance(step, str)), Price(0, 0, 0))


def reward(entry: Record, route: Route) -> int:
    return max(half_up(amount(entry.get("xpReward"), _price(route).default)), 0)


def tier_reward(sheet: Record, element: str, tier: int) -> int:
    own = listed(at(sheet, ("sliderXpRewards", element)) or at(sheet, (element, "sliderXpRewards")))
    return max(half_up(amount(at(own, (tier - 1,)), _TIER_REWARDS[tier - 1])), 0)


def target_of(activity: Record) -> Fraction:
    return target if (target := amount(activity.get("target"))) > 0 else Fraction(1)


def _unit_price(activity: Record) -> Fraction:
    return max(amount(activity.get("xpPerUnit"), 1 if activity.get("type") == "timer" else 10), Fraction(0))


def goal_reward(activity: Record) -> Fraction:
    """A timer's goal is twelve units, however long it is. For the others, each one counted is a unit."""
    return _unit_price(activity) * (_TIMER_UNITS if activity.get("type") == "timer" else target_of(activity))


def _priced(sheet: Record) -> list[Route]:
    return [*routes.quests(sheet), *routes.entries(sheet, "skills"), *routes.enemies(sheet)]


def backfill(sheet: Record, is_locked: Callable[[Route], bool]) -> None:
    missing = [((*route, "xpReward"), _price(route).default) for route in _priced(sheet)]
    for route in routes.entries(sheet, "activities"):
        missing.append(((*route, "xpPerUnit"), int(_unit_price(at(sheet, route)))))
    for route, default in missing:
        if at(sheet, route) is None and not is_locked(route):
            at(sheet, route[:-1])[route[-1]] = default


def advice(before: Record, after: Record) -> Iterator[str]:
    for route in [*_priced(after), *routes.entries(after, "achievements")]:
        place, usual = (*route, "xpReward"), _price(route)
        now, was = number(at(after, place)), number(earlier(place, after, before))
        if now is None or now == was:
            continue
        if not usual.least <= now <= usual.most:
            yield f"{label(place, after)}: {stored(now)} is outside the usual {usual.least} to {usual.most}."
        if was and not (120 <= 100 * now / was <= 150 or 70 <= 100 * now / was <= 90):
            yield f"{label(place, after)}: a revision is usually 20 to 50% up, or 10 to 30% down."
    for route in routes.entries(after, "activities"):
        activity, old = at(after, route), earlier(route, after, before)
        daily = goal_reward(activity) / _DAYS_IN.get(str(activity.get("resetPeriod")), 1)
        is_low = daily < 20 and "xpPerUnit" in activity and activity.get("resetPeriod") == "day"
        if (daily > 50 or is_low) and (not old or goal_reward(old) != goal_reward(activity)):
            yield f"{label(route, after)}: its goal pays {half_up(daily)} XP a day, and 20 to 50 is usual."
