"""Work out what a request to forget touches, and carry it out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.sources.projects import project_at
from emotional_recap.sources.selection import Selection, named
from emotional_recap.state import decisions, reports, resume, run_log
from emotional_recap.state.decisions import Forgetting
from emotional_recap.state.ledger import database, erase, recall


@dataclass(frozen=True, slots=True)
class Plan:
    forgetting: Forgetting
    projects: tuple[str, ...]
    messages: frozenset[str]
    days: tuple[date, date] | None  # of check-ins, which belong to no project
    logs: tuple[Path, ...]
    reports: tuple[Path, ...]


def plan(ledger: database.Ledger, state: Path, selection: Selection, names: Sequence[str]) -> Plan:
    """With no names, every project. Forgetting reaches every history that the ledger holds."""
    span = selection.span
    conversations = [
        each for source in recall.sources(ledger) for each in recall.scan(ledger, source, span).conversations
    ]
    known = {project_at(folder) for folder in {each.folder for each in conversations}}
    matches = {name: named(name, known, selection.working_folder) for name in names}
    if unknown := [name for name, found in matches.items() if not found]:
        raise RecapError(
            f"No remembered project is called {unknown[0]}, so nothing was forgotten. "
            "Give its name as a report shows it, or its path."
        )
    projects = {project for found in matches.values() for project in found}
    chosen = [each for each in conversations if not names or project_at(each.folder) in projects]
    digests = tuple(sorted(project.digest for project in projects))
    forgetting = Forgetting(span, digests, tuple(sorted({each.id for each in chosen})) if names else ())

    def is_concerned(run: run_log.Run) -> bool:
        overlaps = run.selection.span.since <= span.until and span.since <= run.selection.span.until
        return overlaps and (not names or not run.projects.isdisjoint(digests))

    # A log that cannot be understood cannot be shown to be clear, either.
    runs = run_log.runs(state)
    logs = {path: run for path, run in runs.items() if run is None or is_concerned(run)}
    first, last = (moment.astimezone(selection.zone).date() for moment in (span.since, span.until))
    # The same goes for a report whose log is gone, if it was made late enough.
    logged = {path for run in runs.values() if run for path in run.reports}
    unlogged = [
        path for path in reports.made_in(state / reports.FOLDER) if path not in logged and path.name >= str(first)
    ]
    return Plan(
        forgetting=forgetting,
        projects=tuple(sorted(project.path for project in projects)),
        messages=frozenset(message.id for each in chosen for message in each.messages),
        days=None if names else (first, last),
        logs=tuple(logs),
        reports=(*(path for run in logs.values() if run for path in run.reports if path.is_file()), *unlogged),
    )


def carry_out(state: Path, agreed: Plan, delete_reports: bool) -> list[str]:
    """The logs go last, so that an interrupted run can be repeated and still find the reports. Returns warnings."""
    with database.opened(state) as ledger:
        decisions.forget(state, agreed.forgetting, agreed.messages, agreed.days)
        erase.apply(ledger, decisions.load(state))
    stale = [*database.stale_copies(state), state / resume.NAME]
    for path in (*stale, *(agreed.reports if delete_reports else ()), *agreed.logs):
        with writing_to(path.parent):
            path.unlink(missing_ok=True)
    return ledger.warnings
