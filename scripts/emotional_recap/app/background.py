"""Capture as a session starts, for someone who has been told that it will."""

from __future__ import annotations

from contextlib import AbstractContextManager
from pathlib import Path

from emotional_recap.app.consent import unread_sources
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.files import locked, write_private
from emotional_recap.core.unattended import TOLD_OF_CAPTURE, was_told_of_capture
from emotional_recap.sources.registry import USUAL

NOTICE = (
    "Claude Code deletes conversations after 30 days. So from now on, where this plugin is installed, the start of a "
    "session quietly records the times and readings of your new messages, never their text, on this computer. "
    "`config set auto_capture no` turns that off."
)


def is_notice_due(workspace: Workspace) -> bool:
    """Someone who uses only other agents has no session for it to start with."""
    if not workspace.stores or not workspace.preferences.auto_capture or was_told_of_capture(workspace.state):
        return False
    in_use = {source.agent for source in (*workspace.sources.values(), *unread_sources(workspace)) if source.exists()}
    return USUAL in in_use or not in_use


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
