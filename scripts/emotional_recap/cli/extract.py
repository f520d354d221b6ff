"""`extract`: show exactly what would be read."""

from __future__ import annotations

import json
from dataclasses import asdict

import click

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.workspace import Mode
from emotional_recap.cli import terminal
from emotional_recap.cli.options import selection_options


@click.command()
@selection_options
def extract(flags: SelectionFlags) -> None:
    """Print what you typed, as JSON Lines."""
    from emotional_recap.app.extract import extract

    with terminal.workspace(Mode.DRY_RUN, flags) as workspace:
        found = extract(workspace, flags)
    for typed in found:
        click.echo(json.dumps({**asdict(typed), "timestamp": typed.timestamp.isoformat(timespec="milliseconds")}))
