"""Take in the file that the partner made with `export --shared`. It replaces all that came from them before."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.json_file import JsonFile
from emotional_recap.memo import patterns
from emotional_recap.memo.disclosure import disclosed
from emotional_recap.memo.entry import moment
from emotional_recap.memo.exporting import SHARED_FORMAT, travelling
from emotional_recap.memo.notebook import BrokenError, Notebook, Stored, fingerprint
from emotional_recap.memo.schema import problem_with


@dataclass(frozen=True, slots=True)
class Parcel:
    sender: str
    recipient: str
    language: str
    made: datetime
    content: Stored


def read_parcel(path: Path) -> Parcel:
    """Each entry is disclosed afresh, so that a file edited by hand brings in no more than an honest one."""
    if (content := JsonFile(path).read()) is None:
        raise RecapError(f"There is no file at {path}.")
    if content.get("format") != SHARED_FORMAT:
        raise RecapError(
            f"{path} was not made by this version's `export --shared`, so it may hold private entries. "
            "Nothing was merged."
        )
    try:
        if problem := problem_with(content, "memo-shared.schema.json"):
            raise BrokenError(problem)
        if (made := moment(content["made"])) is None:
            raise BrokenError("made must be an ISO 8601 time")
        couple = {"person_a": content["from"], "person_b": content["to"], "language": content.get("language")}
        entries = [entry | {"id": entry["uid"], "reporter": content["from"]} for entry in content["entries"]]
        theirs = Notebook(
            {"couple": couple, "entries": entries, "seats": {"person_a": {"replies": content["replies"]}}}
        )
    except BrokenError as error:
        raise RecapError(f"{path} is damaged ({error}). Nothing was merged. Ask for a new one.") from error
    allowed = filter(None, (disclosed(entry, theirs.people) for entry in theirs.entries))
    return Parcel(*theirs.people, theirs.language, made, content | {"entries": list(map(travelling, allowed))})


def sender_of(notebook: Notebook, parcel: Parcel, asking: str) -> str:
    sender, recipient = notebook.named(parcel.sender), notebook.named(parcel.recipient)
    if not sender or not recipient:
        raise RecapError(
            f"The file is from {parcel.sender} to {parcel.recipient}, and this is the notebook of "
            f"{' and '.join(notebook.people)}. If they are the same two, `rename` first. Nothing was merged."
        )
    sent = moment(notebook.seat(sender).get("sent", ""))
    if notebook.person(asking, "--as") == sender if asking else sent and parcel.made <= sent:
        raise RecapError(f"This is {sender}'s own file, to be merged on {recipient}'s computer. Nothing was changed.")
    return sender


def is_news(notebook: Notebook, parcel: Parcel, sender: str) -> bool:
    """An older file must not bring back what has since been withdrawn."""
    last = moment(notebook.seat(sender).get("merged", ""))
    return last is None or parcel.made > last


def merge(notebook: Notebook, parcel: Parcel, sender: str) -> None:
    _replace_entries(notebook, parcel, sender)
    notebook.reread()
    _replace_replies(notebook, parcel, sender)
    _take_deletion_requests(notebook, parcel, sender)
    notebook.update_seat(sender, merged=parcel.content["made"])
    notebook.reread()


def _replace_entries(notebook: Notebook, parcel: Parcel, sender: str) -> None:
    arriving = {entry["uid"]: entry for entry in parcel.content["entries"]}
    kept, earlier, gone = [], {}, []
    for entry, stored in zip(notebook.entries, notebook.document["entries"], strict=True):
        if entry.reporter == sender and entry.received:
            earlier[entry.uid] = stored
            if entry.uid not in arriving:
                gone.append(entry)
        elif entry.reporter == sender and entry.uid in arriving:
            # The notebooks began as copies of one file. What arrives is the one to show, and no word here is lost.
            kept.append(stored | {"visibility": "private"})
        else:
            kept.append(stored)
    for uid, entry in arriving.items():
        before = earlier.get(uid, {})
        copy = entry | {"id": _id_for(notebook, entry, before), "reporter": sender, "received": True}
        token = before.get("deletion_token")
        if token and entry["visibility"] == "shared" and token != parcel.content["deletions_declined"].get(uid):
            copy |= {"deletion_requested": True, "deletion_token": token}
        kept.append(copy)
    for entry in gone:
        patterns.unlink(notebook, entry)
    notebook.document["entries"] = kept


def _id_for(notebook: Notebook, arriving: Stored, before: Stored) -> str:
    """A reminder takes no number, since the gap would show that it is there."""
    if arriving["visibility"] == "reminders":
        return f"reminder-{fingerprint([arriving['reporter'], arriving['uid']])}"
    return str(before["id"]) if before.get("id", "").startswith("entry-") else notebook.new_id("entry")


def _replace_replies(notebook: Notebook, parcel: Parcel, sender: str) -> None:
    uids = {entry.uid for entry in notebook.entries if entry.reporter != sender}
    written_here = [reply for reply in notebook.seat(sender).get("replies", ()) if "received" not in reply]
    arriving = [{key: reply[key] for key in ("entry", "date", "note")} for reply in parcel.content["replies"]]
    received = [
        reply | {"received": True} for reply in arriving if reply["entry"] in uids and reply not in written_here
    ]
    notebook.update_seat(sender, replies=written_here + received)


def _take_deletion_requests(notebook: Notebook, parcel: Parcel, sender: str) -> None:
    for entry, stored in zip(notebook.entries, notebook.document["entries"], strict=True):
        if entry.reporter == sender or entry.received:
            continue
        token = parcel.content["deletions_asked"].get(entry.uid)
        if token and token != stored.get("deletion_declined"):
            stored |= {"deletion_requested": True, "deletion_token": token}
        elif stored.pop("deletion_token", None):
            stored.pop("deletion_requested", None)
