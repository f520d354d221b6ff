"""How each of the bundle's commands starts and ends."""

from __future__ import annotations

import io
import sys

import click

from emotional_recap.core.errors import RecapError


def run_command(command: click.Command, name: str) -> None:
    # Claude Code reads our output as UTF-8, whatever the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        command(prog_name=name)
    except (RecapError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
