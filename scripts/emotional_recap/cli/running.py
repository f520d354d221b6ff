"""Carry out one recap, from the request to what is printed."""

from __future__ import annotations

import json
import tempfile
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import click

from emotional_recap import demo, pipeline
from emotional_recap.affect import readers
from emotional_recap.cli import agent_notes, home, terminal
from emotional_recap.cli.memory import remembering
from emotional_recap.cli.request import Request
from emotional_recap.cli.selection import SelectionFlags
from emotional_recap.core import browser
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import claude_folder, state_folder
from emotional_recap.core.support import support_note
from emotional_recap.privacy.distress import speaks_of_self_harm
from emotional_recap.report import summary
from emotional_recap.report.recap import Recap
from emotional_recap.report.sharing import for_sharing
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.model import Source
from emotional_recap.sources.selection import Selection
from emotional_recap.state import learning, preferences, relabelling, reports, resume, run_log
from emotional_recap.state.ledger import database, screening
from emotional_recap.state.preference_values import Preferences


def run(request: Request) -> None:
    """The demo has no state folder, so nothing of the user's is read or written."""
    state = None if request.demo else state_folder()
    kept = None if request.dry_run else state
    settings = (
        home.settings(store=bool(kept)) if state else preferences.Settings(Preferences(demo.WINDOW, reader="light"))
    )
    chosen = replace(learning.biased(state, settings) if state else settings.chosen, **request.choices)
    flags = request.flags.with_defaults(chosen, _scope(request.flags, chosen)).fixed()
    selection, now = flags.resolve(chosen.exclude)
    source = (
        ClaudeCodeSource(claude_folder()) if state else demo.DemoSource(selection.span.until.astimezone(selection.zone))
    )

    resumable: AbstractContextManager[None] = nullcontext()
    if kept:
        saved = request.saved(flags, chosen) if len(source.files()) >= resume.LEAST_FILES else None
        resumable = resume.resumable(kept, saved, request.is_resuming, lambda line: click.echo(line, err=True))
    with resumable:
        _recap(request, settings, chosen, source, selection, now)


def _scope(flags: SelectionFlags, chosen: Preferences) -> str:
    if flags.scope is not None or chosen.scope != "ask":
        return chosen.scope
    if not terminal.can_ask():
        raise RecapError("Your scope is set to ask. Which projects? Run again with --scope all or --scope current.")
    return str(click.prompt("Which projects?", "all", type=click.Choice(["all", "current"]), err=True))


def _recap(
    request: Request,
    settings: preferences.Settings,
    chosen: Preferences,
    source: Source,
    selection: Selection,
    now: datetime,
) -> None:
    state = None if request.demo else state_folder()
    kept = None if request.dry_run else state
    with remembering(state, chosen.exclude, bool(kept), source) as recorder:
        model, fallback = readers.choose(chosen.reader, state_folder() / "models")
        material = pipeline.gather(recorder, selection, model, chosen)
        last = run_log.last_recap(state, selection, now) if state else None
        recap = pipeline.recap_of(
            recorder, material, replace(chosen, quotes=chosen.quotes and not request.share), now, last
        )
        new = screening.not_yet_covered(recorder.ledger, [each.id for each in material.entries])
        needs_note = any(map(speaks_of_self_harm, set(recorder.texts(new).values())))
        if not needs_note:
            screening.mark_covered(recorder.ledger, new)
        awaiting = len(relabelling.awaiting_second_look(material.entries, recorder.decisions))

    warnings = (*settings.warnings, *fallback, *recap.warnings)
    terminal.warn(warnings)
    recap = replace(recap, is_demo=request.demo, support_note=needs_note, warnings=warnings)
    shown = for_sharing(recap) if request.share else recap
    try:
        saved = _save(request, shown, material, chosen) if material.entries and not request.dry_run else {}
    except RecapError:
        if needs_note:
            click.echo(support_note(), err=request.as_json)
        raise
    # A shared copy lacks the note, but what is printed is for the person themselves.
    shown = replace(shown, support_note=needs_note)
    click.echo(json.dumps(summary.as_json(shown, saved)) if request.as_json else summary.as_text(shown, saved))

    is_chatting = bool(kept) and request.for_agent and not needs_note
    looks_again = is_chatting and chosen.second_look and awaiting > 0
    if kept and needs_note:  # only now, so that a run killed earlier shows the note again
        with database.opened(kept) as ledger:
            screening.mark_covered(ledger, new)
    if kept and is_chatting:
        for note in agent_notes.after_recap(kept, settings, looks_again):
            click.echo(f"Note: {note}", err=request.as_json)
    if "html" in saved and chosen.auto_open and not needs_note and not looks_again:
        browser.open_in_browser(saved["html"])


def _save(request: Request, recap: Recap, material: pipeline.Material, chosen: Preferences) -> dict[str, Path]:
    formats = reports.FORMATS if chosen.format == "both" else (chosen.format,)
    contents, failures = pipeline.rendered(recap, formats, material.anonymiser, request.force)
    terminal.warn(failures)
    if request.demo and not chosen.report_dir:
        folder = Path(tempfile.mkdtemp(prefix="recap-demo-"))
    else:
        folder = reports.folder_for(state_folder(), chosen.report_dir)
    logs = None if request.demo else state_folder() / run_log.FOLDER
    return pipeline.save(recap, material.history, contents, folder, logs)
