"""Arguments in, text or JSON out. A command's module loads only when it is called."""

from __future__ import annotations

import sys

from emotional_recap import __version__


def main() -> None:
    # Loading the parser would take longer than either of these.
    if sys.argv[1:] == ["--version"]:
        print(f"emotional-recap, version {__version__}")
        return
    if sys.argv[1:] == ["statusline"]:
        from emotional_recap.cli.status_bar import print_line

        print_line()
        return
    from emotional_recap.cli.recap import recap
    from emotional_recap.core.command import run_command

    run_command(recap, "emotional-recap")
