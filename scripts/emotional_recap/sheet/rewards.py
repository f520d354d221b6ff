"""The XP that an update earns by what it changes, with each thing paid only once."""

from __future__ import annotations

from datetime import date

from emotional_recap.sheet import dates, levels, names, prices, routes, schema
from emotional_recap.sheet.closing import PLACES, Ending
from emotional_recap.sheet.routes import at, earlier, name_of
from emotional_recap.sheet.values import Record, Route, amount, folded, half_up, number, record, records, text

MOST_MASTERY = 5
_NUMERALS = ("I", "II", "III", "IV", "V")
# The format labels a payment with its source, as in "Side quest complete: Hire help".
_LABEL_WORDS = {
    "quest": "main side quest progress on complete completed finished",
    "skill": "skill level levelled leveled up mastery to",
    "enemy": "enemy boss minion defeated",
    "achievement": "achievement unlocked",
    "element": "element reached is now tier advance advanced to i ii iii iv v",
}
_KINDS = {"skills": "skill", "enemies": "enemy", "achievements": "achievement"}
_KINDS |= dict.fromkeys(("mainQuest", "sideQuests", "completedQuests", "completedMainQuests"), "quest")


def numeral(tier: int) -> str:
    return _NUMERALS[tier - 1]


def _key(kind: str, entry: Record) -> str:
    return f"{kind}:{routes.handles(entry)[0]}"


def _beside_name(award: Record, entry: Record) -> set[str] | None:
    """The other words of a reason that holds the entry's name."""
    name, reason = (f" {' '.join(names.words(words))} " for words in (name_of(entry), award.get("reason")))
    if not name.strip() or name not in reason:
        return None
    return {word for word in reason.replace(name, " ", 1).split() if not word.isdigit()}


def is_for(award: Record, kind: str, entry: Record) -> bool:
    """It says so with `for`, or its reason is nothing but the format's label for that payment."""
    if target := folded(award.get("for")):
        head, _, tail = text(award["for"]).partition(".")
        is_path = _KINDS.get(head) == kind and any(
            f".{folded(tail)}".endswith(f".{handle}") for handle in routes.handles(entry)
        )
        return is_path or target in routes.handles(entry)
    rest = _beside_name(award, entry)
    return bool(rest and rest <= set(_LABEL_WORDS[kind].split()))


def is_quest_payment(row: Record, quest: Record) -> bool:
    """Rows from other programs are worded freely."""
    return is_for(row, "quest", quest) or bool((_beside_name(row, quest) or set()) & {"quest", "progress"})


def fault_in_target(award: Record, sheet: Record) -> str | None:
    if not text(award.get("for")):
        return None
    places = [*routes.quests(sheet), *routes.enemies(sheet)]
    places += [route for place in (("skills",), ("achievements",), *PLACES) for route in routes.entries(sheet, *place)]
    things = [(_KINDS[str(route[0])], at(sheet, route)) for route in places]
    things += [("element", {"name": element}) for element in schema.ELEMENTS]
    kinds = sorted({kind for kind, entry in things if is_for(award, kind, entry)})
    if len(kinds) > 1:
        return f"could be the {' or the '.join(kinds)} of that name. Give a path, such as skills.NAME"
    hint = names.suggestion(award["for"], (name_of(entry) for _, entry in things))
    return None if kinds else f"names no quest, skill, enemy, achievement or element on the sheet.{hint}"


class Rewards:
    """An award from the update that is `for` a thing takes the place of that thing's own reward."""

    def __init__(self, before: Record, after: Record, given: list[Record], day: date) -> None:
        self._before, self._after, self._day = before, after, day
        self._given = given
        self._due: list[Record] = []
        self.warnings: list[str] = []
        books = after["_bookkeeping"]
        self._best = books["best"] = dict(record(at(before, ("_bookkeeping", "best"))))
        self._paid = books["paid"] = dict(record(at(before, ("_bookkeeping", "paid"))))

    def awards(self, endings: list[Ending]) -> list[Record]:
        """Newest first."""
        after = self._after
        for route in routes.quests(after):
            self._quest_step(route)
        for ending in endings:
            if ending.route[0] != "enemies":
                self._quest_end(ending)
            elif ending.entry.get("relapses"):
                self.warnings.append(f"{name_of(ending.entry)} paid when first beaten. Give an award for this time.")
            elif ending.route != routes.GRAVEYARD:
                self._pay("enemy", "Enemy defeated", ending.entry, prices.reward(ending.entry, ending.route))
        for route in routes.entries(after, "skills"):
            self._mastery(route)
        for route in routes.entries(after, "achievements"):
            if not earlier(route, after, self._before) and not self._was_archived(won := at(after, route)):
                self._pay("achievement", "Achievement", won, prices.reward(won, route))
        for element in schema.ELEMENTS:
            self._tiers(element)
        return self._due[::-1] + self._given

    def _was_archived(self, achievement: Record) -> bool:
        shelf = [row.get("item") for row in records(self._before.get("_archived")) if row.get("from") == "achievements"]
        return bool(routes.pair([achievement], shelf))

    def _climb(self, key: str, was: object, now: object) -> range:
        """The steps above the best so far. A first reading is where one starts, and earns nothing."""
        if was == now or (reached := number(now)) is None:
            return range(0)
        start = amount(was, int(reached))
        best = int(max(amount(self._best.get(key)), start))
        self._best[key] = max(best, int(reached))
        return range(best + 1, min(int(reached), 100) + 1) if number(was) is not None else range(0)

    def _mastery(self, route: Route) -> None:
        """Above 5 it is on another program's scale, where any new best is one step. A change of scale is no climb."""
        skill, was = at(self._after, route), record(earlier(route, self._after, self._before)).get("mastery")
        key, is_foreign = _key("skill", skill), amount(skill.get("mastery")) > MOST_MASTERY
        if not is_foreign and amount(self._best.get(key)) > MOST_MASTERY:
            del self._best[key]
        if not is_foreign and amount(was) > MOST_MASTERY:
            was = None
        steps = len(self._climb(key, was, skill.get("mastery")))
        self._pay(
            "skill", "Skill level-up", skill, (min(steps, 1) if is_foreign else steps) * prices.reward(skill, route)
        )

    def _tiers(self, element: str) -> None:
        scores = (number(at(sheet, (element, "score"))) for sheet in (self._before, self._after))
        was, now = (None if score is None else levels.tier(score) for score in scores)
        for tier in self._climb(f"tier:{element}", was, now):
            if not self._priced("element", {"name": element}):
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
        self._paid[key] = paid + self._pay("quest", "Quest progress", quest, step)

    def _quest_end(self, ending: Ending) -> None:
        quest, paid = ending.entry, self._paid_for(ending.was)
        worth = half_up(amount(quest.get("xpEarned"), prices.reward(quest, ending.route)))
        for award in self._priced("quest", quest)[:1]:
            # The update may name the full price, of which the steps were paid already.
            asked = half_up(amount(award["amount"]))
            award["amount"] = max(min(asked, max(worth, asked) - paid), 0)
        rank = "Main" if routes.resting_place(ending.route) == ("completedMainQuests",) else "Side"
        quest["xpEarned"] = paid + self._pay("quest", f"{rank} quest complete", quest, worth - paid)
        for books in (self._paid, self._best):
            books.pop(_key("quest", ending.was), None)

    def _paid_for(self, quest: Record) -> int:
        """For a quest from before these books, the log says what it has paid."""
        if (known := number(self._paid.pop(_key("quest", quest), None))) is not None:
            return int(known)
        rows = [row for row in records(self._before.get("_xpLog")) if is_quest_payment(row, quest)] if quest else []
        return sum(max(half_up(amount(row.get("amount"))), 0) for row in rows)

    def _priced(self, kind: str, entry: Record) -> list[Record]:
        """A loss is never a price."""
        return [award for award in self._given if amount(award.get("amount"), -1) >= 0 and is_for(award, kind, entry)]

    def _pay(self, kind: str, label: str, entry: Record, worth: int) -> int:
        """Returns what the entry earned, either way."""
        if own := self._priced(kind, entry):
            return sum(half_up(amount(award["amount"])) for award in own)
        extras = [award for award in self._given if amount(award.get("amount")) > 0 and not award.get("for")]
        if worth > 0 and any(_beside_name(award, entry) is not None for award in extras):
            self.warnings.append(
                f"An award mentions {name_of(entry)}, which pays {worth} XP as well. If it should be paid in place of "
                f"that, give it for: {name_of(entry)}."
            )
        self._add(f"{label}: {name_of(entry)}", worth)
        return max(worth, 0)

    def _add(self, reason: str, worth: int) -> None:
        if worth > 0:
            day = dates.written(self._day, "day")
            self._due.append({"date": day, "type": "session", "amount": worth, "reason": reason})
