"""The two folders that belong to the user. A hook imports this under any Python from 3.7, with no libraries."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from emotional_recap.core import state_places
from emotional_recap.core.errors import RecapError


def claude_folder() -> Path:
    """Claude Code's folder, whose own files are only ever read."""
    if os.environ.get("CLAUDE_CONFIG_DIR"):
        return Path(os.environ["CLAUDE_CONFIG_DIR"]).expanduser().absolute()
    if os.environ.get("CLAUDE_CODE_SUBPROCESS_ENV_SCRUB", "").lower() in ("", "0", "false", "no", "off"):
        return Path.home() / ".claude"
    return _folder_of_this_conversation()


def state_folder() -> Path:
    if os.environ.get("EMOTIONAL_RECAP_HOME"):
        return Path(os.environ["EMOTIONAL_RECAP_HOME"]).expanduser().absolute()
    folder = state_places.in_use()
    return folder.resolve() if folder.is_symlink() and not state_places.will_last(folder) else folder


def _folder_of_this_conversation() -> Path:
    """Claude Code has kept CLAUDE_CONFIG_DIR from us, so ~/.claude may be another account's."""
    session, launcher = os.environ.get("CLAUDE_CODE_SESSION_ID", ""), Path(sys.argv[0]).absolute()
    installed_in = [folder.parent for folder in launcher.parents if folder.name in ("skills", "plugins")]
    for folder in (*installed_in, *sorted(Path.home().glob(".claude*")), Path.home() / ".config" / "claude"):
        if session.replace("-", "").isalnum() and any(folder.glob(f"projects/*/{session}.jsonl")):
            return folder
    # A conversation is not on disk at its very start.
    for folder in installed_in:
        if (folder / "projects").is_dir():
            return folder
    raise RecapError(
        "Claude Code hides CLAUDE_CONFIG_DIR from commands (CLAUDE_CODE_SUBPROCESS_ENV_SCRUB is on), and this "
        "conversation is in none of the usual folders. Nothing was read, as ~/.claude may be another account's. "
        "Run this in a terminal, or put CLAUDE_CONFIG_DIR=FOLDER before the command."
    )
