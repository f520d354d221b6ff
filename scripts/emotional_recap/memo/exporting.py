"""What leaves the notebook as a file: a person's own copy, or what they show their partner."""

from __future__ import annotations

from datetime import datetime, timedelta

from emotional_recap.memo.disclosure import disclosed
from emotional_recap.memo.entry import Entry, moment, stamp
from emotional_recap.memo.notebook import SEATS, Stored, fingerprint
from emotional_recap.memo.view import View

SHARED_FORMAT = "emotional-memo/shared-1"


def own_copy(view: View) -> Stored:
    """A notebook of its own. Unknown keys could hold anything, so they go only with the viewer's own entries."""
    notebook, own_ids = view.notebook, {entry.id for entry in view.own}
    stored = {entry["id"]: entry for entry in notebook.document["entries"]}
    pattern_ids, uids = {pattern.id for pattern in view.patterns}, {entry.uid for entry in view.entries}
    replies = {
        seat: [reply for reply in notebook.seat(person).get("replies", ()) if reply["entry"] in uids]
        for seat, person in zip(SEATS, view.people, strict=True)
    }
    return {
        "export_notice": f"This is {view.viewer}'s own copy, with their private entries and notes.",
        "couple": dict(zip(SEATS, view.people, strict=True)) | {"language": view.language},
        "entries": [
            stored[entry.id] if entry.id in own_ids else {"id": entry.id, **travelling(entry), "received": True}
            for entry in view.entries
        ],
        "patterns": [pattern for pattern in notebook.patterns if pattern["id"] in pattern_ids],
        "seats": {seat: {"replies": written} for seat, written in replies.items()},
    }


def for_partner(view: View, now: datetime) -> Stored:
    """All that the partner may have today. What is missing from it has been taken back, so it lists no deletions.

    Its time moves only when its content does. By that time the partner's notebook knows an old file.
    """
    content, seat = _shown(view), view.notebook.seat(view.viewer)
    if (digest := fingerprint(content)) != seat.get("sent_digest"):
        last = moment(seat.get("sent", ""))
        sent = max(now, last + timedelta(seconds=1)) if last else now
        view.notebook.update_seat(view.viewer, sent=stamp(sent), sent_digest=digest)
    heading = {"format": SHARED_FORMAT, "from": view.viewer, "to": view.partner, "language": view.language}
    return heading | {"made": view.notebook.seat(view.viewer)["sent"]} | content


def has_unsent(view: View) -> bool:
    """False for a couple who have never exchanged a file."""
    if digest := view.notebook.seat(view.viewer).get("sent_digest"):
        return bool(digest != fingerprint(_shown(view)))
    return bool(view.notebook.seat(view.partner).get("merged")) and any(_shown(view).values())


def travelling(entry: Entry) -> Stored:
    """A disclosed entry in the notebook's form, without its id, whose number would count the private ones."""
    return {
        "uid": entry.uid,
        "timestamp": stamp(entry.time),
        "reporter": entry.reporter,
        "about": entry.about,
        "kind": entry.kind,
        "event": entry.event,
        "emotions": list(entry.emotions),
        "underlying_need": entry.need,
        "triggers": list(entry.triggers),
        "intensity": entry.intensity,
        "status": entry.status,
        "follow_ups": [
            {"date": stamp(note.time), "note": note.note, "status": note.status, "harm": note.harm}
            for note in entry.follow_ups
        ],
        "visibility": entry.visibility,
        "sealed_cues": list(entry.sealed_cues),
        "harm": entry.harm,
    }


def _shown(view: View) -> Stored:
    stored = {entry["id"]: entry for entry in view.notebook.document["entries"]}
    entries = list(filter(None, (disclosed(entry, view.people) for entry in view.own)))

    def tokens(key: str, among: list[Entry]) -> dict[str, str]:
        return {entry.uid: str(token) for entry in among if entry.id and (token := stored[entry.id].get(key))}

    replies = view.notebook.seat(view.viewer).get("replies", ())
    return {
        "entries": [travelling(entry) for entry in entries],
        "replies": [
            {key: reply[key] for key in ("entry", "date", "note")} for reply in replies if "received" not in reply
        ],
        "deletions_asked": tokens(
            "deletion_token", [entry for entry in view.entries if entry.reporter == view.partner]
        ),
        "deletions_declined": tokens("deletion_declined", entries),
    }
