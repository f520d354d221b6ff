"""emotional-memo: arguments in, text or JSON out."""

from __future__ import annotations

import click

from emotional_recap import __version__
from emotional_recap.core.command import run_command
from emotional_recap.memo.cli import between, files, reading, writing
from emotional_recap.memo.cli.options import shared_options


@click.group(
    commands=[*reading.COMMANDS, *writing.COMMANDS, *between.COMMANDS, *files.COMMANDS], params=shared_options()
)
@click.version_option(__version__)
def memo() -> None:
    """A notebook for two. An entry is private until its author says otherwise.

    That is courtesy on a shared computer, not security: nobody signs in, and the file is plain text.
    """


def main() -> None:
    run_command(memo, "emotional-memo")
