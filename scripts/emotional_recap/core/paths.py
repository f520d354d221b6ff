"""The two folders that belong to the user."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def claude_folder() -> Path:
    """Claude Code's folder, which is only ever read."""
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser().absolute()


def state_folder() -> Path:
    default = platformdirs.user_data_dir("emotional-recap", appauthor=False)
    return Path(os.environ.get("EMOTIONAL_RECAP_HOME") or default).expanduser().absolute()
