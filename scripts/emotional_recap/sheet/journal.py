"""The journal: chapters of entries, newest first, that later updates only add to."""

from __future__ import annotations

from collections.abc import Hashable
from datetime import date
from typing import Any

from emotional_recap.sheet import checks, dates, names
from emotional_recap.sheet.merge import Merge
from emotional_recap.sheet.routes import at, dotted, entries, name_of
from emotional_recap.sheet.values import Problem, Record, Route, amount, canonical, folded, listed, records, same, text

BULLETS = ("events", "insights", "tensions")
_FIRST_CHAPTER = "The beginning"


def newest_first(sheet: Record) -> list[tuple[str, Record]]:
    """Each entry with the name of its chapter."""
    chapters = records(sheet.get("insights"))
    return [(name_of(chapter), entry) for chapter in chapters for entry in records(chapter.get("entries"))]


def append(sheet: Record, update: Record, day: date) -> tuple[list[tuple[str, Record]], list[Problem]]:
    """Add the update's new entries. Those that the journal holds already may be repeated, but not reworded."""
    added: list[tuple[str, Record]] = []
    problems: list[Problem] = []
    if not (chapters := listed(update.get("insights"))):
        return added, problems
    written = _Index([entry for _, entry in newest_first(sheet)])
    headings = {folded(name_of(chapter)) for chapter in records(sheet.get("insights"))}
    for place, chapter in reversed(list(enumerate(chapters))):
        if chapter in listed(sheet.get("insights")):
            continue
        if not isinstance(chapter, dict) or "entries" not in chapter:
            problems.append(Problem(f"insights.{place}", "must be a chapter, with a name and a list of entries"))
            continue
        for index, given in reversed(list(enumerate(listed(chapter["entries"])))):
            route: Route = ("insights", place, "entries", index)
            if not isinstance(given, dict):
                problems.append(Problem(dotted(route), "must be an object"))
            elif not written.holds(given):
                entry = Merge({}, day).value({}, {**given, "num": None}, route)
                if written.holds(entry):
                    continue
                if rival := written.reworded_by({**entry, "num": given.get("num")}):
                    advice = "is already written, and the journal is append-only. Add an entry with a title of its own"
                    problems.append(Problem(dotted(route), f'"{name_of(rival)}" of {text(rival.get("date"))} {advice}'))
                    continue
                heading = {key: value for key, value in chapter.items() if key != "entries"}
                if folded(name_of(chapter)) not in headings:
                    problems += checks.of_new(heading, route[:2])
                problems += checks.of_new(entry, route)
                added.insert(0, (_insert(sheet, heading, entry), entry))
                written.add(entry)
    if added:
        _number(sheet)
    return added, problems


class _Index:
    def __init__(self, written: list[Record]) -> None:
        self._by_mark: dict[Hashable, list[Record]] = {}
        for entry in written:
            self.add(entry)

    def add(self, entry: Record) -> None:
        for mark in self._marks(entry):
            self._by_mark.setdefault(mark, []).append(entry)

    @staticmethod
    def _marks(entry: Record) -> list[Hashable]:
        day = dates.parse(entry.get("date")) or text(entry.get("date"))
        return [("titled", day, folded(entry.get("title"))), ("numbered", text(entry.get("num")))]

    def holds(self, entry: Record) -> bool:
        """Bullets and unknown keys may be left out of a repeat: nothing is taken from the stored one."""
        said = {key: value for key, value in entry.items() if key not in ("num", "date") and value not in (None, [])}
        return any(
            all(same(old.get(key), value) for key, value in said.items())
            for old in self._by_mark.get(self._marks(entry)[0], ())
        )

    def reworded_by(self, entry: Record) -> Record | None:
        """Two entries of one day may share a title, as long as they share no number or bullet too."""
        titled, numbered = (self._by_mark.get(mark, []) for mark in self._marks(entry))
        numbered = numbered if entry.get("num") else []
        kin = [old for old in titled if old in numbered or _bullets(old) & _bullets(entry)]
        kin += [old for old in numbered if name_of(old) == name_of(entry) or _bullets(old) & _bullets(entry)]
        return kin[0] if kin else None


def _unnumbered(entry: Record) -> str:
    return canonical({**entry, "num": None})


def is_same(entry: Record, other: Record) -> bool:
    return _unnumbered(entry) == _unnumbered(other)


def is_version_of(entry: Record, other: Record) -> bool:
    return names.is_near(name_of(entry), name_of(other)) or bool((_bullets(entry) & _bullets(other)) - {""})


def written_since(opening: Record, sheet: Record) -> list[Record]:
    def mark(entry: Record) -> str:
        return str({**entry, "num": None})

    old = {mark(entry) for _, entry in newest_first(opening)}
    return [entry for _, entry in newest_first(sheet) if mark(entry) not in old]


def take_out(sheet: Record, leaving: list[Record]) -> None:
    """Builds new lists, so a sheet that shares the old ones is not touched."""

    def without(chapter: Any) -> Any:
        if not any(entry in leaving for entry in listed(at(chapter, ("entries",)))):
            return chapter
        return {**chapter, "entries": [entry for entry in chapter["entries"] if entry not in leaving]}

    if leaving and sheet.get("insights"):
        sheet["insights"] = list(map(without, sheet["insights"]))


def drop_emptied_chapters(before: Record, after: Record) -> None:
    emptied = [chapter for chapter in records(after.get("insights")) if chapter.get("entries") == []]
    if emptied := [chapter for chapter in emptied if chapter not in listed(before.get("insights"))]:
        after["insights"] = [chapter for chapter in after["insights"] if chapter not in emptied]


def _bullets(entry: Record) -> set[str]:
    return {folded(bullet) for key in BULLETS for bullet in listed(entry.get(key))}


def _insert(sheet: Record, heading: Record, entry: Record) -> str:
    """Into the named chapter, or the latest if none is named. Returns the chapter's name."""
    chapters = sheet["insights"] = listed(sheet.get("insights"))
    name = folded(name_of(heading))
    chapter = next((known for known in records(chapters) if not name or folded(name_of(known)) == name), None)
    if chapter is None:
        chapters.insert(0, chapter := {"name": _FIRST_CHAPTER, **heading})
    held = chapter["entries"] = listed(chapter.get("entries"))
    day = dates.parse(entry.get("date")) or date.max
    older = (index for index, other in enumerate(held) if (dates.parse(at(other, ("date",))) or date.min) <= day)
    held.insert(next(older, len(held)), entry)
    return name_of(chapter)


def _number(sheet: Record) -> None:
    """From 1 by date. On one day, those with numbers keep their order and new ones follow."""
    ranked, day = [], date.min
    places = [place for chapter in entries(sheet, "insights") for place in entries(sheet, *chapter, "entries")]
    for order, entry in enumerate(at(sheet, place) for place in reversed(places)):
        day = dates.parse(entry.get("date")) or day  # an unreadable date stays beside its neighbour
        num = entry.get("num")
        ranked.append(((day, num if isinstance(num, int) else amount(num, 10**9), order), entry))
    for num, (_, entry) in enumerate(sorted(ranked, key=lambda ranking: ranking[0]), 1):
        entry["num"] = num
