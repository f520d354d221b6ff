"""Print what came of a recap, and open it."""

from __future__ import annotations

import json
from dataclasses import replace

import click

from emotional_recap.app import background, consent
from emotional_recap.app.recap import FailedWithNoteDue, Request, make_recap, note_shown
from emotional_recap.app.workspace import Mode
from emotional_recap.cli import terminal
from emotional_recap.core import browser
from emotional_recap.core.errors import RecapError
from emotional_recap.core.support import support_note


def run_recap(request: Request, as_json: bool, for_agent: bool, dry_run: bool = False, demo: bool = False) -> None:
    mode = Mode.DEMO if demo else Mode.DRY_RUN if dry_run else Mode.NORMAL
    with terminal.workspace(mode, request.flags) as workspace:
        if request.flags.scope is None and workspace.preferences.scope == "ask":
            request = replace(request, flags=replace(request.flags, scope=_ask_for_scope()))
        try:
            outcome = make_recap(workspace, replace(request, saves=not dry_run))
        except FailedWithNoteDue:
            click.echo(support_note(), err=as_json)
            raise
        terminal.finish(workspace)
        summary, reports = outcome.summary, outcome.summary.reports
        click.echo(json.dumps(summary.as_json()) if as_json else summary.as_text())
        for note in note_shown(workspace, outcome, for_agent):
            click.echo(f"Note: {note}", err=as_json)
        is_for_a_person = not (as_json or for_agent or summary.support_note)
        if is_for_a_person and (offered := consent.offer(workspace)):
            terminal.tell(offered)
        if not summary.support_note and background.is_notice_due(workspace):
            notice = f"Note: capture. {background.NOTICE}" if for_agent else f"\n{background.NOTICE}"
            click.echo(notice, err=as_json or not for_agent)
            background.note_told(workspace)
    is_to_open = "html" in reports and outcome.may_open and not (for_agent and outcome.wants_second_look)
    if is_to_open and (failure := browser.open_in_browser(reports["html"])):
        terminal.tell(failure)


def _ask_for_scope() -> str:
    if not terminal.can_ask():
        raise RecapError("Your scope is set to ask. Which projects? Run again with --scope all or --scope current.")
    return str(click.prompt("Which projects?", "all", type=click.Choice(["all", "current"]), err=True))
