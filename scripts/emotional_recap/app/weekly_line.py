"""One line, on the day that the person chose, to say that their week is ready."""

from __future__ import annotations

from emotional_recap.app.workspace import Workspace
from emotional_recap.core.files import read_text, write_private
from emotional_recap.preferences.values import WEEKDAYS

LINE = "Your week is ready, whenever you are: /emotional-recap --window 7d"
SHOWN = "weekly-line.txt"


def due_line(workspace: Workspace, is_headless: bool) -> str | None:
    """Once that day. A headless session may be an editor's or a script's, so it does not use up a terminal's turn."""
    today = workspace.now.astimezone().date()
    if workspace.preferences.weekly_line != WEEKDAYS[today.weekday()]:
        return None
    shown = [line for line in (read_text(workspace.state / SHOWN) or "").splitlines() if line.startswith(str(today))]
    mark = f"{today} headless" if is_headless else str(today)
    if mark in shown or str(today) in shown:
        return None
    write_private(workspace.state / SHOWN, "\n".join([*shown, mark, ""]))
    return LINE
