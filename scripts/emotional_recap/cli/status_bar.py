"""`statusline` with no flags, which must be quick, and so does without the parser."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from emotional_recap.app.statusline import line_for
from emotional_recap.core.paths import state_folder

_USAGE = "statusline takes Claude Code's status JSON on standard input. `statusline --setup` prints the setting."


def print_line() -> None:
    try:
        if sys.stdin.isatty():
            sys.exit(_USAGE)
        transcript = Path(json.loads(sys.stdin.buffer.read())["transcript_path"]).expanduser().absolute()
    except (ValueError, KeyError, TypeError):
        sys.exit(f"Error: {_USAGE}")
    try:
        line = line_for(transcript, state_folder())
    except (OSError, ValueError):  # a conversation is not on disk at its very start
        return
    if line:
        sys.stdout.buffer.write(f"{line}\n".encode())
