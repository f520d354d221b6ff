"""`doctor`: check the set-up, and print the settings that this install needs."""

from __future__ import annotations

import json
from dataclasses import asdict

import click

from emotional_recap.app.workspace import Workspace
from emotional_recap.cli import terminal
from emotional_recap.cli.options import json_option


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the set-up, and print the settings for this install."""
    from emotional_recap.app.doctor import checks
    from emotional_recap.app.host_settings import claude_settings, settings_file

    with Workspace.open(tell=terminal.tell) as workspace:
        found, settings = checks(workspace), claude_settings(workspace)
    if as_json:
        click.echo(json.dumps({"checks": list(map(asdict, found)), "settings": settings}))
        return
    for check in found:
        click.echo(f"{check.name + ':':<17}{check.found}")
        if check.remedy:
            click.echo(f"{'':17}To mend: {check.remedy}")
    click.echo(f"\nFor no prompts on later turns, and for the sandbox, merge this into {settings_file()}:")
    click.echo(json.dumps(settings, indent=2, ensure_ascii=False))
