"""Arguments in, text or JSON out. A command's module loads only when it is called."""

from __future__ import annotations


def main() -> None:
    from emotional_recap.cli.recap import recap
    from emotional_recap.core.command import run_command

    run_command(recap, "emotional-recap")
