"""What a hook can learn before any library is installed. Standard library only, for Python 3.7 and later."""

from __future__ import annotations

import re
from pathlib import Path

# Its being there is what lets `capture` work.
TOLD_OF_CAPTURE = "told-of-capture.txt"


def was_told_of_capture(state: Path) -> bool:
    return (state / TOLD_OF_CAPTURE).exists()


def may_install(state: Path) -> bool:
    return was_told_of_capture(state) and not _preferences_hold(state, rb"auto[ _-]+capture\W+(?:no?|off|false)\b")


def may_want_weekly_line(state: Path) -> bool:
    return _preferences_hold(state, rb"weekly[ _-]+line\W+(?!off|no)\w")


def _preferences_hold(state: Path, pattern: bytes) -> bool:
    """A glance, which saves a start. The command itself reads the file properly."""
    try:
        return bool(re.search(pattern, (state / "preferences.md").read_bytes().replace(b"\0", b""), re.IGNORECASE))
    except OSError:
        return False
