"""Work out what a request to forget touches, and carry it out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import writing_to
from emotional_recap.state import decisions, run_log
from emotional_recap.state.decisions import Forgetting
from emotional_recap.state.ledger import database, erase, recall
from emotional_recap.transcripts.model import Span
from emotional_recap.transcripts.projects import project_at
from emotional_recap.transcripts.selection import named


@dataclass(frozen=True, slots=True)
class Plan:
    forgetting: Forgetting
    projects: tuple[str, ...]
    messages: int
    logs: tuple[Path, ...]
    reports: tuple[Path, ...]


def plan(ledger: database.Ledger, state: Path, span: Span, names: Sequence[str], working_folder: str) -> Plan:
    """With no names, every project. Forgetting reaches every history that the ledger holds."""
    conversations = [
        each for source in recall.sources(ledger) for each in recall.scan(ledger, source, span).conversations
    ]
    known = {project_at(folder) for folder in {each.folder for each in conversations}}
    matches = {name: named(name, known, working_folder) for name in names}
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
        overlaps = run.window.since <= span.until and span.since <= run.window.until
        return overlaps and (not names or not run.projects.isdisjoint(digests))

    # A log that cannot be understood cannot be shown to be clear, either.
    logs = {path: run for path, run in run_log.runs(state).items() if run is None or is_concerned(run)}
    return Plan(
        forgetting=forgetting,
        projects=tuple(sorted(project.path for project in projects)),
        messages=sum(len(each.messages) for each in chosen),
        logs=tuple(logs),
        reports=tuple(path for run in logs.values() if run for path in run.reports if path.is_file()),
    )


def carry_out(state: Path, agreed: Plan, delete_reports: bool) -> list[str]:
    """The logs go last, so that an interrupted run can be repeated and still find the reports. Returns warnings."""
    with database.opened(state) as ledger:
        decisions.add(state, agreed.forgetting)
        erase.apply(ledger, decisions.load(state))
    stale = [*state.glob(database.SET_ASIDE_COPIES), *state.glob("ledger*.part")]
    for path in (*stale, *(agreed.reports if delete_reports else ()), *agreed.logs):
        with writing_to(path.parent):
            path.unlink(missing_ok=True)
    return ledger.warnings
