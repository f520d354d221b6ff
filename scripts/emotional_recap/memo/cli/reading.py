"""The commands that leave the notebook as it is."""

from __future__ import annotations

from typing import BinaryIO

import click

from emotional_recap.core.browser import open_in_browser
from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private
from emotional_recap.memo import changes
from emotional_recap.memo.cli import output
from emotional_recap.memo.cli.fields import ENTRY_FIELDS, input_file, read_fields
from emotional_recap.memo.cli.options import Call, command, entry_argument
from emotional_recap.memo.cli.output import Answer
from emotional_recap.memo.danger import specialist_help
from emotional_recap.memo.entry import STATUSES
from emotional_recap.memo.matching import matches
from emotional_recap.memo.store import page_path
from emotional_recap.memo.timeline import Timeline, timeline
from emotional_recap.memo.view import Together, View
from emotional_recap.memo.wording import wording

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
    """Find the old hurts that a new moment resembles, and the words already in use."""
    fields = read_fields(source, ENTRY_FIELDS)
    if not any(map(fields.get, ("event", "triggers", "emotions"))):
        raise RecapError("event, triggers or emotions is needed, to have something to compare.")
    view = View(notebook := call.store.read(), call.name)
    new = notebook.parsed(changes.drafted(notebook, view.viewer, fields, call.now), "entry")
    found, words = matches(view, new), view.words(_MOST_WORDS)
    lines = [line for alike in found for line in output.match_lines(alike)] or ["Nothing to remind them of."]
    answer = Answer(
        {"matches": [output.match_data(alike) for alike in found], "words": words},
        [*lines, "", *output.word_lines(words)],
    )
    return output.with_support(output.with_notices(answer, view), new.texts)


@command("show")
@entry_argument
def show(call: Call, entry_id: str) -> Answer:
    """Show one entry whole."""
    entry = View(call.store.read(), call.name).entry(entry_id)
    return Answer({"entry": output.entry_data(entry)}, output.entry_lines(entry, whole=True))


@command("timeline", personal=False)
@click.option("--together", is_flag=True, help="Only what both have shared, to read side by side. It needs no --as.")
@click.option("--html", is_flag=True, help="Write a page, and print its path.")
@click.option("--open", "open_page", is_flag=True, help="Write the page, and open it in the browser.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Show the latest N entries of each group.")
def show_timeline(call: Call, together: bool, html: bool, open_page: bool, limit: int | None) -> Answer:
    """Show the good moments and the hurts by status, with progress and patterns."""
    if not together:
        call.require_name()
    notebook = call.store.read()
    view = Together(notebook) if together else View(notebook, call.name)
    story, path = timeline(view, call.now), None
    whose = f"as {view.viewer} sees it" if view.viewer else "only what both have shared"
    lines = [f"{' and '.join(view.people)}, {whose}", f"{wording('en')[story.headline]}.", *story.progress]
    if html or open_page:
        from emotional_recap.memo.page import page  # Jinja is slow to import

        write_private(path := page_path(notebook, view.viewer), page(story, limit))
        lines.append(f"Saved: {path}")
        if open_page and (failure := open_in_browser(path)):
            lines.append(failure)
    else:
        lines += _timeline_lines(story, limit or _MOST_ENTRIES)
    listed = {
        standing: [output.entry_data(entry) for entry in entries[-(limit or 0) :]] if call.wants_json else []
        for standing, entries in story.groups.items()
    }
    data = {
        "viewer": view.viewer,
        "counts": {status: len(story.groups[status]) for status in STATUSES},
        "good_moments": listed.pop("good"),
        "entries": listed,
        "progress": story.progress,
        "patterns": [output.pattern_data(pattern) for pattern in view.patterns],
        "html": path and str(path),
    }
    return output.with_notices(Answer(data, lines), view) if isinstance(view, View) else Answer(data, lines)


@command("patterns")
def show_patterns(call: Call) -> Answer:
    """Show what keeps coming up."""
    view = View(call.store.read(), call.name)
    lines = _pattern_lines(view) or ["No trigger or emotion is in three open entries."]
    return Answer({"patterns": [output.pattern_data(pattern) for pattern in view.patterns]}, lines)


@command("support", personal=False)
def support(call: Call) -> Answer:
    """Say where to find help. This opens no notebook and leaves no trace in one."""
    crisis = reference_yaml("support.yaml")["crisis"]
    despair = f"For despair or thoughts of self-harm, see {crisis['directory']}, {', or '.join(crisis['lines'])}."
    return Answer({"abuse": specialist_help(), "crisis": despair}, [specialist_help(), "", despair])


def _timeline_lines(story: Timeline, most: int) -> list[str]:
    lines = []
    for standing, entries in story.groups.items():
        if entries:
            shown = f", the latest {most}; --limit shows more" if len(entries) > most else ""
            lines += ["", f"{wording('en')[standing].upper()} ({len(entries):,} {standing}{shown})"]
            lines += [line for entry in entries[-most:] for line in output.entry_lines(entry)]
    return lines + (["", "PATTERNS", *_pattern_lines(story.view)] if story.view.patterns else [])


def _pattern_lines(view: View | Together) -> list[str]:
    lines = [line for pattern in view.patterns[:_MOST_PATTERNS] for line in output.pattern_lines(pattern)]
    more = len(view.patterns) - _MOST_PATTERNS
    return lines + ([f"And {more:,} more, which --json lists."] if more > 0 else [])


COMMANDS = [people, match, show, show_timeline, show_patterns, support]
