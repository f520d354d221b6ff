"""The stages in order: remember, select, read, analyse, render, save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from emotional_recap.affect.model import ToneModel
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import BASELINE, LastRecap, Window, days_between
from emotional_recap.report import render
from emotional_recap.report.page import page
from emotional_recap.report.recap import Recap
from emotional_recap.state import reports, run_log
from emotional_recap.state.ledger import readings, recall
from emotional_recap.state.ledger.entries import entries_of, happenings_of, message_ids
from emotional_recap.state.ledger.record import Recorder
from emotional_recap.state.preferences import Preferences
from emotional_recap.transcripts.model import Span
from emotional_recap.transcripts.selection import History, Selection, select

_RENDERERS = {"md": render.markdown, "html": render.html}


@dataclass(frozen=True, slots=True)
class Destination:
    formats: Sequence[str]
    folder: Path
    log_folder: Path | None


def gather(recorder: Recorder, selection: Selection) -> tuple[History, History]:
    """The window and its baseline, from a ledger brought up to date."""
    since, until = selection.span.since, selection.span.until
    unreadable = recorder.update()
    scan = recall.scan(recorder.ledger, recorder.source.name, Span(since - BASELINE, until), unreadable)
    before = replace(selection, span=Span(since - BASELINE, since - timedelta(microseconds=1)), last=None)
    return select(scan, selection), select(scan, before)


def recap_of(
    recorder: Recorder,
    histories: tuple[History, History],
    model: ToneModel,
    preferences: Preferences,
    now: datetime,
    last: LastRecap | None,
) -> Recap:
    history, ledger = histories[0], recorder.ledger
    if history.conversations and model is not recorder.light:
        readings.complete(ledger, recorder.source, model, message_ids(*histories), recorder.progress)
    entries, baseline = entries_of(ledger, histories, [model.edition, recorder.light.edition], preferences.day_starts)
    span, zone = history.selection.span, history.selection.zone
    known_since = max(span.since, history.earliest or span.since).astimezone(zone)
    # With --last, a day without messages may only be a day whose conversations were left out.
    whole_days = (
        [] if history.selection.last else days_between(known_since, span.until.astimezone(zone), preferences.day_starts)
    )
    return Recap(
        analysis=analyse(Window(entries, baseline, happenings_of(history), whole_days, last)),
        since=span.since.astimezone(zone),
        until=span.until.astimezone(zone),
        made_at=now.astimezone(zone),
        starts_late=known_since > span.since,
        reader=model.name,
        set_aside=history.set_aside,
        tone=preferences.tone,
        citation_depth=preferences.citation_depth,
        warnings=(*ledger.warnings, *history.warnings),
    )


def save(recap: Recap, history: History, destination: Destination) -> dict[str, Path]:
    finished = page(recap)
    contents = {name: _RENDERERS[name](finished) for name in destination.formats}
    label = "shared" if recap.is_shared else "demo" if recap.is_demo else "recap"
    with reports.claimed_names(recap.made_at, destination.folder, label, destination.log_folder) as paths:
        saved = reports.write_all(paths, contents)
        if destination.log_folder:
            reports.write_all(paths, {"log": run_log.entry(recap, history, saved)})
    return saved
