"""How each of the bundle's commands starts and ends."""

from __future__ import annotations

import gc
import io
import sys

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.core.state_move import move_if_at_risk

# We make many objects and few cycles, so collecting at the usual pace costs a tenth of a run.
_ALLOCATIONS_PER_COLLECTION = 200_000
_STORING_NOTHING = {"--dry-run", "--demo", "--help"}


def run_command(command: click.Command, name: str) -> None:
    # Claude Code reads our output as UTF-8, whatever the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        if not _STORING_NOTHING & set(sys.argv) and (news := move_if_at_risk()):
            click.echo(news, err=True)
        command(prog_name=name)
    except (RecapError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
    finally:
        gc.freeze()  # or Python would comb through everything once more on its way out
