"""The XP that an update earns by what it changes, with each thing paid only once."""

from __future__ import annotations

import re
from datetime import date

from emotional_recap.sheet import dates, levels, prices, routes, schema
from emotional_recap.sheet.closing import Ending
from emotional_recap.sheet.routes import at, earlier, name_of
from emotional_recap.sheet.values import Record, Route, amount, folded, half_up, number, record, records, stored

_NUMERALS = ("I", "II", "III", "IV", "V")


def numeral(tier: int) -> str:
    return _NUMERALS[tier - 1]


def _words(value: object) -> str:
    return " {} ".format(" ".join(re.findall(r"\w+", folded(value))))


def _key(kind: str, entry: Record) -> str:
    return f"{kind}:{folded(entry.get('id') or name_of(entry))}"


class Rewards:
    """An award from the update whose reason names a thing takes the place of that thing's own reward.

    So an update that does its own pricing, as the format first asked, is not paid double.
    """

    def __init__(self, before: Record, after: Record, given: list[Record], day: date) -> None:
        self._before, self._after, self._day = before, after, day
        self._given = given
        self._due: list[Record] = []
        self._names: set[str] = set()
        books = after["_bookkeeping"]
        self._best = books["best"] = record(books.get("best"))
        self._paid = books["paid"] = record(books.get("paid"))

    def awards(self, endings: list[Ending]) -> list[Record]:
        """Newest first."""
        after = self._after
        skills, achievements = routes.entries(after, "skills"), routes.entries(after, "achievements")
        things = [at(after, each) for each in (*routes.quests(after), *skills, *achievements)]
        self._names = {_words(name_of(each)) for each in (*things, *(ending.entry for ending in endings))}
        for route in routes.quests(after):
            self._quest_step(route)
        for ending in endings:
            if ending.route[0] != "enemies":
                self._quest_end(ending)
            elif ending.route != routes.GRAVEYARD:
                self._pay("Enemy defeated", ending.entry, prices.reward(ending.entry, ending.route))
        for route in skills:
            skill, was = at(after, route), record(earlier(route, after, self._before))
            steps = self._climb(_key("skill", skill), was.get("mastery"), skill.get("mastery"))
            self._pay("Skill level-up", skill, len(steps) * prices.reward(skill, route))
        for route in achievements:
            if not earlier(route, after, self._before) and not self._was_archived(at(after, route)):
                self._pay("Achievement", at(after, route), prices.reward(at(after, route), route))
        for element in schema.ELEMENTS:
            self._tiers(element)
        return self._due[::-1] + self._given

    def _was_archived(self, achievement: Record) -> bool:
        shelf = [each for each in records(self._before.get("_archived")) if each.get("from") == "achievements"]
        return bool(routes.pair([achievement], [each.get("item") for each in shelf]))

    def _climb(self, key: str, was: object, now: object) -> range:
        """The steps above the best so far. A first reading is where one starts, and earns nothing."""
        if was == now or (reached := number(now)) is None:
            return range(0)
        start = amount(was, int(reached))
        best = int(max(amount(self._best.get(key)), start))
        self._best[key] = max(best, int(reached))
        return range(best + 1, min(int(reached), 100) + 1) if number(was) is not None else range(0)

    def _tiers(self, element: str) -> None:
        scores = (number(at(sheet, (element, "score"))) for sheet in (self._before, self._after))
        was, now = (None if score is None else levels.tier(score) for score in scores)
        reasons = [_words(each.get("reason")) for each in self._given if amount(each.get("amount")) > 0]
        is_priced = any(f" {element} " in each and " tier " in each for each in reasons)
        for tier in self._climb(f"tier:{element}", was, now):
            if not is_priced:
                worth = prices.tier_reward(self._after, element, tier)
                self._add(f"{element.title()} reached tier {numeral(tier)}", worth)

    def _quest_step(self, route: Route) -> None:
        quest, was = at(self._after, route), record(earlier(route, self._after, self._before))
        worth, paid = prices.reward(quest, route), self._paid_for(was)
        key = _key("quest", quest)
        if was and (best := self._best.pop(_key("quest", was), None)) is not None:
            self._best[key] = best
        steps = self._climb(key, was.get("progress", 0) if was else None, quest.get("progress"))
        step = min(half_up(amount(worth) * len(steps) / 100), max(worth - paid, 0))
        self._paid[key] = paid + self._pay("Quest progress", quest, step)

    def _quest_end(self, ending: Ending) -> None:
        quest, paid = ending.entry, self._paid_for(ending.was)
        worth = half_up(amount(quest.get("xpEarned"), prices.reward(quest, ending.route)))
        for award in self._naming(quest)[:1]:
            # The update may name the full price, of which the steps were paid already.
            asked = half_up(amount(award["amount"]))
            award["amount"] = max(min(asked, max(worth, asked) - paid), 0)
        kind = "Main" if routes.resting_place(ending.route) == ("completedMainQuests",) else "Side"
        is_priced = any(self._is_about(each, quest) and amount(each.get("amount")) >= 0 for each in self._given)
        quest["xpEarned"] = paid + self._pay(f"{kind} quest complete", quest, 0 if is_priced else worth - paid)
        for books in (self._paid, self._best):
            books.pop(_key("quest", ending.was), None)

    def _paid_for(self, quest: Record) -> int:
        """For a quest from before these books, the log says what it has paid."""
        if (known := number(self._paid.pop(_key("quest", quest), None))) is not None:
            return int(known)
        rows = [each for each in records(self._before.get("_xpLog")) if self._is_about(each, quest)] if quest else []
        return sum(max(half_up(amount(each.get("amount"))), 0) for each in rows)

    def _is_about(self, award: Record, entry: Record) -> bool:
        """Of two names in a reason, such as "Run" and "Run a marathon", the longer is meant."""
        name, reason = _words(name_of(entry)), _words(award.get("reason"))
        if not name.strip() or name not in reason:
            return False
        return not any(len(other) > len(name) and other in reason for other in self._names)

    def _naming(self, entry: Record) -> list[Record]:
        return [each for each in self._given if amount(each.get("amount")) > 0 and self._is_about(each, entry)]

    def _pay(self, what: str, entry: Record, worth: int) -> int:
        """Returns what the entry earned, either way."""
        if own := self._naming(entry):
            return int(stored(sum((amount(each["amount"]) for each in own), amount(0))))
        self._add(f"{what}: {name_of(entry)}", worth)
        return max(worth, 0)

    def _add(self, reason: str, worth: int) -> None:
        if worth > 0:
            day = dates.written(self._day, "day")
            self._due.append({"date": day, "type": "session", "amount": worth, "reason": reason})
