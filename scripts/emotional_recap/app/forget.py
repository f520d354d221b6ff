"""Work out what a request to forget touches, and carry it out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from emotional_recap.app import index
from emotional_recap.app.capture import capture_unread
from emotional_recap.app.selection import Selection
from emotional_recap.app.travel import as_lived, local_edges
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.ledger import backup, decisions, erase, histories, recall, screening
from emotional_recap.ledger.decisions import Forgetting
from emotional_recap.runs import catalogue, glances, log, reports, resume
from emotional_recap.sources.model import MessageKey, Span
from emotional_recap.sources.projects import Project, name_digest, named, project_at, with_workspaces_joined

_SITTING = timedelta(hours=2)


@dataclass(frozen=True, slots=True)
class Plan:
    """`days` are those whose check-ins go, which belong to no project.

    `cuts` are the ends of the span, in local time, that fall in the middle of a sitting.
    """

    forgetting: Forgetting
    projects: tuple[str, ...]
    messages: frozenset[MessageKey]
    days: tuple[date, date] | None
    checkins: int
    cuts: tuple[datetime, ...]
    logs: tuple[Path, ...]
    reports: tuple[Path, ...]


def plan(workspace: Workspace, selection: Selection, names: Sequence[str]) -> Plan:
    """With no names, every project. Forgetting reaches every history that the ledger holds."""
    capture_unread(workspace)
    selection = as_lived(workspace, selection)
    state, ledger, span = workspace.state, workspace.ledger, selection.span
    conversations = recall.conversations(ledger, histories.all_sources(ledger), span)
    project_of = with_workspaces_joined({folder: project_at(folder) for folder in recall.folders(ledger)})
    projects: set[Project] = set()
    digests: set[str] = set()
    for name in names:
        found = named(name, project_of.values(), selection.working_folder)
        before = [one for one in workspace.decisions.forgotten if _is_of(one, name, selection.working_folder)]
        if not found and not before:
            raise RecapError(
                f"No remembered project is called {name}, so nothing was forgotten. "
                "Give its name as a report shows it, or its path."
            )
        projects |= found
        digests |= {digest for one in before for digest in one.projects}
    folders = {folder for folder, project in project_of.items() if project in projects}
    digests |= {project.digest for project in (*projects, *map(Project, folders))}
    forgetting = Forgetting(
        since=span.since,
        until=span.until,
        projects=tuple(sorted(digests)),
        conversations=tuple(sorted({one.id for one in conversations if one.folder in folders})),
        names=tuple(sorted({name_digest(name) for name in (*names, *(project.name() for project in projects))})),
    )
    messages = {
        MessageKey(conversation.source, message.id): project_of[conversation.folder].digest
        for conversation in conversations
        if (covered := forgetting.span_in(conversation))
        for message in conversation.messages
        if message.timestamp in covered
    }

    def is_concerned(window: Span, held: Sequence[str] | frozenset[str]) -> bool:
        return window.overlaps(span) and (not names or not {*digests, *messages.values()}.isdisjoint(held))

    # A log that cannot be understood cannot be shown to be clear. Nor can a late enough report with no record.
    logs = [path for path, run in log.runs(state).items() if run is None or is_concerned(run.span, run.projects)]
    edges = local_edges(workspace, selection)
    first, last = (edge.date() for edge in edges)
    places = reports.folders(state, workspace.preferences.report_dir)
    concerned = [Path(report.path) for report in catalogue.saved(state) if is_concerned(report.span, report.projects)]
    concerned += [path for path in catalogue.unlisted(state, places) if path.name >= str(first)]
    return Plan(
        forgetting=forgetting,
        projects=tuple(sorted(project.path for project in projects)) or tuple(names),
        messages=frozenset(messages),
        days=None if names else (first, last),
        checkins=0 if names else sum(first <= day <= last for day in workspace.decisions.checkins),
        cuts=tuple(edge for edge in edges if _cuts_a_sitting(workspace, edge)),
        logs=tuple(logs),
        reports=tuple(concerned),
    )


def forget(workspace: Workspace, agreed: Plan, delete_reports: bool) -> None:
    """The decision is written first. From then on nothing forgotten is shown, whatever becomes of the rest."""
    state = workspace.state
    try:
        catalogue.bring_up_to_date(state)
        _decide(state, agreed)
    except RecapError as error:
        raise RecapError(f"Nothing was forgotten. {error}") from error
    try:
        stale = [*backup.stale_copies(state), state / resume.NAME, *glances.paths(state)]
        reports.delete([*stale, *(agreed.reports if delete_reports else ()), *agreed.logs])
        catalogue.bring_up_to_date(state)
        if delete_reports:
            reports.delete([index.path_in(state)])
        with Workspace.open(now=workspace.now) as erasing:
            erase.apply(erasing.ledger, erasing.decisions)
            if not agreed.forgetting.projects and agreed.forgetting.until >= workspace.now:
                screening.clear_note(erasing.ledger)
        reports.delete(backup.stale_copies(state))
        index.bring_up_to_date(state)
    except RecapError as error:
        raise RecapError(
            f"It is recorded as forgotten and will not be shown again, but it is not all erased from disk yet. {error} "
            "Mend that, and run the same command again."
        ) from error
    workspace.warn(*erasing.warnings)


def _cuts_a_sitting(workspace: Workspace, edge: datetime) -> bool:
    sides = Span(edge - _SITTING, edge), Span(edge, edge + _SITTING)
    return all(recall.times(workspace.ledger, side) for side in sides)


def _is_of(earlier: Forgetting, name: str, working_folder: str) -> bool:
    place = project_at(str(Path(working_folder) / name))
    return name_digest(name) in earlier.names or place.digest in earlier.projects


def _decide(state: Path, agreed: Plan) -> None:
    """What was said about those messages and days goes with them."""
    with decisions.editing(state) as decided:
        decided.forgotten.append(agreed.forgetting)
        decided.drop_labels(agreed.messages)
        if agreed.days:
            first, last = agreed.days
            decided.checkins = {day: rating for day, rating in decided.checkins.items() if not first <= day <= last}
            decided.notes = {day: note for day, note in decided.notes.items() if not first <= day <= last}
