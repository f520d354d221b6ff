"""`second-look`: hand the agent the doubtful messages, masked, and take its labels back."""

from __future__ import annotations

from typing import BinaryIO

import click

from emotional_recap.cli import terminal


@click.group("second-look")
def second_look() -> None:
    """Let Claude relabel the latest recap's doubtful messages."""


@second_look.command()
def show() -> None:
    """Print at most 40 masked messages, each after its id."""
    from emotional_recap.app.second_look import offered

    with terminal.workspace() as workspace:
        lines = [f"{name}: {text}" for name, text in offered(workspace).items()]
    click.echo("\n".join(lines) or "No message is waiting for a second look.")


@second_look.command()
@click.argument("file", type=click.File("rb"), default="-")
def apply(file: BinaryIO) -> None:
    """Take `id: plain|pleased|tense` lines. A message left out keeps its reading."""
    from emotional_recap.app.second_look import apply_labels
    from emotional_recap.core.yaml_input import read_input

    with terminal.workspace() as workspace:
        stored = apply_labels(workspace, read_input(file))
    click.echo(f"Labels stored: {stored}. Run the recap again to use them.")
