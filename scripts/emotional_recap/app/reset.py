"""Go back to the defaults. Files are found by our own names for them, and never by emptying a folder."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.app import background, index
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.files import locked
from emotional_recap.core.unattended import TOLD_OF_CAPTURE
from emotional_recap.ledger import backup, database
from emotional_recap.preferences import file, journal
from emotional_recap.preferences.values import LISTS
from emotional_recap.runs import catalogue, glances, log, notices, reports, resume


@dataclass(frozen=True, slots=True)
class Resettable:
    settings_and_logs: list[Path]
    reports: list[Path]
    ledger: list[Path]


def resettable(workspace: Workspace) -> Resettable:
    state = workspace.state
    places = reports.folders(state, workspace.preferences.report_dir)
    named = [state / name for name in (file.NAME, journal.NAME, resume.NAME, notices.NAME)]
    return Resettable(
        settings_and_logs=[path for path in named if path.is_file()] + log.paths(state),
        reports=[Path(report.path) for report in catalogue.saved(state)] + catalogue.unlisted(state, places),
        ledger=backup.all_files(state),
    )


def keeps_lists(workspace: Workspace) -> bool:
    return any(getattr(workspace.preferences, key) for key in LISTS)


def reset(workspace: Workspace, found: Resettable, with_reports: bool, with_ledger: bool) -> None:
    """What is excluded, denied or muted stays so. Capture neither refills a deleted ledger nor comes back on unsaid."""
    state, doomed = workspace.state, list(found.settings_and_logs)
    if with_ledger or not workspace.preferences.auto_capture:
        doomed.insert(0, state / TOLD_OF_CAPTURE)
    with background.held(state), database.held(state), file.held(state), locked(state / "reports.lock"):
        if with_reports:
            reports.delete(found.reports)
        if with_ledger:
            reports.delete([*found.ledger, *glances.paths(state)])
        catalogue.bring_up_to_date(state)
        if keeps_lists(workspace):
            file.start_afresh(state, workspace.preferences)
            doomed = [path for path in doomed if path != state / file.NAME]
        reports.delete(doomed)
        index.bring_up_to_date(state)
    for folder in (log.FOLDER, reports.FOLDER):
        with suppress(OSError):  # it holds something of the person's own
            (state / folder).rmdir()
