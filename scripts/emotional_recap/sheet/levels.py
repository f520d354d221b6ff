"""The arithmetic of XP, levels, tiers and averages."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from emotional_recap.sheet.values import Record, amount, half_up, listed, stored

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
    """Pay the awards and put them on top of the log. Both lists are newest first."""
    standing, rows = Standing.of(sheet).plus(Fraction(0)), []
    for award in reversed(awards):
        taken = max(amount(award.get("amount")), -standing.xp)
        standing = standing.plus(taken)
        rows.append({**award, "amount": stored(taken), "totalAfter": stored(standing.xp)})
    sheet.update(standing.fields())
    if rows:
        sheet["_xpLog"] = rows[::-1] + listed(sheet.get("_xpLog"))
    return rows[::-1]


def tier(score: Fraction) -> int:
    return min(max(int(score // 25), 0), 4) + 1


def next_average(average: Fraction | None, score: Fraction, sessions: int) -> int | float:
    if average is None:
        return stored(score)
    return stored(Fraction(half_up((average + (score - average) / max(sessions, 1)) * 10), 10))
