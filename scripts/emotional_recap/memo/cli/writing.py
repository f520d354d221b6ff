"""The commands that change the notebook. Each reads its input before it takes the lock."""

from __future__ import annotations

from pathlib import Path
from typing import BinaryIO

import click

from emotional_recap.memo import changes, patterns
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.fields import ENTRY_FIELDS, checked, input_file, read_fields
from emotional_recap.memo.cli.options import Call, command
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.entry import STATUSES, VISIBILITIES, Entry
from emotional_recap.memo.notebook import Notebook, Stored
from emotional_recap.memo.store import Store, page_path
from emotional_recap.memo.view import View

_COURTESY = (
    "An entry is private until its author shares it. That is courtesy, not security: nobody signs in, anyone at this "
    "computer can open the file, and gaps in the ids show that other entries exist."
)
_MEANING = {
    "private": "is private",
    "reminders": "allows reminders: {} may be told its date, feelings, need and triggers, but not the story",
    "shared": "is shared: {} can read all of it, with its follow-ups",
}
_entry_id = click.argument("entry_id", metavar="ID")


@command("init", personal=False)
@click.argument("a")
@click.argument("b")
def init(call: Call, a: str, b: str) -> Answer:
    """Begin a notebook for two people."""
    return _begun(call, changes.new_document(a, b))


@command("import", personal=False)
@click.argument("source", metavar="FILE", type=click.Path(path_type=Path))
def import_file(call: Call, source: Path) -> Answer:
    """Begin the notebook as a copy of a memo.json written elsewhere, with every entry private."""
    return _begun(call, changes.imported(Store(source).read()))


@command("record")
@input_file
def record(call: Call, source: BinaryIO) -> Answer:
    """Keep a moment, given as YAML or JSON."""
    fields = read_fields(source, ENTRY_FIELDS, required=("event", "emotions", "intensity"))
    with call.store.changing() as notebook:
        author = notebook.person(call.name, "--as")
        draft = changes.drafted(notebook, author, fields, call.now)
        before = _standing(notebook, author)
        entry = changes.record(notebook, draft)
        answer = _changed(notebook, entry, before, f"Kept. {_who_sees(notebook, entry)}")
    return output.with_support(answer, entry.texts)


@command("status")
@_entry_id
@click.argument("status", type=click.Choice(STATUSES[::-1], case_sensitive=False))
@input_file
@click.option("--note", metavar="TEXT", help="What changed. Otherwise the field `note` is read from the input.")
def set_status(call: Call, entry_id: str, status: str, source: BinaryIO, note: str | None) -> Answer:
    """Move an entry of one's own in any direction, with a follow-up note."""
    note = (read_fields(source, ("note",)) if note is None else checked({"note": note}, ("note",))).get("note")
    with call.store.changing() as notebook:
        old = View(notebook, call.name).own_entry(entry_id)
        before = _standing(notebook, old.reporter)
        entry = changes.set_status(notebook, old, status, note, call.now)
        moved = f"is still {status}" if old.status == status else f"went from {old.status} to {status}"
        answer = _changed(notebook, entry, before, f"{entry.id} {moved}, and the note is kept.")
    return output.with_support(answer, [note or ""])


@command("share")
@_entry_id
@click.argument("visibility", type=click.Choice(VISIBILITIES, case_sensitive=False), default="shared")
def share(call: Call, entry_id: str, visibility: str) -> Answer:
    """Share an entry of one's own, allow only reminders from it, or make it private again."""
    with call.store.changing(keep_previous=visibility == "shared") as notebook:
        view = View(notebook, call.name)
        old = view.own_entry(entry_id)
        entry = changes.set_visibility(notebook, old, visibility)
    if old.visibility == "shared" != visibility:
        page_path(notebook, view.partner).unlink(missing_ok=True)
    return Answer({"entry": output.entry_data(entry)}, [_who_sees(notebook, entry)])


@command("delete")
@_entry_id
def delete(call: Call, entry_id: str) -> Answer:
    """Delete an entry of one's own for good, or ask the other person to delete one of theirs."""
    with call.store.changing(keep_previous=False) as notebook:
        view = View(notebook, call.name)
        entry = view.entry(entry_id)
        if entry.reporter != view.viewer:
            changes.set_deletion_request(notebook, entry, True)
            line = f"{entry.id} is {view.partner}'s, so it stays unless they agree. They will be asked."
            return Answer({"id": entry.id, "deleted": False}, [line])
        changes.delete(notebook, entry)
    for reader in view.people if entry.visibility == "shared" else [view.viewer]:
        page_path(notebook, reader).unlink(missing_ok=True)
    line = f"{entry.id} is deleted, from the backup and saved pages too. Exports and chat history still hold it."
    return Answer({"id": entry.id, "deleted": True}, [line])


@command("keep")
@_entry_id
def keep(call: Call, entry_id: str) -> Answer:
    """Decline a request to delete an entry, or withdraw one."""
    with call.store.changing() as notebook:
        entry = View(notebook, call.name).entry(entry_id)
        changes.set_deletion_request(notebook, entry, False)
    return Answer({"id": entry.id, "deleted": False}, [f"{entry.id} stays."])


@command("insight")
@click.argument("pattern_id", metavar="ID")
@input_file
def insight(call: Call, pattern_id: str, source: BinaryIO) -> Answer:
    """Keep a thought about a pattern of one's own, from the field `insight`. Only its owner sees it."""
    text = read_fields(source, ("insight",), required=("insight",))["insight"]
    with call.store.changing() as notebook:
        changes.set_insight(notebook, View(notebook, call.name), pattern_id, text)
    return output.with_support(
        Answer({"id": pattern_id, "suggested_insight": text}, [f"Kept with {pattern_id}."]), [text]
    )


@command("rename", personal=False)
@click.argument("old")
@click.argument("new")
def rename(call: Call, old: str, new: str) -> Answer:
    """Change a person's name throughout, except inside what was written."""
    with call.store.changing() as notebook:
        old, new = changes.rename(notebook, old, new)
    people = [new if each == old else each for each in notebook.people]
    return Answer({"people": people, "file": str(call.store.path)}, [f"{old} is now {new}."])


def _begun(call: Call, document: Stored) -> Answer:
    call.store.create(document)
    names = [document["couple"]["person_a"], document["couple"]["person_b"]]
    lines = [f"The notebook of {' and '.join(names)} is at {call.store.path}.", _COURTESY]
    return Answer({"people": names, "file": str(call.store.path)}, lines)


def _who_sees(notebook: Notebook, entry: Entry) -> str:
    return f"{entry.id} {_MEANING[entry.visibility].format(notebook.partner_of(entry.reporter))}."


def _standing(notebook: Notebook, person: str) -> dict[str | None, tuple[int, bool]]:
    return {each.id: (len(each.entries), each.retired) for each in patterns.refresh(notebook, person)}


def _changed(notebook: Notebook, entry: Entry, before: dict[str | None, tuple[int, bool]], line: str) -> Answer:
    """The entry, and what the change did to its author's patterns."""
    lines, moved = [line], []
    for pattern in patterns.refresh(notebook, entry.reporter):
        size, retired = before.get(pattern.id, (0, False))
        if pattern.retired != retired:
            change = "retired" if pattern.retired else "returned"
        elif len(pattern.entries) > size and not pattern.retired:
            change = "grown" if size else "new"
        else:
            continue
        first, *rest = output.pattern_lines(pattern)
        lines += [f"Pattern, {change}: {first}", *rest]
        moved.append(output.pattern_data(pattern) | {"change": change})
    return Answer({"entry": output.entry_data(entry), "patterns": moved}, lines)


COMMANDS = [init, import_file, record, set_status, share, delete, keep, insight, rename]
