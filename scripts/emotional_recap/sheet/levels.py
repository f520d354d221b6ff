"""The arithmetic of XP, levels, tiers and averages."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from emotional_recap.sheet.values import Record, amount, half_up, listed, record, stored, text

FIRST_LEVEL_XP = 500


@dataclass(frozen=True, slots=True)
class Standing:
    """`xp` counts within the level."""

    level: int
    xp: Fraction
    to_next: Fraction

    @classmethod
    def of(cls, sheet: Record) -> Standing:
        level = int(amount(sheet.get("level"), 1))
        return cls(level, amount(sheet.get("xp")), amount(sheet.get("xpToNext")) or Fraction(_cost_of(level)))

    def plus(self, gain: Fraction) -> Standing:
        """A loss stops at 0, and never costs a level."""
        level, xp, to_next = self.level, max(self.xp + gain, Fraction(0)), self.to_next
        while xp >= to_next:
            level, xp, to_next = level + 1, xp - to_next, Fraction(_grown(to_next))
        return Standing(level, xp, to_next)

    def before(self, gain: Fraction) -> Standing:
        """As it was before a gain that the log records."""
        level, xp, to_next = self.level, self.xp - gain, self.to_next
        while xp < 0 and level > 1 and to_next > 1:
            level, to_next = level - 1, Fraction(min(half_up(to_next * Fraction(5, 6)), int(to_next) - 1) or 1)
            xp += to_next
        return Standing(level, max(xp, Fraction(0)), to_next)

    def fields(self) -> Record:
        return {"level": self.level, "xp": stored(self.xp), "xpToNext": stored(self.to_next)}

    def __str__(self) -> str:
        return f"Level {self.level}, {stored(self.xp)} of {stored(self.to_next)} XP"


def _grown(cost: Fraction) -> int:
    # The second term only matters to a hand-made cost of 1 or 2, which would otherwise never grow.
    return max(half_up(cost * Fraction(6, 5)), int(cost) + 1)


def _cost_of(level: int) -> int:
    """For a file that gives a level but not its cost. Past level 100 the curve is left flat."""
    cost = FIRST_LEVEL_XP
    for _ in range(min(level, 100) - 1):
        cost = _grown(Fraction(cost))
    return cost


def post(sheet: Record, awards: list[Record]) -> list[Record]:
    """Pay the awards and put them on top of the log. Both lists are newest first.

    A loss that there is not yet the XP for waits for the gains that come with it, unless they would bring a level.
    """
    standing, rows = Standing.of(sheet).plus(Fraction(0)), []
    waiting = awards[::-1]
    while waiting:
        index = 0
        if standing.xp + amount(waiting[0].get("amount")) < 0:
            index = next((place for place, award in enumerate(waiting) if amount(award.get("amount")) > 0), 0)
            if standing.xp + amount(waiting[index].get("amount")) >= standing.to_next and standing.xp:
                index = 0
        award = waiting.pop(index)
        taken = max(amount(award.get("amount")), -standing.xp)
        standing = standing.plus(taken)
        rows.append({**award, "amount": stored(taken), "totalAfter": stored(standing.xp)})
    sheet.update(standing.fields())
    if rows:
        sheet["_xpLog"] = rows[::-1] + listed(sheet.get("_xpLog"))
    return rows[::-1]


def withdraw(sheet: Record, rows: list[Record]) -> None:
    """Take rows out of the log as if they had never been paid. Those above them are paid again, for their totals."""
    log, pending = list(listed(sheet.get("_xpLog"))), list(rows)
    standing, above = Standing.of(sheet), []
    while pending and log:
        row = record(log.pop(0))
        standing = standing.before(amount(row.get("amount")))
        if row in pending:
            pending.remove(row)
        else:
            above.append(row)
    sheet.update(standing.fields(), _xpLog=log)
    post(sheet, above)


def unmatched(rows: list[Record], others: list[Record]) -> list[Record]:
    """The rows that have no like payment among the others."""

    def mark(row: Record) -> tuple[object, ...]:
        return amount(row.get("amount")), text(row.get("reason")), text(row.get("for"))

    spare, left = Counter(map(mark, others)), []
    for row in rows:
        spare[mark(row)] -= 1
        if spare[mark(row)] < 0:
            left.append(row)
    return left


def tier(score: Fraction) -> int:
    return min(max(int(score // 25), 0), 4) + 1


def next_average(average: Fraction | None, score: Fraction, sessions: int) -> int | float:
    if average is None:
        return stored(score)
    return stored(Fraction(half_up((average + (score - average) / max(sessions, 1)) * 10), 10))
