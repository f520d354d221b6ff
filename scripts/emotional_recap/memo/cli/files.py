"""The commands on the notebook as a whole: beginning it, its names and language, and files in and out."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private
from emotional_recap.core.json_file import JsonFile
from emotional_recap.memo import changes, exporting, merging
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.options import Call, command
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.notebook import Notebook, Stored
from emotional_recap.memo.store import Store, remove_pages
from emotional_recap.memo.view import View
from emotional_recap.memo.wording import page_language

_COURTESY = (
    "An entry is private until its author shares it. That is courtesy, not security: nobody signs in, anyone at this "
    "computer can open the file, and gaps in the ids show that other entries exist."
)


@command("init", personal=False)
@click.argument("a")
@click.argument("b")
@click.option("--language", metavar="TAG", help="The couple's language, such as es or pt-BR, for their pages.")
def init(call: Call, a: str, b: str, language: str | None) -> Answer:
    """Begin a notebook for two people."""
    return _begun(call, changes.new_document(a, b, language))


@command("language", personal=False)
@click.argument("tag")
def set_language(call: Call, tag: str) -> Answer:
    """Set the couple's language, such as es or pt-BR, for their pages."""
    with call.store.changing() as notebook:
        notebook.document["couple"]["language"] = tag = changes.checked_language(tag)
    headings = "" if tag.startswith(page_language(tag)) else " The page's own headings stay in English."
    return Answer({"language": tag}, [f"The notebook's language is now {tag}.{headings}"])


@command("rename", personal=False)
@click.argument("old")
@click.argument("new")
def rename(call: Call, old: str, new: str) -> Answer:
    """Change a person's name throughout, except inside what was written."""
    with call.store.changing() as notebook:
        old, new = changes.rename(notebook, old, new)
    people = [new if name == old else name for name in notebook.people]
    return Answer({"people": people, "file": str(call.store.path)}, [f"{old} is now {new}."])


@command("export")
@click.argument("target", metavar="[PATH]", type=click.Path(path_type=Path), required=False)
@click.option("--shared", is_flag=True, help="Only what the partner may have, for `import --merge` on their computer.")
def export(call: Call, target: Path | None, shared: bool) -> Answer:
    """Print, or save as a file, this person's own copy with their private entries, or with --shared the partner's."""
    target = target and target.expanduser().absolute()
    view = View(call.store.read(), call.name)
    if target and target.exists() and not (shared and _is_shared_file_of(target, view.viewer)):
        raise RecapError(f"PATH must be a new file, and {target} is already there.")
    if not shared:
        private = sum(entry.visibility != "shared" for entry in view.own)
        warning = (
            f"It holds all that {view.viewer} wrote, with private notes, insights and {output.counted(private)} that "
            f"{view.partner} cannot read. Keep it somewhere private. The file for {view.partner} is `export --shared`."
        )
        return _delivered(exporting.own_copy(view), target, {"private_entries": private}, warning)
    with call.store.changing() as notebook:
        document = exporting.for_partner(View(notebook, call.name), call.now)
        reminders = sum(entry["visibility"] == "reminders" for entry in document["entries"])
        counts = {"shared": len(document["entries"]) - reminders, "reminders": reminders}
        contents = (
            f"It is for {view.partner}, who runs `import FILE --merge`. It holds {output.counted(counts['shared'])} "
            f"shared, any replies, and the date, feelings, need and triggers of {output.counted(reminders)} kept for "
            "reminders. Anyone who opens it can read those. Nothing private is in it."
        )
        return _delivered(document, target, counts, contents)


@command("import", personal=False)
@click.argument("source", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--merge", is_flag=True, help="Take in the partner's `export --shared`.")
def import_file(call: Call, source: Path, merge: bool) -> Answer:
    """Begin the notebook as a copy of a memo.json, with every entry private, or merge the partner's file."""
    source = source.expanduser()
    if merge:
        return _merged(call, merging.read_parcel(source))
    if (JsonFile(source).read() or {}).get("format") == exporting.SHARED_FORMAT:
        raise RecapError(f"{source} is a partner's shared file. Add --merge to take it in.")
    return _begun(call, changes.imported(Store(source).read()))


def _begun(call: Call, document: Stored) -> Answer:
    call.store.create(document)
    names = [document["couple"]["person_a"], document["couple"]["person_b"]]
    lines = [f"The notebook of {' and '.join(names)} is at {call.store.path}.", _COURTESY]
    return Answer({"people": names, "file": str(call.store.path)}, lines)


def _is_shared_file_of(path: Path, person: str) -> bool:
    with suppress(RecapError):
        document = JsonFile(path).read() or {}
        return (document.get("format"), document.get("from")) == (exporting.SHARED_FORMAT, person)
    return False


def _delivered(document: Stored, target: Path | None, counts: dict[str, int], about: str) -> Answer:
    text = output.as_json(document, indent=2)
    if target is None:
        return Answer(document, text.split("\n"))
    write_private(target, text + "\n")
    return Answer({"file": str(target), **counts, "notice": about}, [f"Saved: {target}", about])


def _merged(call: Call, parcel: merging.Parcel) -> Answer:
    """It counts only shared entries, since the partner hears of a reminder only by coming near it."""
    lines: list[str] = []
    if (notebook := call.store.find()) is None:
        lines += _begun(call, changes.new_document(parcel.sender, parcel.recipient, parcel.language)).lines
        notebook = call.store.read()
    sender = merging.sender_of(notebook, parcel, call.name)
    before = after = _shared_by(notebook, sender)
    if merged := merging.is_news(notebook, parcel, sender):
        with call.store.changing(keep_previous=False) as notebook:
            if merging.is_news(notebook, parcel, sender):  # another run may have merged a later file meanwhile
                merging.merge(notebook, parcel, sender)
        remove_pages(notebook, [*notebook.people, None])
        after = _shared_by(notebook, sender)
    counts = {
        "added": len(after.keys() - before.keys()),
        "changed": sum(before[uid] != after[uid] for uid in before.keys() & after.keys()),
        "withdrawn": len(before.keys() - after.keys()),
    }
    if merged:
        tally = ", ".join(f"{count:,} {change}" for change, count in counts.items())
        lines.append(f"Merged {sender}'s file. Shared entries: {tally}. `news` shows what is new.")
    else:
        lines.append(f"This file of {sender}'s, or a later one, is already merged. Nothing was changed.")
    return Answer({"from": sender, "merged": merged, **counts}, lines)


def _shared_by(notebook: Notebook, person: str) -> dict[str, Entry]:
    visible = View(notebook, notebook.partner_of(person)).entries
    return {entry.uid: entry for entry in visible if entry.reporter == person}


COMMANDS = [init, set_language, rename, export, import_file]
