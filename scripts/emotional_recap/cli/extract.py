"""`extract`: show exactly what would be read."""

from __future__ import annotations

import json
from dataclasses import replace

import click

from emotional_recap.cli import home
from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.cli.terminal import progress_bar, warn
from emotional_recap.core.paths import claude_folder, state_folder
from emotional_recap.sources.claude_code.source import ClaudeCodeSource
from emotional_recap.sources.projects import project_at
from emotional_recap.sources.scan import scan
from emotional_recap.sources.selection import select
from emotional_recap.state import decisions


@click.command()
@selection_flags
def extract(flags: SelectionFlags) -> None:
    """Print what you typed, as JSON Lines."""
    settings, decided = home.settings(store=False), decisions.load(state_folder())
    selection, _ = flags.with_defaults(settings.chosen).resolve(settings.chosen.exclude)
    with progress_bar() as progress:
        found = scan(ClaudeCodeSource(claude_folder()), selection.span.since, progress)
    traced = (replace(each, folder=project_at(each.folder).path) for each in found.conversations)
    history = select(replace(found, conversations=tuple(map(decided.remembered, traced))), selection)
    warn([*settings.warnings, *history.warnings])
    for project, conversation, message in history.in_order():
        timestamp = message.timestamp.astimezone(selection.zone).isoformat(timespec="milliseconds")
        row = {"id": message.id, "timestamp": timestamp, "project": project, "conversation": conversation.id}
        click.echo(json.dumps({**row, "text": message.text}))
