"""memo.json in memory. The document stays as it was read, so that keys we do not know are written back."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.memo.entry import SELF, STATUSES, VISIBILITIES, Entry, FollowUp, moment
from emotional_recap.memo.schema import problem_with
from emotional_recap.memo.words import folded

Stored = dict[str, Any]
SEATS = ("person_a", "person_b")
_LONGEST_NAME = 60
_NUMBERED = re.compile(r"(entry|pattern)-([0-9]{1,15})", re.IGNORECASE)


class BrokenError(Exception):
    """Where a document is not a notebook. The message holds none of its text."""


class Notebook:
    def __init__(self, document: Stored) -> None:
        if problem := problem_with(document, "memo.schema.json"):
            raise BrokenError(problem)
        self.document = document
        self.people = _clean(document["couple"]["person_a"]), _clean(document["couple"]["person_b"])
        self._by_name = {folded(name): name for name in self.people}
        if len(self._by_name) < 2 or "" in self._by_name or SELF in self._by_name:
            raise BrokenError("couple must hold two different names, and neither can be self")
        self.entries = [self.parsed(each, f"entries[{place}]") for place, each in enumerate(document["entries"])]
        for key in ("entries", "patterns"):
            _refuse_repeated_ids(document.get(key) or [], key)
        self.patterns: list[Stored] = document.get("patterns") or []
        self._last_ids = {"entry": 0, "pattern": 0} | document.get("last_ids", {})
        for found in filter(None, map(_NUMBERED.fullmatch, self._ids_mentioned())):
            kind = found[1].lower()
            self._last_ids[kind] = max(int(self._last_ids[kind]), int(found[2]))

    def named(self, name: str) -> str | None:
        """The couple's own spelling of a name."""
        return name if name in self.people else self._by_name.get(folded(name))

    def person(self, name: str, field: str) -> str:
        """`person_a` and `person_b` also serve, for a name that is awkward in a shell."""
        if found := self.named(name) or dict(zip(SEATS, self.people, strict=True)).get(name):
            return found
        raise RecapError(f"{field} must be {' or '.join(self.people)}.")

    def partner_of(self, person: str) -> str:
        return self.people[self.people[0] == person]

    def stored(self, entry: Entry) -> Stored:
        stored: Stored = self.document["entries"][self.entries.index(entry)]
        return stored

    def put(self, stored: Stored) -> Entry:
        """Add an entry, or take up a change to one."""
        entry = self.parsed(stored, "entry")
        place = next((place for place, each in enumerate(self.entries) if each.id == entry.id), len(self.entries))
        self.entries[place : place + 1] = [entry]
        self.document["entries"][place : place + 1] = [stored]
        return entry

    def remove(self, entry: Entry) -> None:
        place = self.entries.index(entry)
        del self.entries[place], self.document["entries"][place]

    def new_id(self, kind: str) -> str:
        self._last_ids[kind] += 1
        return f"{kind}-{self._last_ids[kind]:03}"

    def to_document(self) -> Stored:
        return self.document | {"patterns": self.patterns, "last_ids": self._last_ids}

    def parsed(self, stored: Stored, where: str) -> Entry:
        if not (reporter := self.named(stored["reporter"])):
            raise BrokenError(f"{where}.reporter must be one of the couple's names")
        about = self.named(stored.get("about") or "") or (stored.get("about") or "").strip()
        follow_ups = [
            FollowUp(
                _time(each["date"], f"{where}.follow_ups[{place}].date"),
                _clean(each["note"]),
                each["status"] if each.get("status") in STATUSES else None,
            )
            for place, each in enumerate(stored.get("follow_ups") or ())
        ]
        return Entry(
            id=stored["id"],
            time=_time(stored["timestamp"], f"{where}.timestamp"),
            reporter=reporter,
            about=SELF if about == reporter or about.lower() == SELF else about or self.partner_of(reporter),
            event=_clean(stored["event"]),
            emotions=tuple(filter(None, map(_clean, stored.get("emotions") or ()))),
            triggers=tuple(filter(None, map(_clean, stored.get("triggers") or ()))),
            need=_clean(stored.get("underlying_need") or ""),
            intensity=int(stored["intensity"]) if stored.get("intensity") else None,
            status=stored["status"],
            follow_ups=tuple(follow_ups),
            visibility=stored["visibility"] if stored.get("visibility") in VISIBILITIES else "private",
            deletion_requested=stored.get("deletion_requested") is True,
        )

    def _ids_mentioned(self) -> Iterator[str]:
        yield from (each.id for each in self.entries)
        for pattern in self.patterns:
            yield from (pattern["id"], *pattern["linked_entries"])


def checked_name(name: str, field: str) -> str:
    name = _clean(" ".join(name.split()))
    if not 0 < len(name) <= _LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise RecapError(f"{field} must be a name of 1 to {_LONGEST_NAME} ordinary characters.")
    if folded(name) in (SELF, *SEATS):
        raise RecapError(f'{field} cannot be "{name}", which has a meaning of its own here. Would a nickname do?')
    return name


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n")).strip()


def _time(text: str, field: str) -> datetime:
    if time := moment(text):
        return time
    raise BrokenError(f"{field} must be an ISO 8601 time, such as 2026-03-18T14:30:00Z")


def _refuse_repeated_ids(items: list[Stored], key: str) -> None:
    places: dict[str, int] = {}
    for place, item in enumerate(items):
        if (first := places.setdefault(item["id"], place)) != place:
            raise BrokenError(f"{key}[{place}].id repeats that of {key}[{first}]")
