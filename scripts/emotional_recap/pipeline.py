"""The stages in order: gather, read, analyse, render, save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from emotional_recap.affect.model import ToneModel
from emotional_recap.affect.reader import read
from emotional_recap.core.progress import Progress
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import Entry, day_of
from emotional_recap.report import render
from emotional_recap.report.page import page
from emotional_recap.report.recap import Recap
from emotional_recap.state import reports, run_log
from emotional_recap.transcripts.model import Source
from emotional_recap.transcripts.selection import History, Selection, select

_DAY_STARTS = 6
_RENDERERS = {"md": render.markdown, "html": render.html}


@dataclass(frozen=True, slots=True)
class Destination:
    formats: Sequence[str]
    folder: Path
    log_folder: Path | None


def gather(source: Source, selection: Selection, progress: Progress) -> History:
    return select(source.scan(selection.span, progress), selection)


def recap_of(history: History, model: ToneModel, now: datetime, progress: Progress) -> Recap:
    span, zone = history.selection.span, history.selection.zone
    typed = history.in_order()
    readings = read(model, [message.text for _, _, message in typed], progress)
    entries = []
    for (project, conversation, message), reading in zip(typed, readings, strict=True):
        at = message.timestamp.astimezone(zone)
        entries.append(Entry(at, day_of(at, _DAY_STARTS), project, f"{project}/{conversation.id}", reading))
    return Recap(
        analysis=analyse(entries),
        since=span.since.astimezone(zone),
        until=span.until.astimezone(zone),
        made_at=now.astimezone(zone),
        starts_late=not history.starts_before_span,
        reader=model.name,
        set_aside=history.set_aside,
        warnings=history.warnings,
    )


def save(recap: Recap, scope: str, destination: Destination) -> dict[str, Path]:
    finished = page(recap)
    contents = {name: _RENDERERS[name](finished) for name in destination.formats}
    label = "shared" if recap.is_shared else "demo" if recap.is_demo else "recap"
    with reports.claimed_names(recap.made_at, destination.folder, label, destination.log_folder) as paths:
        saved = reports.write_all(paths, contents)
        if destination.log_folder:
            reports.write_all(paths, {"log": run_log.entry(recap, scope, saved)})
    return saved
