"""Capture as a session starts, for someone who has been told that it will."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path

from emotional_recap.app.workspace import Workspace
from emotional_recap.core.files import locked, write_private
from emotional_recap.core.unattended import TOLD_OF_CAPTURE, was_told_of_capture

NOTICE = (
    "From now on, when a Claude Code session starts, this plugin quietly adds your new messages to its ledger on this "
    "computer (times and readings, never the text), since Claude Code deletes conversations after 30 days. "
    "`config set auto_capture no` turns that off."
)


def is_notice_due(workspace: Workspace) -> bool:
    return workspace.stores and workspace.preferences.auto_capture and not was_told_of_capture(workspace.state)


def note_told(workspace: Workspace) -> None:
    write_private(workspace.state / TOLD_OF_CAPTURE, f"{NOTICE}\n")


def is_on(workspace: Workspace) -> bool:
    return was_told_of_capture(workspace.state) and workspace.preferences.auto_capture


def held(state: Path, patience: float | None = None) -> AbstractContextManager[None]:
    """Many sessions may start at once, and one capture is enough."""
    return locked(state / "capture.lock", patience)


def capture_if_on(workspace: Workspace, working_folder: str) -> None:
    """Raises Busy in place of waiting."""
    if not is_on(workspace):
        return
    from emotional_recap.app.capture import capture
    from emotional_recap.app.recording import remember_worktrees

    with held(workspace.state, 0):
        if was_told_of_capture(workspace.state):  # a reset may have come in between
            remember_worktrees(workspace, working_folder)
            capture(workspace)
            workspace.close()
