"""The commands that concern both people: sharing, replying, deleting, and hearing what is new."""

from __future__ import annotations

from contextlib import nullcontext
from typing import BinaryIO

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import changes, sharing
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.fields import input_file, read_fields
from emotional_recap.memo.cli.options import Call, command, entry_argument
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.disclosure import disclosed
from emotional_recap.memo.entry import REAL_HARM, VISIBILITIES, Entry
from emotional_recap.memo.news import mark_seen, news
from emotional_recap.memo.notebook import Notebook
from emotional_recap.memo.store import remove_pages
from emotional_recap.memo.view import View

_MOST_NEWS = 8


def partners_side(notebook: Notebook, entry: Entry) -> Answer:
    """Exactly what the partner gets of an entry, for its author to look over."""
    partner, seen = notebook.partner_of(entry.reporter), disclosed(entry, notebook.people)
    if seen is None:
        why = ""
        if entry.harm:
            why = ", and stays so, as it tells of harm" if entry.harm in REAL_HARM else " until they `share` it"
        elif entry.kind == "good" and entry.visibility == "reminders":
            why = ", since a good moment gives no reminders"
        return Answer({"partner_sees": None}, [f"{entry.id} is private{why}."])
    if entry.visibility == "reminders":
        heading = f"{entry.id} allows reminders. Near the same hurt, {partner} may be told this much, and no story:"
        lines = [*output.reminder_lines(seen, seen.triggers), "  And whether it has healed."]
        return Answer({"partner_sees": output.reminder_data(seen, seen.triggers)}, [heading, *lines])
    lines = [f"{entry.id} is shared. {partner} can read this:", *output.entry_lines(seen, whole=True)]
    if private := [str(number) for number, note in enumerate(entry.follow_ups, 1) if not note.shared]:
        lines.append(f"Notes that stay private, by their numbers in `show`: {', '.join(private)}. --notes chooses.")
    return Answer({"partner_sees": output.entry_data(seen)}, lines)


@command("share")
@entry_argument
@click.argument("visibility", type=click.Choice(VISIBILITIES, case_sensitive=False), default="shared")
@click.option("--preview", is_flag=True, help="Show what the partner would see, and change nothing.")
@click.option("--notes", metavar="1,3|all|none", help="The notes that go with it. Those written in private stay so.")
def share(call: Call, entry_id: str, visibility: str, preview: bool, notes: str | None) -> Answer:
    """Share an entry of one's own, allow only reminders from it, or make it private again."""
    widens = visibility == "shared" and notes is None
    with nullcontext(call.store.read()) if preview else call.store.changing(keep_previous=widens) as notebook:
        view = View(notebook, call.name)
        old = view.own_entry(entry_id)
        entry = notebook.put(sharing.with_visibility(notebook, notebook.stored(old), visibility, _chosen(notes, old)))
    side = partners_side(notebook, entry)
    if preview:
        lines = ["Nothing has changed yet. Without --preview, it would be so:", *side.lines]
        return Answer({"entry": output.entry_data(old)} | side.data, lines)
    if old.visibility == "shared" and not widens:
        remove_pages(notebook, [view.partner, None])
    answer = Answer({"entry": output.entry_data(entry)} | side.data, side.lines)
    return output.with_notices(answer, View(notebook, call.name))


@command("reply")
@entry_argument
@input_file
@click.option("--withdraw", is_flag=True, help="Take back one's latest reply to it.")
def reply(call: Call, entry_id: str, source: BinaryIO, withdraw: bool) -> Answer:
    """Answer an entry that the partner has shared, from the field `note`. Its status stays theirs to move."""
    fields = {} if withdraw else read_fields(source, ("note", "harm"), required=("note",))
    if fields.get("harm") in REAL_HARM:
        raise RecapError("A reply is always read by the partner, so it cannot tell of harm. `record` keeps it private.")
    with call.store.changing(keep_previous=not withdraw) as notebook:
        view = View(notebook, call.name)
        if (entry := view.entry(entry_id)).reporter == view.viewer:
            raise RecapError(f"{entry.id} is {view.viewer}'s own. `status` adds a note to it.")
        if withdraw:
            sharing.withdraw_reply(notebook, entry)
        else:
            sharing.reply(notebook, entry, fields["note"], "harm" in fields, call.now)
    if withdraw:
        remove_pages(notebook, [*notebook.people, None])
    line = "The reply is withdrawn." if withdraw else f"The reply is kept with {entry.id}, for {view.partner} to read."
    view = View(notebook, call.name)
    answer = Answer({"entry": output.entry_data(view.entry(entry.id))}, [line])
    return output.with_support(output.with_notices(answer, view), [fields.get("note", "")])


@command("news")
def show_news(call: Call) -> Answer:
    """Show what the partner has shared, changed or answered since last time, and what is waiting."""
    with call.store.changing() as notebook:
        found = news(view := View(notebook, call.name))
        kinds = {"replied": found.replied, "shared": found.shared, "changed": found.changed}
        fresh = [(kind, entry) for kind, entries in kinds.items() for entry in entries]
        mark_seen(view, except_for={entry.id for _, entry in fresh[_MOST_NEWS:]})
    shown, lines = fresh[:_MOST_NEWS], []
    for kind, entry in shown:
        lines += [f"{view.partner} {kind}:", *output.entry_lines(entry, whole=True)]
    if more := len(fresh) - len(shown):
        lines.append(f"And {more:,} more, which `news` shows next.")
    data = {"news": [{"change": kind, "entry": output.entry_data(entry)} for kind, entry in shown], "more": more}
    return output.with_notices(Answer(data, lines or [f"Nothing new from {view.partner}."]), view, told=True)


@command("delete")
@entry_argument
def delete(call: Call, entry_id: str) -> Answer:
    """Delete an entry of one's own for good, or ask the other person to delete one of theirs."""
    with call.store.changing(keep_previous=False) as notebook:
        view = View(notebook, call.name)
        entry = view.entry(entry_id)
        if entry.reporter != view.viewer:
            sharing.request_deletion(notebook, entry)
            line = f"{entry.id} is {view.partner}'s, so it stays unless they agree. They will be asked."
            return output.with_notices(Answer({"id": entry.id, "deleted": False}, [line]), View(notebook, call.name))
        changes.delete(notebook, view.own_entry(entry_id))
    remove_pages(notebook, [*view.people, None] if entry.visibility == "shared" else [view.viewer])
    line = f"{entry.id} is deleted, from the backup and saved pages too. Exports and chat history still hold it."
    return output.with_notices(Answer({"id": entry.id, "deleted": True}, [line]), View(notebook, call.name))


@command("keep")
@entry_argument
def keep(call: Call, entry_id: str) -> Answer:
    """Decline a request to delete an entry, or withdraw one."""
    with call.store.changing() as notebook:
        entry = View(notebook, call.name).entry(entry_id)
        sharing.drop_deletion_request(notebook, entry)
    answer = Answer({"id": entry.id, "deleted": False}, [f"{entry.id} stays."])
    return output.with_notices(answer, View(notebook, call.name))


def _chosen(notes: str | None, entry: Entry) -> set[int] | None:
    if notes is None:
        return None
    if notes in ("all", "none"):
        return set(range(1, len(entry.follow_ups) + 1)) if notes == "all" else set()
    try:
        return {int(number) for number in notes.split(",")}
    except ValueError:
        raise click.UsageError("--notes takes numbers such as 1,3, or all, or none.") from None


COMMANDS = [share, reply, show_news, delete, keep]
