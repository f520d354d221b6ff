"""What passes between the two: an entry's visibility, replies, and requests to delete."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from datetime import datetime

from emotional_recap.core.errors import RecapError
from emotional_recap.memo.danger import refuse_danger, refuse_danger_in
from emotional_recap.memo.entry import REAL_HARM, Entry, stamp
from emotional_recap.memo.notebook import Notebook, Stored


def with_visibility(
    notebook: Notebook, stored: Stored, visibility: str, notes: Collection[int] | None = None
) -> Stored:
    """`notes` numbers, from 1, those that the partner may read. Otherwise only those written while shared go."""
    entry = notebook.parsed(stored, "entry")
    if visibility != "private":
        if entry.harm in REAL_HARM:
            raise RecapError(f"{entry.id} tells of harm, so it stays private. They can say it in their own way.")
        refuse_danger_in(entry, notebook.people)
    if notes and not set(notes) <= set(range(1, len(entry.follow_ups) + 1)):
        raise RecapError(f"--notes must be numbers of {entry.id}'s notes. `show` numbers them.")
    follow_ups = [
        written | {"shared": note.shared if notes is None else number in notes}
        for number, (written, note) in enumerate(zip(stored.get("follow_ups") or (), entry.follow_ups, strict=True), 1)
    ]
    return stored | {"visibility": visibility, "follow_ups": follow_ups}


def reply(notebook: Notebook, entry: Entry, note: str, misread: bool, now: datetime) -> None:
    if not misread:
        refuse_danger([note], notebook.people)
    replier = notebook.partner_of(entry.reporter)
    written = {"entry": entry.uid, "date": stamp(now), "note": note}
    notebook.update_seat(replier, replies=[*notebook.seat(replier).get("replies", ()), written])
    notebook.reread()


def withdraw_reply(notebook: Notebook, entry: Entry) -> None:
    """The latest one."""
    replier = notebook.partner_of(entry.reporter)
    if not entry.replies:
        raise RecapError(f"{replier} has no reply on {entry.id}.")
    replies = notebook.seat(replier)["replies"]
    del replies[max(place for place, written in enumerate(replies) if written["entry"] == entry.uid)]
    notebook.reread()


def request_deletion(notebook: Notebook, entry: Entry) -> None:
    """A request that must travel gets a token, by which the answer finds it again."""
    stored = notebook.stored(entry)
    if entry.received:
        stored.setdefault("deletion_token", secrets.token_hex(4))
    notebook.put(stored | {"deletion_requested": True})


def drop_deletion_request(notebook: Notebook, entry: Entry) -> None:
    stored = notebook.stored(entry)
    stored.pop("deletion_requested", None)
    if (token := stored.pop("deletion_token", None)) and not entry.received:
        stored["deletion_declined"] = token
    notebook.put(stored)
