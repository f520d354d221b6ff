"""Arguments in, text or JSON out."""

from __future__ import annotations

import io
import sys

import click

from emotional_recap.cli.config import config
from emotional_recap.cli.extract import extract
from emotional_recap.cli.forget import forget
from emotional_recap.cli.history import history
from emotional_recap.cli.model import model
from emotional_recap.cli.recap import recap
from emotional_recap.cli.score import score
from emotional_recap.core.errors import RecapError


@click.command("help")
@click.pass_context
def show_help(context: click.Context) -> None:
    """Show this help."""
    click.echo(context.find_root().get_help())


for command in (extract, score, model, history, forget, config, show_help):
    recap.add_command(command)


def main() -> None:
    # Claude Code reads our output as UTF-8, whatever the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        recap(prog_name="emotional-recap")
    except RecapError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
