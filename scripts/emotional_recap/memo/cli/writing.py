"""The commands by which a person keeps and changes their own entries. Each reads its input before it takes the lock."""

from __future__ import annotations

from typing import BinaryIO

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import changes, patterns
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.between import partners_side
from emotional_recap.memo.cli.fields import ENTRY_FIELDS, checked, input_file, read_fields
from emotional_recap.memo.cli.options import Call, command, entry_argument
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.entry import STATUSES, Entry
from emotional_recap.memo.notebook import Notebook
from emotional_recap.memo.store import remove_pages
from emotional_recap.memo.view import View

_NOTE_FIELDS = ("note", "private", "harm")
_PatternSizes = dict[str | None, tuple[int, bool]]


@command("record")
@input_file
def record(call: Call, source: BinaryIO) -> Answer:
    """Keep a moment, given as YAML or JSON."""
    fields = read_fields(source, ENTRY_FIELDS, required=("event", "emotions"))
    with call.store.changing() as notebook:
        author = notebook.person(call.name, "--as")
        draft = changes.drafted(notebook, author, fields, call.now)
        if draft["kind"] == "hurt" and "intensity" not in fields:
            raise RecapError("intensity is missing, and only `kind: good` needs none. Nothing was changed.")
        before = _pattern_sizes(notebook, author)
        entry = changes.record(notebook, draft)
        lines = ["Kept as a good moment." if entry.kind == "good" else "Kept.", *partners_side(notebook, entry).lines]
        if (entry.kind, entry.visibility, entry.cues) == ("hurt", "reminders", ()):
            lines.append("It has no cues, so it will come up only in much the same words. `edit` adds them.")
        answer = _changed(notebook, entry, before, lines)
    return output.with_support(answer, entry.texts)


@command("edit")
@entry_argument
@input_file
@click.option("--note", "number", type=click.IntRange(min=1), metavar="N", help="Reword note N, from the field `note`.")
def edit(call: Call, entry_id: str, source: BinaryIO, number: int | None) -> Answer:
    """Change an entry of one's own. Each field given replaces the old one, and no earlier wording is kept."""
    fields = read_fields(source, _NOTE_FIELDS, required=("note",)) if number else read_fields(source, ENTRY_FIELDS)
    if not fields or fields.get("emotions") == []:
        raise RecapError("Give the fields to change, and leave at least one emotion. Nothing was changed.")
    with call.store.changing(keep_previous=False) as notebook:
        old = View(notebook, call.name).own_entry(entry_id)
        before = _pattern_sizes(notebook, old.reporter)
        if number:
            entry = changes.edit_note(notebook, old, number, fields)
        else:
            entry = changes.edit(notebook, old, fields, call.now)
        answer = _changed(notebook, entry, before, ["Changed.", *partners_side(notebook, entry).lines])
    remove_pages(notebook, [*notebook.people, None] if old.visibility == "shared" else [old.reporter])
    return output.with_support(answer, [text for text in entry.texts if text not in old.texts])


@command("status")
@entry_argument
@click.argument("status", type=click.Choice(STATUSES[::-1], case_sensitive=False))
@input_file
@click.option("--note", metavar="TEXT", help="What changed. Otherwise the field `note` is read from the input.")
def set_status(call: Call, entry_id: str, status: str, source: BinaryIO, note: str | None) -> Answer:
    """Move an entry of one's own in any direction, with a follow-up note."""
    fields = read_fields(source, _NOTE_FIELDS) if note is None else checked({"note": note}, _NOTE_FIELDS)
    with call.store.changing() as notebook:
        view = View(notebook, call.name)
        old = view.own_entry(entry_id)
        before = _pattern_sizes(notebook, old.reporter)
        entry = changes.set_status(notebook, old, status, fields, call.now)
        moved = f"is still {status}" if old.status == status else f"went from {old.status} to {status}"
        readers = f"{view.partner} can read it" if entry.follow_ups[-1].shared else "it is private"
        answer = _changed(notebook, entry, before, [f"{entry.id} {moved}. The note is kept, and {readers}."])
    return output.with_support(answer, [fields.get("note", "")])


@command("merge-triggers")
@input_file
def merge_triggers(call: Call, source: BinaryIO) -> Answer:
    """Give the `triggers` listed one wording, `into`, in all of one's own entries."""
    fields = read_fields(source, ("triggers", "into"), required=("triggers", "into"))
    with call.store.changing() as notebook:
        view = View(notebook, call.name)
        before = _pattern_sizes(notebook, view.viewer)
        changed = changes.merge_triggers(notebook, view, fields["triggers"], fields["into"])
        moved = _moved_patterns(notebook, view.viewer, before)
    lines = [f"{output.counted(len(changed))} changed to “{fields['into']}”."]
    if visible := [entry.id for entry in changed if entry.visibility != "private"]:
        lines.append(f"{view.partner} may see it in {', '.join(visible)}.")
    return Answer({"changed": [entry.id for entry in changed]} | moved.data, [*lines, *moved.lines])


@command("insight")
@click.argument("pattern_id", metavar="ID")
@input_file
def insight(call: Call, pattern_id: str, source: BinaryIO) -> Answer:
    """Keep a thought about a pattern of one's own, from the field `insight`. Only its owner sees it."""
    fields = read_fields(source, ("insight", "harm"), required=("insight",))
    with call.store.changing() as notebook:
        changes.set_insight(notebook, View(notebook, call.name), pattern_id, fields)
    answer = Answer({"id": pattern_id, "suggested_insight": fields["insight"]}, [f"Kept with {pattern_id}."])
    return output.with_support(answer, [fields["insight"]])


def _pattern_sizes(notebook: Notebook, person: str) -> _PatternSizes:
    return {pattern.id: (len(pattern.entries), pattern.retired) for pattern in patterns.refresh(notebook, person)}


def _changed(notebook: Notebook, entry: Entry, before: _PatternSizes, lines: list[str]) -> Answer:
    moved = _moved_patterns(notebook, entry.reporter, before)
    answer = Answer({"entry": output.entry_data(entry)} | moved.data, [*lines, *moved.lines])
    return output.with_notices(answer, View(notebook, entry.reporter))


def _moved_patterns(notebook: Notebook, person: str, before: _PatternSizes) -> Answer:
    lines, moved = [], []
    for pattern in patterns.refresh(notebook, person):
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
    return Answer({"patterns": moved}, lines)


COMMANDS = [record, edit, set_status, merge_triggers, insight]
