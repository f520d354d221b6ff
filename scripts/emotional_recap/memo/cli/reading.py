"""The commands that leave the notebook as it is."""

from __future__ import annotations

from pathlib import Path
from typing import BinaryIO

import click

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private
from emotional_recap.memo import changes
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.fields import ENTRY_FIELDS, input_file, read_fields
from emotional_recap.memo.cli.options import Call, command
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.danger import specialist_help
from emotional_recap.memo.matching import matches
from emotional_recap.memo.store import page_path
from emotional_recap.memo.timeline import TITLES, Timeline, timeline
from emotional_recap.memo.view import View

# These keep an answer short enough for Claude Code to pass on whole.
_MOST_WORDS, _MOST_ENTRIES, _MOST_PATTERNS = 40, 8, 12


@command("people", personal=False)
def people(call: Call) -> Answer:
    """Say whose notebook this is, if there is one."""
    names = notebook.people if (notebook := call.store.find()) else ()
    line = f"The notebook of {names[0]} (person_a) and {names[1]} (person_b)." if names else "There is no notebook yet."
    return Answer({"people": names, "file": str(call.store.path)}, [line])


@command("match")
@input_file
def match(call: Call, source: BinaryIO) -> Answer:
    """Find the open entries that a new moment resembles, and the words already in use."""
    fields = read_fields(source, ENTRY_FIELDS)
    if not any(map(fields.get, ("event", "triggers", "emotions"))):
        raise RecapError("event, triggers or emotions is needed, to have something to compare.")
    view = View(notebook := call.store.read(), call.name)
    new = notebook.parsed(changes.drafted(notebook, view.viewer, fields, call.now), "entry")
    found, words = matches(view, new), view.words(_MOST_WORDS)
    lines = [line for each in found for line in output.match_lines(each)] or ["Nothing to remind them of."]
    answer = Answer(
        {"matches": [output.match_data(each) for each in found], "words": words},
        [*lines, "", *output.word_lines(words)],
    )
    return output.with_support(output.with_requests(answer, view), new.texts)


@command("show")
@click.argument("entry_id", metavar="ID")
def show(call: Call, entry_id: str) -> Answer:
    """Show one entry whole."""
    entry = View(call.store.read(), call.name).entry(entry_id)
    return Answer({"entry": output.entry_data(entry)}, [*output.entry_lines(entry, True), f"  Status: {entry.status}"])


@command("timeline")
@click.option("--html", is_flag=True, help="Write a page, and print its path.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Show the latest N entries of each status.")
def show_timeline(call: Call, html: bool, limit: int | None) -> Answer:
    """Show the entries by status, with progress and patterns."""
    view = View(notebook := call.store.read(), call.name)
    story, path = timeline(view, call.now), None
    lines = [f"{' and '.join(view.people)}, as {view.viewer} sees it", f"{story.headline}.", *story.progress]
    if html:
        from emotional_recap.memo.page import page  # Jinja is slow to import

        write_private(path := page_path(notebook, view.viewer), page(story, limit))
        lines.append(f"Saved: {path}")
    else:
        lines += _timeline_lines(story, limit or _MOST_ENTRIES)
    data = {
        "viewer": view.viewer,
        "counts": {status: len(entries) for status, entries in story.groups.items()},
        "entries": {
            status: [output.entry_data(each) for each in entries[-(limit or 0) :]]
            for status, entries in story.groups.items()
            if call.wants_json
        },
        "progress": story.progress,
        "patterns": [output.pattern_data(each) for each in view.patterns],
        "html": path and str(path),
    }
    return output.with_requests(Answer(data, lines), view)


@command("patterns")
def show_patterns(call: Call) -> Answer:
    """Show what keeps coming up."""
    view = View(call.store.read(), call.name)
    lines = _pattern_lines(view) or ["No trigger or emotion is in three open entries."]
    return Answer({"patterns": [output.pattern_data(each) for each in view.patterns]}, lines)


@command("export")
@click.argument("target", metavar="[PATH]", type=click.Path(path_type=Path), required=False)
def export(call: Call, target: Path | None) -> Answer:
    """Print what this person can read as a memo.json, or save it as a new file."""
    document = View(call.store.read(), call.name).export()
    text = output.as_json(document, indent=2)
    if target is None:
        return Answer(document, text.split("\n"))
    if (target := target.expanduser().absolute()).exists():
        raise RecapError(f"PATH must be a new file, and {target} is already there.")
    write_private(target, text + "\n")
    return Answer({"file": str(target)}, [f"Saved: {target}"])


@command("support", personal=False)
def support(call: Call) -> Answer:
    """Say where to find help. This opens no notebook and leaves no trace in one."""
    crisis = reference_yaml("support.yaml")["crisis"]
    despair = f"For despair or thoughts of self-harm, see {crisis['directory']}, {', or '.join(crisis['lines'])}."
    return Answer({"abuse": specialist_help(), "crisis": despair}, [specialist_help(), "", despair])


def _timeline_lines(story: Timeline, most: int) -> list[str]:
    lines = []
    for status, entries in story.groups.items():
        if entries:
            shown = f", the latest {most}; --limit shows more" if len(entries) > most else ""
            lines += ["", f"{TITLES[status].upper()} ({len(entries):,} {status}{shown})"]
            lines += [line for each in entries[-most:] for line in output.entry_lines(each)]
    return lines + (["", "PATTERNS", *_pattern_lines(story.view)] if story.view.patterns else [])


def _pattern_lines(view: View) -> list[str]:
    lines = [line for each in view.patterns[:_MOST_PATTERNS] for line in output.pattern_lines(each)]
    more = len(view.patterns) - _MOST_PATTERNS
    return lines + ([f"And {more:,} more, which --json lists."] if more > 0 else [])


COMMANDS = [people, match, show, show_timeline, show_patterns, export, support]
