"""What `reset` removes. Files are found by our own names for them, and never by emptying a folder."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from emotional_recap.core.files import writing_to
from emotional_recap.state import journal, notices, preferences, reports, resume, run_log
from emotional_recap.state.ledger import database


def settings_and_logs(state: Path) -> list[Path]:
    named = [state / name for name in (preferences.NAME, journal.NAME, resume.NAME, notices.NAME)]
    return [path for path in named if path.is_file()] + run_log.paths(state)


def saved_reports(state: Path) -> list[Path]:
    logged = [path for run in run_log.runs(state).values() if run for path in run.reports]
    return [path for path in dict.fromkeys([*logged, *reports.made_in(state / reports.FOLDER)]) if path.is_file()]


def ledger_files(state: Path) -> list[Path]:
    """The backup goes first, or it would restore a ledger that was half removed."""
    named = [state / database.BACKUP, state / database.LEDGER, state / f"{database.LEDGER}-journal"]
    return [path for path in named if path.is_file()] + database.stale_copies(state)


def remove(state: Path, paths: Sequence[Path]) -> None:
    with database.held(state), preferences.held(state):
        for path in paths:
            with writing_to(path.parent):
                path.unlink(missing_ok=True)
    for folder in (run_log.FOLDER, reports.FOLDER):
        with suppress(OSError):  # it holds something of the person's own
            (state / folder).rmdir()
