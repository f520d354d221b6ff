"""Make a recap: load, analyse, find the words, render, audit, save."""

from __future__ import annotations

import hashlib
import json
import tempfile
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from emotional_recap.app import agent_notes, index
from emotional_recap.app.second_look import awaiting
from emotional_recap.app.selection import Selection, SelectionFlags
from emotional_recap.app.window import Loaded, load
from emotional_recap.app.words import FetchedWords
from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.ledger import recall, screening
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import LastRecap
from emotional_recap.preferences import learning
from emotional_recap.preferences.values import PARSERS, Preferences, written
from emotional_recap.privacy.anonymiser import LAYERS
from emotional_recap.report import cards, summary
from emotional_recap.report.cards import Style
from emotional_recap.report.recap import Recap
from emotional_recap.report.sharing import for_sharing
from emotional_recap.report.summary import Summary
from emotional_recap.report.words import Words
from emotional_recap.runs import log, reports, resume
from emotional_recap.sources.model import SetAside

# The preferences that have a flag.
_FLAGGED = ("format", "report_dir", "tone", "reader", "quotes", "auto_open")
# A run repeated within this time is the same recap.
_SAME_SITTING = timedelta(hours=6)


@dataclass(frozen=True, slots=True)
class Request:
    """`choices` are the preferences that flags overrule."""

    flags: SelectionFlags
    choices: Mapping[str, Any] = field(default_factory=dict)
    share: bool = False
    force: bool = False
    is_resuming: bool = False
    saves: bool = True

    @classmethod
    def restored(cls, saved: Mapping[str, Any]) -> Request:
        """Raises KeyError or ValueError if a field is missing or is not of its kind."""
        lists = {"exclude": saved["exclude"], "agents": saved.get("agents", [])}
        texts = {flag.name: saved[flag.name] for flag in fields(SelectionFlags) if flag.name not in lists}
        if not all(isinstance(text, str | None) for text in texts.values()) or {*map(type, lists.values())} != {list}:
            raise ValueError("the selection is not text")
        exclude, agents = (tuple(map(str, items)) for items in lists.values())
        flags = SelectionFlags(**texts, exclude=exclude, agents=agents)
        choices = {key: PARSERS[key](written(saved[key])) for key in _FLAGGED}
        return cls(flags, choices, share=saved["share"] is True, force=saved["force"] is True, is_resuming=True)


@dataclass(frozen=True, slots=True)
class Outcome:
    summary: Summary
    may_open: bool
    wants_second_look: bool


class FailedWithNoteDue(RecapError):
    """The support note must reach the person even so."""


def make_recap(workspace: Workspace, request: Request) -> Outcome:
    chosen = replace(learning.biased(workspace.state, workspace.settings), **request.choices)
    flags = request.flags.with_defaults(chosen)
    selection = flags.resolve(workspace.now)
    resumable = nullcontext() if not workspace.stores else _resumable(workspace, request, flags, selection, chosen)
    with resumable:
        loaded = load(workspace, selection, chosen.reader)
        is_note_due = screening.is_note_due(workspace.ledger, workspace.now)
        recap = recap_of(workspace, loaded, replace(chosen, quotes=chosen.quotes and not request.share))
        recap = replace(recap, support_note=is_note_due)
        shown = for_sharing(recap) if request.share else recap
        try:
            is_saved = loaded.window.entries and request.saves
            saved = _save(workspace, shown, loaded, chosen, request.force) if is_saved else {}
        except RecapError as error:
            if is_note_due:
                raise FailedWithNoteDue(str(error)) from error
            raise
    listing = index.path_in(workspace.state)
    return Outcome(
        summary=Summary(shown, saved, is_note_due, tuple(workspace.warnings), listing if listing.exists() else None),
        may_open=chosen.auto_open and not is_note_due,
        wants_second_look=chosen.second_look and bool(awaiting(loaded, workspace.decisions)),
    )


def note_shown(workspace: Workspace, outcome: Outcome, for_agent: bool) -> list[str]:
    """Call this once the summary has been printed. Returns what else the agent should know."""
    if not workspace.stores:
        return []
    if outcome.summary.support_note:
        screening.clear_note(workspace.ledger)
        return []
    return agent_notes.after_recap(workspace, outcome.summary.recap, outcome.wants_second_look) if for_agent else []


def recap_of(workspace: Workspace, loaded: Loaded, chosen: Preferences) -> Recap:
    selection, muting = loaded.selection, loaded.muting
    window = replace(
        loaded.window, last_recap=_last_recap(workspace, selection), muted_experiments=cards.muted_experiments(muting)
    )

    set_aside = loaded.chosen.set_aside()
    del set_aside[SetAside.DAMAGED]
    return Recap(
        analysis=cards.without_muted(analyse(window), muting, chosen.tone),
        since=loaded.since,
        until=loaded.until,
        made_at=workspace.now.astimezone(selection.zone),
        reader=loaded.reader,
        anonymised=LAYERS,
        style=Style(**{part.name: getattr(chosen, part.name) for part in fields(Style)}),
        set_aside=set_aside,
        words=FetchedWords(workspace, loaded) if chosen.quotes else Words(),
        muting=muting,
        index="" if chosen.report_dir or workspace.mode is Mode.DEMO else index.path_in(workspace.state).name,
        unread=[problem for source in workspace.sources.values() for problem in source.problems],
        has_earlier_days=recall.has_any_before(workspace.ledger, selection.span.since),
        is_demo=workspace.mode is Mode.DEMO,
    )


def _resumable(
    workspace: Workspace, request: Request, flags: SelectionFlags, selection: Selection, chosen: Preferences
) -> AbstractContextManager[None]:
    """What is saved will choose the same messages at any later time, from any folder."""
    saved = None
    if sum(len(source.conversations()) for source in workspace.sources.values()) >= resume.LEAST_FILES:
        fixed = replace(flags, now=workspace.now.isoformat(), working_folder=selection.working_folder)
        choices = {key: getattr(chosen, key) for key in _FLAGGED}
        saved = {**asdict(fixed), **choices, "share": request.share, "force": request.force}
    return resume.resumable(workspace.state, saved, request.is_resuming, workspace.tell)


def _last_recap(workspace: Workspace, selection: Selection) -> LastRecap | None:
    if not (run := log.latest_before(workspace.state, workspace.now - _SAME_SITTING)):
        return None
    is_alike = run.same_projects == _digest(workspace, selection)
    return LastRecap(run.made_at.date(), run.experiments, run.messages, is_alike, run.cards, run.headline)


def _digest(workspace: Workspace, selection: Selection) -> str:
    where = selection.working_folder if selection.scope == "current" else selection.scope
    described = json.dumps([where, sorted({*selection.exclude, *workspace.preferences.exclude}), selection.last])
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def _save(workspace: Workspace, recap: Recap, loaded: Loaded, chosen: Preferences, force: bool) -> dict[str, Path]:
    from emotional_recap.report import render
    from emotional_recap.report.audit import audit
    from emotional_recap.report.page import page

    finished = page(recap)
    formats = reports.FORMATS if chosen.format == "both" else (chosen.format,)
    contents = {kind: render.html(finished) if kind == "html" else render.markdown(finished) for kind in formats}
    failures = [str(failure) for failure in audit(contents["html"], loaded.anonymiser)] if "html" in contents else []
    if failures and not force:
        raise RecapError(
            "\n".join(["The report failed its audit, so nothing was written. --force overrides.", *failures])
        )
    workspace.warn(*failures)

    if recap.is_demo:
        folder = Path(chosen.report_dir or tempfile.mkdtemp(prefix="recap-demo-"))
        with reports.claimed_names(recap.made_at, folder, "shared" if recap.is_shared else "demo", None) as paths:
            return reports.write_all(paths, contents)
    folder, label = reports.folder_for(workspace.state, chosen.report_dir), "shared" if recap.is_shared else "recap"
    with reports.claimed_names(recap.made_at, folder, label, workspace.state / log.FOLDER) as paths:
        saved = reports.write_all(paths, contents)
        reports.write_all(paths, {"log": log.text_of(_run(workspace, recap, loaded, saved), summary.overview(recap))})
        index.bring_up_to_date(workspace.state)
    return saved


def _run(workspace: Workspace, recap: Recap, loaded: Loaded, saved: Mapping[str, Path]) -> log.Run:
    selection, analysis = loaded.selection, recap.analysis
    return log.Run(
        made_at=recap.made_at,
        span=replace(selection.span, since=recap.since, until=recap.until),
        zone=selection.zone,
        scope=selection.scope,
        last=selection.last,
        same_projects=_digest(workspace, selection),
        projects=frozenset(project.digest for project in loaded.chosen.projects),
        left_out=frozenset(project.digest for project in loaded.chosen.left_out),
        reader=recap.reader,
        tone=recap.style.tone,
        messages=len(analysis.entries),
        findings=tuple(finding.kind for finding in analysis.findings),
        experiments={experiment.key: experiment.measure for experiment in analysis.experiments},
        agents=tuple(workspace.agents_asked_for),
        cards=tuple(pattern.kind for pattern in recap.cards),
        headline=recap.story.kind,
        reports=saved,
    )
