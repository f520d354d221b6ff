"""memo.json in memory. The document stays as it was read, so that keys we do not know are written back."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.memo.entry import (
    HARMS,
    KINDS,
    REAL_HARM,
    SELF,
    STATUSES,
    VISIBILITIES,
    Entry,
    FollowUp,
    Reply,
    moment,
)
from emotional_recap.memo.schema import problem_with_notebook
from emotional_recap.memo.vocabulary import all_glad
from emotional_recap.memo.words import folded

Stored = dict[str, Any]
SEATS = ("person_a", "person_b")
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,3}")
_LONGEST_NAME = 60
_NUMBERED = re.compile(r"(entry|pattern)-([0-9]{1,15})", re.IGNORECASE)


class BrokenError(Exception):
    """Where a document is not a notebook. The message holds none of its text."""


class Notebook:
    def __init__(self, document: Stored) -> None:
        if problem := problem_with_notebook(document):
            raise BrokenError(problem)
        self.document = document
        self.people = _clean(document["couple"]["person_a"]), _clean(document["couple"]["person_b"])
        self._by_name = {folded(name): name for name in self.people}
        if len(self._by_name) < 2 or "" in self._by_name or SELF in self._by_name:
            raise BrokenError("couple must hold two different names, and neither can be self")
        self.reread()
        for key in ("entries", "patterns"):
            _refuse_repeated_ids(document.get(key) or [], key)
        self.patterns: list[Stored] = document.get("patterns") or []
        self._last_ids = {"entry": 0, "pattern": 0} | document.get("last_ids", {})
        for found in filter(None, map(_NUMBERED.fullmatch, self._ids_mentioned())):
            kind = found[1].lower()
            self._last_ids[kind] = max(int(self._last_ids[kind]), int(found[2]))

    def reread(self) -> None:
        """Take up changes that were made to the document itself."""
        self._replies: dict[tuple[str, str], list[Reply]] = {}
        for person in self.people:
            for place, reply in enumerate(self.seat(person).get("replies", ())):
                time = _time(reply["date"], f"seats.{self.seat_name(person)}.replies[{place}].date")
                self._replies.setdefault((person, reply["entry"]), []).append(
                    Reply(time, person, _clean(reply["note"]))
                )
        stored = self.document["entries"]
        self.entries = [self.parsed(entry, f"entries[{place}]") for place, entry in enumerate(stored)]

    @property
    def language(self) -> str:
        tag = self.document["couple"].get("language")
        return tag if isinstance(tag, str) and LANGUAGE_TAG.fullmatch(tag) else "en"

    def seat_name(self, person: str) -> str:
        return SEATS[self.people.index(person)]

    def seat(self, person: str) -> Stored:
        """What is kept for one person beside their entries: replies, what they have seen, and the last exchange."""
        seat: Stored = self.document.get("seats", {}).get(self.seat_name(person), {})
        return seat

    def update_seat(self, person: str, **values: Any) -> None:
        self.document.setdefault("seats", {})[self.seat_name(person)] = self.seat(person) | values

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
        stored: Stored = self.document["entries"][self._place(entry)]
        return stored

    def put(self, stored: Stored) -> Entry:
        """Add an entry, or take up a change to one."""
        entry = self.parsed(stored, "entry")
        place = self._place(entry)
        self.entries[place : place + 1] = [entry]
        self.document["entries"][place : place + 1] = [stored]
        return entry

    def remove(self, entry: Entry) -> None:
        place = self._place(entry)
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
        harm, emotions = _one_of(stored.get("harm"), HARMS), _phrases(stored.get("emotions"))
        visibility = "private" if harm in REAL_HARM else _one_of(stored.get("visibility"), VISIBILITIES) or "private"
        follow_ups = [
            FollowUp(
                _time(note["date"], f"{where}.follow_ups[{place}].date"),
                _clean(note["note"]),
                _one_of(note.get("status"), STATUSES),
                note.get("shared", visibility == "shared") is True and note.get("harm") not in REAL_HARM,
                _one_of(note.get("harm"), HARMS),
            )
            for place, note in enumerate(stored.get("follow_ups") or ())
        ]
        untouched = stored["status"] == "active" and not follow_ups
        kind = _one_of(stored.get("kind"), KINDS) or ("good" if untouched and all_glad(emotions) else "hurt")
        uid = str(stored.get("uid") or fingerprint([stored["id"], stored["timestamp"]]))
        return Entry(
            id=stored["id"],
            uid=uid,
            time=_time(stored["timestamp"], f"{where}.timestamp"),
            reporter=reporter,
            about=SELF if about == reporter or about.lower() == SELF else about or self.partner_of(reporter),
            event=_clean(stored["event"]),
            emotions=emotions,
            triggers=_phrases(stored.get("triggers")),
            need=_clean(stored.get("underlying_need") or ""),
            kind=kind,
            intensity=int(stored["intensity"]) if stored.get("intensity") else None,
            status="healed" if kind == "good" else stored["status"],
            follow_ups=tuple(follow_ups),
            replies=tuple(self._replies.get((self.partner_of(reporter), uid), ())),
            visibility=visibility,
            cues=_phrases(stored.get("cues")),
            sealed_cues=_phrases(stored.get("sealed_cues")),
            harm=harm,
            deletion_requested=stored.get("deletion_requested") is True,
            received=stored.get("received") is True,
        )

    def _place(self, entry: Entry) -> int:
        return next((place for place, kept in enumerate(self.entries) if kept.id == entry.id), len(self.entries))

    def _ids_mentioned(self) -> Iterator[str]:
        yield from (entry.id for entry in self.entries)
        for pattern in self.patterns:
            yield from (pattern["id"], *pattern["linked_entries"])


def fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def checked_name(name: str, field: str) -> str:
    name = _clean(" ".join(name.split()))
    if not 0 < len(name) <= _LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise RecapError(f"{field} must be a name of 1 to {_LONGEST_NAME} ordinary characters.")
    if folded(name) in (SELF, *SEATS):
        raise RecapError(f'{field} cannot be "{name}", which has a meaning of its own here. Would a nickname do?')
    return name


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n")).strip()


def _phrases(stored: Any) -> tuple[str, ...]:
    texts = (_clean(phrase) for phrase in stored if isinstance(phrase, str)) if isinstance(stored, list) else ()
    return tuple(filter(None, texts))


def _one_of(stored: Any, allowed: tuple[str, ...]) -> str | None:
    return str(stored) if stored in allowed else None


def _time(text: str, field: str) -> datetime:
    if time := moment(text):
        return time
    raise BrokenError(f"{field} must be an ISO 8601 time, such as 2026-03-18T14:30:00Z")


def _refuse_repeated_ids(items: list[Stored], key: str) -> None:
    places: dict[str, int] = {}
    for place, item in enumerate(items):
        if (first := places.setdefault(item["id"], place)) != place:
            raise BrokenError(f"{key}[{place}].id repeats that of {key}[{first}]")
