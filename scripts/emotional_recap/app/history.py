"""Weeks and months, from the same readings as a recap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.window import load
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.times import ALL_TIME
from emotional_recap.patterns.long_view import Period, periods


def history(workspace: Workspace, flags: SelectionFlags, units: Sequence[str]) -> dict[str, list[Period]]:
    selection = flags.with_defaults(replace(workspace.preferences, window=ALL_TIME)).resolve(workspace.now)
    window = load(workspace, selection).window
    return {unit: periods(window, unit) for unit in units}
