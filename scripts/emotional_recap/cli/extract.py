"""`extract`: show exactly what would be read."""

from __future__ import annotations

import json

import click

from emotional_recap.cli.selection import SelectionFlags, selection_flags
from emotional_recap.cli.terminal import progress_bar, warn
from emotional_recap.core.paths import claude_folder
from emotional_recap.transcripts.claude_code.source import ClaudeCodeSource
from emotional_recap.transcripts.selection import select


@click.command()
@selection_flags
def extract(flags: SelectionFlags) -> None:
    """Print what you typed, as JSON Lines."""
    selection, _ = flags.resolve()
    with progress_bar() as progress:
        history = select(ClaudeCodeSource(claude_folder()).scan(selection.span, progress), selection)
    warn(history.warnings)
    for project, conversation, message in history.in_order():
        timestamp = message.timestamp.astimezone(selection.zone).isoformat(timespec="milliseconds")
        row = {"id": message.id, "timestamp": timestamp, "project": project, "conversation": conversation.id}
        click.echo(json.dumps({**row, "text": message.text}))
