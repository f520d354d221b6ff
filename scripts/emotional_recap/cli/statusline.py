"""`statusline`: one quiet line for Claude Code's status bar, and how to turn it on."""

from __future__ import annotations

import json
from pathlib import Path

import click

from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.cli.status_bar import print_line


@click.command()
@click.option("--setup", is_flag=True, help="Print the setting that turns it on.")
@click.option("--read", "transcript", type=click.Path(path_type=Path), hidden=True)
def statusline(setup: bool, transcript: Path | None) -> None:
    """Print a line for Claude Code's status bar."""
    if setup:
        from emotional_recap.app.host_settings import settings_file, statusline_settings

        click.echo(f"Merge this into {settings_file()}. It takes the place of any status line there.", err=True)
        click.echo(json.dumps(statusline_settings(), indent=2, ensure_ascii=False))
    elif transcript:
        from emotional_recap.app.glancing import take_glance

        with Workspace.open(Mode.DRY_RUN, agents=["claude-code"]) as workspace:
            take_glance(workspace, transcript)
    else:
        print_line()
