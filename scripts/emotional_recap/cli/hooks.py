"""`capture` and `weekly-line`, which the plugin's hooks run. Neither complains: a recap or `doctor` will."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

import click

from emotional_recap.app import background
from emotional_recap.app.weekly_line import due_line
from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.core.errors import RecapError


@click.command()
def capture() -> None:
    """Silently bring the ledger up to date, after a first recap."""
    with suppress(RecapError, OSError), Workspace.open(patience=0) as workspace:
        background.capture_if_on(workspace, str(Path.cwd()))


@click.command("weekly-line")
def weekly_line() -> None:
    """Print the weekly line for a hook, if it is due."""
    is_headless = os.environ.get("CLAUDE_CODE_ENTRYPOINT", "").startswith("sdk")
    with suppress(RecapError, OSError), Workspace.open(Mode.DRY_RUN) as workspace:
        if line := due_line(workspace, is_headless):
            # Claude Code shows this key to the person. Plain output would go to the model.
            click.echo(json.dumps({"systemMessage": line}))
