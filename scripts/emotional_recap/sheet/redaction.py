"""Remove one journal entry from a sheet, and from every earlier state of it."""

from __future__ import annotations

from emotional_recap.core.errors import RecapError
from emotional_recap.sheet import dates, journal, names, routes
from emotional_recap.sheet.locks import Locks
from emotional_recap.sheet.routes import name_of
from emotional_recap.sheet.values import Record, State, folded, listed, one_line, record, records, strings_in, text

_REASON = "A private moment"
_ECHO_WORDS = 4


class Redaction:
    def __init__(self, sheet: Record, which: str) -> None:
        """`which` is the entry's number or its title."""
        self._sheet = sheet
        written = [entry for _, entry in journal.newest_first(sheet)]
        # An archived entry has no number any more, and goes by its title.
        self.entry = _chosen(written, which) or _chosen([] if which.strip().isdigit() else _shelved(sheet), which)
        if not self.entry:
            hint = names.suggestion(which, map(name_of, written))
            raise RecapError(f'The journal has no entry "{one_line(which, 80)}". `show journal` lists them.{hint}')
        self._others = [entry for entry in written if entry is not self.entry and self._is_akin(entry)]
        self._said = _said_in([self.entry])
        self.awards = [row for row in records(sheet.get("_xpLog")) if self._repeats_it(row, self._said)]
        if locked := self._edited(sheet)[1]:
            raise RecapError(f"That entry is locked ({', '.join(locked)}). It can go once an update has unlocked it.")

    def _is_akin(self, entry: Record) -> bool:
        return entry.get("date") == self.entry.get("date") or journal.is_version_of(entry, self.entry)

    def _is_doomed(self, entry: Record) -> bool:
        """The entry, or a wording of it that an amendment replaced."""
        if journal.is_same(entry, self.entry):
            return True
        return self._is_akin(entry) and not any(journal.is_same(entry, other) for other in self._others)

    def _repeats_it(self, award: Record, said: set[str]) -> bool:
        reason = " ".join(names.words(award.get("reason")))
        is_of_the_day = dates.parse(award.get("date")) == dates.parse(self.entry.get("date"))
        return "activity" not in award and (reason in said or (is_of_the_day and _shares_a_phrase(reason, said)))

    def applied_to(self, state: State) -> State:
        return State(self._edited(state.sheet)[0], state.history)

    def _edited(self, sheet: Record) -> tuple[Record, list[str]]:
        """The sheet without it, and the locks that it breaks."""
        after = dict(sheet)
        doomed = [entry for _, entry in journal.newest_first(sheet) if self._is_doomed(entry)]
        journal.take_out(after, doomed)
        journal.drop_emptied_chapters(sheet, after)
        locks = Locks(sheet, [])
        locks.carry(after, [])
        if drafts := [entry for entry in _shelved(sheet) if self._is_doomed(entry)]:
            after["_archived"] = [row for row in sheet["_archived"] if record(row).get("item") not in drafts]
        if log := listed(sheet.get("_xpLog")):
            said = self._said | _said_in([*doomed, *drafts])
            after["_xpLog"] = [
                {**row, "reason": _REASON} if self._repeats_it(record(row), said) else row for row in log
            ]
        return after, [problem.path for problem in locks.problems]

    def echoes(self) -> list[str]:
        """Where else on the sheet a run of its words stands."""
        after = self._edited(self._sheet)[0]
        found = (
            route for route, words in strings_in(after) if _shares_a_phrase(" ".join(names.words(words)), self._said)
        )
        return [routes.dotted(route) for route in found if route[0] != "_bookkeeping"][:20]


def _said_in(entries: list[Record]) -> set[str]:
    texts = [entry.get(key) for entry in entries for key in ("title", *journal.BULLETS)]
    return {" ".join(names.words(words)) for _, words in strings_in(texts)} - {""}


def _shares_a_phrase(words: str, said: set[str]) -> bool:
    for sentence in map(str.split, said):
        starts = range(len(sentence) - _ECHO_WORDS + 1)
        if any(f" {' '.join(sentence[start : start + _ECHO_WORDS])} " in f" {words} " for start in starts):
            return True
    return words in said


def _shelved(sheet: Record) -> list[Record]:
    return records([row.get("item") for row in records(sheet.get("_archived")) if row.get("from") == "insights"])


def _chosen(entries: list[Record], which: str) -> Record:
    found = [entry for entry in entries if text(entry.get("num")) == which.strip() != ""]
    found = found or [entry for entry in entries if folded(name_of(entry)) == folded(which) != ""]
    if len(found) > 1:
        choices = "; ".join(f"{text(entry.get('num'))}, of {text(entry.get('date'))}" for entry in found[:10])
        raise RecapError(f'More than one entry answers to "{one_line(which, 80)}": {choices}. Say which.')
    return found[0] if found else {}
