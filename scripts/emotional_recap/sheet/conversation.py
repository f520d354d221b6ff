"""Count conversations, and let an update that repeats the latest one's number take the place of what it saved."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from emotional_recap.sheet import closing, dates, journal, levels, renames, routes, schema
from emotional_recap.sheet.changes import Change
from emotional_recap.sheet.closing import Ending
from emotional_recap.sheet.rewards import Rewards
from emotional_recap.sheet.routes import at
from emotional_recap.sheet.values import Record, Route, amount, folded, listed, number, record, records, text

_SCORES: dict[str, Route] = {key: (key,) for key in schema.VITALS} | {key: (key, "score") for key in schema.ELEMENTS}


def count(before: Record, after: Record, update: Record, day: date) -> list[str]:
    """Also moves the running averages, once for each conversation. Returns warnings."""
    so_far = int(amount(before.get("sessionCount")))
    asked = int(amount(update.get("sessionCount"), so_far + 1))
    sessions = after["sessionCount"] = max(asked, so_far, 1)
    after["lastSession"] = day.isoformat()

    # An amended score replaces its first reading, so each average is remembered as the conversation found it.
    books = after["_bookkeeping"]
    found = books["averages"] = record(books.get("averages")) if sessions == so_far else {}
    for key, route in _SCORES.items():
        if at(update, route) is not None and (score := number(at(after, route))) is not None:
            average = number(found.setdefault(key, before.get(f"{key}Avg")))
            after[f"{key}Avg"] = levels.next_average(average, score, sessions)
    if asked not in (so_far, so_far + 1):
        return [f"sessionCount: the sheet was at {so_far}, the update says {asked}, and it is now {sessions}."]
    return []


def is_amended_by(sheet: Record, update: Record) -> bool:
    return amount(update.get("sessionCount")) == amount(sheet.get("sessionCount")) > 0


def as_it_began(sheet: Record, opening: Record) -> Record:
    """The sheet that the latest conversation found, under the names that it gave things."""
    began = routes.working_copy(opening)
    renames.carry_out(began, renames.recorded(sheet))
    return began


@dataclass(slots=True)
class Replaced:
    """What an amendment took back."""

    awards: list[Record] = field(default_factory=list)
    entries: list[Record] = field(default_factory=list)


class Amendment:
    """The conversation's awards and journal entries give way to the update's, if it has any, and its rewards are
    worked out afresh from `opening`, the sheet that the conversation found. All else that it saved stands.

    Where the opening is no longer known, only what the update plainly gives again is replaced.
    """

    def __init__(self, sheet: Record, opening: Record | None, update: Record) -> None:
        self._sheet, self._update = sheet, update
        self.day = dates.parse(sheet.get("lastSession"))
        self.replaced = Replaced()
        log = listed(sheet.get("_xpLog"))
        if opening is None:
            self._opening, self._endings = routes.working_copy(sheet), []
            reasons = {folded(row.get("reason")) for row in records(update.get("_xpLog")) if "totalAfter" not in row}
            self._rows = [
                row for row in records(log) if self._is_of_the_day(row) and folded(row.get("reason")) in reasons
            ]
            self._entries = self._entries_given_again()
        else:
            self._opening = as_it_began(sheet, opening)
            self._endings = closing.since(self._opening, sheet)
            newer = records(log[: max(len(log) - len(listed(opening.get("_xpLog"))), 0)])
            self._rows = [row for row in newer if "activity" not in row]
            self._entries = journal.written_since(opening, sheet)

    def _is_of_the_day(self, dated: Record) -> bool:
        return self.day is not None and dates.parse(dated.get("date")) == self.day

    def _entries_given_again(self) -> list[Record]:
        given = [entry for _, entry in journal.newest_first(self._update) if "num" not in entry]
        written = (entry for _, entry in journal.newest_first(self._sheet) if self._is_of_the_day(entry))
        return [entry for entry in written if any(journal.is_version_of(entry, new) for new in given)]

    @property
    def beaten(self) -> list[Record]:
        return [ending.entry for ending in self._endings if ending.route[0] == "enemies"]

    def interpret(self) -> None:
        """An update that is sent again may respell a name, and still asks for removals that have happened."""
        renames.mark_corrections(self._opening, self._sheet, self._update)
        for key in {"_archive", "_remove", "_unlock"} & set(self._update):
            self._update[key] = [path for path in self._update[key] if not self._is_done(key, text(path))]

    def _is_done(self, key: str, path: str) -> bool:
        if not (route := routes.resolve(path, self._opening)):
            return any(path.casefold().endswith(f".{folded(old)}") for _, old, _ in renames.recorded(self._sheet))
        now = routes.follow(route, self._opening, self._sheet)
        if key == "_unlock":
            return now not in [routes.resolve(text(lock), self._sheet) for lock in listed(self._sheet.get("_locked"))]
        return at(self._sheet, now) is None or (now is not None and now[:-1] != route[:-1])

    def reopen(self, sheet: Record) -> list[Change]:
        """A quest that the conversation closed is open again if the update speaks of it. It may then close anew."""
        changes, closed = [], [ending for ending in self._endings if ending.route[0] != "enemies"]
        for route in routes.quests(self._update):
            given, rest = at(self._update, route), routes.resting_place(route)
            index = routes.pair([given], [ending.entry for ending in closed]).get(0)
            if route == ("mainQuest",) and not any(routes.handles(given)) and not sheet.get("mainQuest"):
                index = next(
                    (place for place, ending in enumerate(closed) if routes.resting_place(ending.route) == rest), None
                )
            if index is None or not (place := routes.find(closed[index].entry, sheet, routes.entries(sheet, *rest))):
                continue
            if routes.find(given, sheet, routes.quests(sheet)) or (route == ("mainQuest",) and sheet.get("mainQuest")):
                continue
            path, quest = routes.label(place, sheet), at(sheet, rest).pop(place[-1])
            quest["progress"] = closed[index].was.get("progress", 0)
            for key in ("completedDate", "xpEarned"):
                quest.pop(key, None)
            if amount(given.setdefault("progress", 100)) < 100:
                quest.pop("howResolved", None)
                changes.append(Change("moved", place, path, None, route[0]))
            sheet[str(route[0])] = quest if route == ("mainQuest",) else [*listed(sheet.get("sideQuests")), quest]
        return changes

    def withdraw_entries(self, after: Record) -> None:
        if "insights" in self._update:
            given = [entry for _, entry in journal.newest_first(self._update)]
            self.replaced.entries = [entry for entry in self._entries if entry not in given]
            journal.take_out(after, self.replaced.entries)

    def settle_entries(self, after: Record, added: list[tuple[str, Record]], today: date) -> list[tuple[str, Record]]:
        """Returns what is news. An entry that nothing like it replaces is archived, in case that was not meant."""
        old, new = self.replaced.entries, [entry for _, entry in added]
        self.replaced.entries = [entry for entry in old if not any(journal.is_same(entry, other) for other in new)]
        for entry in self.replaced.entries:
            if not any(journal.is_version_of(entry, other) for other in new):
                shelved = {"from": "insights", "date": today.isoformat(), "item": entry}
                after["_archived"] = [shelved, *listed(after.get("_archived"))]
        if old:
            journal.drop_emptied_chapters(self._sheet, after)
        return [(chapter, entry) for chapter, entry in added if not any(journal.is_same(entry, was) for was in old)]

    def pay(
        self, after: Record, given: list[Record], renamed: list[renames.Rename], endings: list[Ending], day: date
    ) -> tuple[list[Record], list[str]]:
        """Returns the awards that the log did not hold before, and warnings."""
        kept = [dict(row) for row in self._own_awards() if row in listed(self._update.get("_xpLog", [row]))]
        for rename in renamed:
            for row in kept:
                if folded(row.get("for")).rpartition(".")[2] == folded(rename.old):
                    row["for"] = rename.new
        renames.carry_out(self._opening, renamed)
        rewards = Rewards(self._opening, after, [*given, *kept], day)
        due = rewards.awards(closing.since(self._opening, after, endings))
        self.replaced.awards, news = levels.unmatched(self._rows, due), levels.unmatched(due, self._rows)
        if self.replaced.awards:
            levels.withdraw(after, self.replaced.awards)
        return levels.post(after, news), rewards.warnings

    def _own_awards(self) -> list[Record]:
        """The conversation's rows, less those that the script paid by itself."""
        sheet = routes.working_copy(self._sheet)
        sheet["_bookkeeping"] = {}
        automatic = Rewards(self._opening, sheet, [], date.min).awards(closing.since(self._opening, sheet))
        return levels.unmatched(self._rows, automatic)
