"""`score`: read any texts."""

from __future__ import annotations

import json
from typing import BinaryIO

import click

from emotional_recap.app.workspace import Mode
from emotional_recap.cli import terminal
from emotional_recap.cli.options import reader_option
from emotional_recap.core.files import decoded


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@reader_option
def score(file: BinaryIO, reader: str | None) -> None:
    """Read the tone and the move of JSON Lines that hold `text`.

    FILE is standard input when left out. One line comes out for each that goes in, with its `id` if it had one.
    Rows that share a `conversation` are read in order, each with those before it.
    """
    from emotional_recap.app.score import score

    text = decoded(file.read(), "The input").replace("\r\n", "\n").replace("\r", "\n")
    with terminal.workspace(Mode.DRY_RUN) as workspace:
        for row in score(workspace, text.split("\n"), reader):
            click.echo(json.dumps(row))
