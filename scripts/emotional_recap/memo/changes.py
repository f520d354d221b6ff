"""Each change that a person can make to the notebook."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import patterns
from emotional_recap.memo.danger import refuse_danger
from emotional_recap.memo.entry import SELF, Entry, stamp
from emotional_recap.memo.notebook import SEATS, Notebook, Stored, checked_name
from emotional_recap.memo.view import View
from emotional_recap.memo.words import folded, phrase_key


def new_document(first: str, second: str) -> Stored:
    names = checked_name(first, "A"), checked_name(second, "B")
    if folded(names[0]) == folded(names[1]):
        raise RecapError("A and B must be different names. Would a nickname do for one of you?")
    return {"couple": dict(zip(SEATS, names, strict=True)), "entries": [], "patterns": []}


def imported(notebook: Notebook) -> Stored:
    for stored in notebook.document["entries"]:
        stored["visibility"] = "private"
    return notebook.to_document()


def drafted(notebook: Notebook, reporter: str, fields: dict[str, Any], now: datetime) -> Stored:
    """An entry in the file's form, still without an id."""
    about = fields.get("about", notebook.partner_of(reporter))
    about = reporter if folded(about) == SELF else notebook.person(about, "about, unless it is self,")
    stored = {
        "id": "",
        "timestamp": stamp(now),
        "reporter": reporter,
        "about": SELF if about == reporter else about,
        "event": fields.get("event", ""),
        "emotions": _distinct(fields.get("emotions", [])),
        "underlying_need": fields.get("underlying_need", ""),
        "triggers": _distinct(fields.get("triggers", [])),
        "intensity": int(fields["intensity"]) if "intensity" in fields else None,
        "status": "active",
        "follow_ups": [],
        "visibility": fields.get("visibility", "private"),
    }
    refuse_danger(notebook.parsed(stored, "entry").texts, notebook.people)
    return stored


def record(notebook: Notebook, draft: Stored) -> Entry:
    return notebook.put(draft | {"id": notebook.new_id("entry")})


def set_status(notebook: Notebook, entry: Entry, status: str, note: str | None, now: datetime) -> Entry:
    if status == entry.status and not note:
        raise RecapError(f"{entry.id} is already {status}. Give a note to add a follow-up.")
    refuse_danger([note or "", *(entry.texts if status != "active" else ())], notebook.people)
    stored = notebook.stored(entry)
    follow_up = {"date": stamp(now), "note": note or f"From {entry.status} to {status}.", "status": status}
    return notebook.put(stored | {"status": status, "follow_ups": [*(stored.get("follow_ups") or ()), follow_up]})


def set_visibility(notebook: Notebook, entry: Entry, visibility: str) -> Entry:
    if visibility != "private":
        refuse_danger(entry.texts, notebook.people)
    return notebook.put(notebook.stored(entry) | {"visibility": visibility})


def set_deletion_request(notebook: Notebook, entry: Entry, requested: bool) -> None:
    stored = {key: value for key, value in notebook.stored(entry).items() if key != "deletion_requested"}
    notebook.put(stored | {"deletion_requested": True} if requested else stored)


def delete(notebook: Notebook, entry: Entry) -> None:
    notebook.remove(entry)
    patterns.unlink(notebook, entry)
    patterns.refresh(notebook, entry.reporter)


def set_insight(notebook: Notebook, view: View, pattern_id: str, insight: str) -> None:
    if not any(each.id == pattern_id and each.reporter == view.viewer for each in view.patterns):
        raise RecapError(f"ID is not that of a pattern in {view.viewer}'s own entries. `patterns` lists them.")
    refuse_danger([insight], notebook.people)
    next(each for each in notebook.patterns if each["id"] == pattern_id)["suggested_insight"] = insight


def rename(notebook: Notebook, old: str, new: str) -> tuple[str, str]:
    """Wherever the name is a key. What people wrote stays in their own words."""
    old, new = notebook.person(old, "OLD"), checked_name(new, "NEW")
    if notebook.named(new) not in (None, old):
        raise RecapError("NEW is already the other person's name.")
    places = [(each, key) for each in notebook.document["entries"] for key in ("reporter", "about")]
    places += [(each["tracks"], "reporter") for each in notebook.patterns if "tracks" in each]
    places += [(notebook.document["couple"], seat) for seat in SEATS]
    for holder, key in [(holder, key) for holder, key in places if notebook.named(holder.get(key) or "") == old]:
        holder[key] = new
    return old, new


def _distinct(phrases: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for phrase in phrases:
        first.setdefault(phrase_key(phrase), phrase)
    return list(first.values())
