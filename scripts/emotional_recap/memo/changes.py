"""Each change that a person can make to their own entries, and to the notebook as a whole."""

from __future__ import annotations

import secrets
from datetime import date, datetime, time
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import patterns
from emotional_recap.memo.danger import refuse_danger, refuse_danger_in
from emotional_recap.memo.entry import SELF, Entry, local_day, moment, spoken_day, stamp
from emotional_recap.memo.notebook import LANGUAGE_TAG, SEATS, Notebook, Stored, checked_name
from emotional_recap.memo.sharing import with_visibility
from emotional_recap.memo.view import View
from emotional_recap.memo.vocabulary import all_glad
from emotional_recap.memo.words import folded, phrase_key

Fields = dict[str, Any]


def new_document(first: str, second: str, language: str | None = None) -> Stored:
    names = checked_name(first, "A"), checked_name(second, "B")
    if folded(names[0]) == folded(names[1]):
        raise RecapError("A and B must be different names. Would a nickname do for one of you?")
    couple = dict(zip(SEATS, names, strict=True)) | ({"language": checked_language(language)} if language else {})
    return {"couple": couple, "entries": [], "patterns": []}


def checked_language(tag: str) -> str:
    language, dash, region = tag.strip().replace("_", "-").partition("-")
    if not LANGUAGE_TAG.fullmatch(tag := f"{language.lower()}{dash}{region}"):
        raise RecapError("The language must be a tag such as en, es, pt-BR or zh.")
    return tag


def imported(notebook: Notebook) -> Stored:
    for stored in notebook.document["entries"]:
        stored["visibility"] = "private"
    for person in filter(notebook.seat, notebook.people):
        notebook.update_seat(person, merged="")  # so that the partner's last file can be merged again
    return {key: value for key, value in notebook.to_document().items() if key != "export_notice"}


def drafted(notebook: Notebook, reporter: str, fields: Fields, now: datetime) -> Stored:
    """An entry in the file's form, still without an id."""
    kind = fields.get("kind") or ("good" if all_glad(fields.get("emotions", [])) else "hurt")
    stored: Stored = {
        "id": "",
        "timestamp": stamp(now),
        "reporter": reporter,
        "about": notebook.partner_of(reporter),
        "event": "",
        "emotions": [],
        "underlying_need": "",
        "triggers": [],
        "intensity": None,
        "status": "healed" if kind == "good" else "active",
        "follow_ups": [],
        "visibility": "private" if "harm" in fields else fields.get("visibility", "private"),
        "kind": kind,
        "uid": secrets.token_hex(8),
    } | _as_stored(notebook, reporter, fields, now)
    refuse_danger_in(notebook.parsed(stored, "entry"), notebook.people)
    return stored


def record(notebook: Notebook, draft: Stored) -> Entry:
    return notebook.put(draft | {"id": notebook.new_id("entry")})


def edit(notebook: Notebook, entry: Entry, fields: Fields, now: datetime) -> Entry:
    """Each field given replaces the old one."""
    changed = _as_stored(notebook, entry.reporter, fields, now)
    if "harm" not in fields:
        prose = [fields.get("event", ""), fields.get("underlying_need", "")]
        labels = [phrase for key in ("emotions", "triggers", "cues") for phrase in fields.get(key, ())]
        refuse_danger(prose, notebook.people, labels)
    kind = fields.get("kind", entry.kind)
    status = entry.status if kind == entry.kind else "healed" if kind == "good" else "active"
    stored = notebook.stored(entry) | {"uid": entry.uid, "kind": kind, "status": status} | changed
    if "harm" in fields:
        stored["visibility"] = "private"
    elif "visibility" in fields:
        stored = with_visibility(notebook, stored, fields["visibility"])
    edited = notebook.put(stored)
    if "date" in fields and edited.follow_ups and local_day(edited.time) > local_day(edited.follow_ups[0].time):
        raise RecapError(f"date cannot be after the entry's first note, of {spoken_day(edited.follow_ups[0].time)}.")
    return edited


def edit_note(notebook: Notebook, entry: Entry, number: int, fields: Fields) -> Entry:
    if number > len(entry.follow_ups):
        raise RecapError(f"{entry.id} has no note {number}. `show` numbers them.")
    stored = notebook.stored(entry)
    note = stored["follow_ups"][number - 1]
    note.update(_note(notebook, fields, shared=entry.follow_ups[number - 1].shared))
    return notebook.put(stored)


def set_status(notebook: Notebook, entry: Entry, status: str, fields: Fields, now: datetime) -> Entry:
    if entry.kind == "good":
        raise RecapError(f"{entry.id} is a good moment, so it has no status. `edit` changes its words or its kind.")
    if status == entry.status and "note" not in fields:
        raise RecapError(f"{entry.id} is already {status}. Give a note to add a follow-up.")
    if status != "active":
        refuse_danger_in(entry, notebook.people)
    note = _note(notebook, {"note": f"From {entry.status} to {status}."} | fields, entry.visibility == "shared")
    stored = notebook.stored(entry)
    follow_ups = [*(stored.get("follow_ups") or ()), {"date": stamp(now), "status": status} | note]
    return notebook.put(stored | {"status": status, "follow_ups": follow_ups})


def delete(notebook: Notebook, entry: Entry) -> None:
    """The replies go too, since they may quote it."""
    notebook.remove(entry)
    partner = notebook.partner_of(entry.reporter)
    if entry.replies:
        kept = [reply for reply in notebook.seat(partner)["replies"] if reply["entry"] != entry.uid]
        notebook.update_seat(partner, replies=kept)
    patterns.unlink(notebook, entry)
    patterns.refresh(notebook, entry.reporter)


def merge_triggers(notebook: Notebook, view: View, triggers: list[str], into: str) -> list[Entry]:
    """Give several of one's own triggers one wording, and return the entries that changed."""
    refuse_danger([], notebook.people, [into])
    in_use = {phrase_key(trigger) for entry in view.own for trigger in entry.triggers}
    for place, trigger in enumerate(triggers):
        if phrase_key(trigger) not in in_use:
            raise RecapError(f"triggers[{place}] is in none of {view.viewer}'s own entries. Nothing was changed.")
    keys, changed = set(map(phrase_key, [*triggers, into])), []
    for entry in view.own:
        merged = _distinct([into if phrase_key(trigger) in keys else trigger for trigger in entry.triggers])
        if tuple(merged) != entry.triggers:
            changed.append(notebook.put(notebook.stored(entry) | {"triggers": merged}))
    patterns.follow_merged_triggers(notebook, view.viewer, keys, into)
    return changed


def set_insight(notebook: Notebook, view: View, pattern_id: str, fields: Fields) -> None:
    if not any(pattern.id == pattern_id and pattern.reporter == view.viewer for pattern in view.patterns):
        raise RecapError(f"ID is not that of a pattern in {view.viewer}'s own entries. `patterns` lists them.")
    if "harm" not in fields:
        refuse_danger([fields["insight"]], notebook.people)
    next(stored for stored in notebook.patterns if stored["id"] == pattern_id)["suggested_insight"] = fields["insight"]


def rename(notebook: Notebook, old: str, new: str) -> tuple[str, str]:
    """Wherever the name is a key. What people wrote stays in their own words."""
    old, new = notebook.person(old, "OLD"), checked_name(new, "NEW")
    if notebook.named(new) not in (None, old):
        raise RecapError("NEW is already the other person's name.")
    places = [(entry, key) for entry in notebook.document["entries"] for key in ("reporter", "about")]
    places += [(pattern["tracks"], "reporter") for pattern in notebook.patterns if "tracks" in pattern]
    places += [(notebook.document["couple"], seat) for seat in SEATS]
    for holder, key in [(holder, key) for holder, key in places if notebook.named(holder.get(key) or "") == old]:
        holder[key] = new
    return old, new


def _as_stored(notebook: Notebook, reporter: str, fields: Fields, now: datetime) -> Stored:
    stored: Stored = {key: fields[key] for key in ("event", "underlying_need", "harm") if key in fields}
    stored |= {key: _distinct(fields[key]) for key in ("emotions", "triggers", "cues") if key in fields}
    if "intensity" in fields:
        stored["intensity"] = int(fields["intensity"])
    if "date" in fields:
        stored["timestamp"] = stamp(_earlier(fields["date"], now))
    if "about" in fields:
        given = fields["about"]
        about = reporter if folded(given) == SELF else notebook.person(given, "about, unless it is self,")
        stored["about"] = SELF if about == reporter else about
    return stored


def _earlier(written: str, now: datetime) -> datetime:
    """A bare day is taken at noon, so that it is the same day on a computer some time zones away."""
    if (given := moment(written)) is None:
        raise RecapError("date must be a day such as 2026-03-18, or an ISO 8601 time. Nothing was changed.")
    if local_day(given) > local_day(now):
        raise RecapError(f"date cannot be after today, {local_day(now)}. Nothing was changed.")
    if len(written) <= len(str(date.max)):
        given = datetime.combine(given.date(), time(12)).astimezone()
    return min(given, now)


def _note(notebook: Notebook, fields: Fields, shared: bool) -> Stored:
    if "harm" in fields:
        return {"note": fields["note"], "shared": False, "harm": fields["harm"]}
    refuse_danger([fields["note"]], notebook.people)
    return {"note": fields["note"], "shared": shared and not fields.get("private")}


def _distinct(phrases: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for phrase in phrases:
        first.setdefault(phrase_key(phrase), phrase)
    return list(first.values())
