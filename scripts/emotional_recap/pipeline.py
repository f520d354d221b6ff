"""The stages in order: remember, select, read, anonymise, analyse, quote, render, audit, save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from pathlib import Path

from emotional_recap.affect.model import Reader
from emotional_recap.core.errors import RecapError
from emotional_recap.patterns.analysis import analyse
from emotional_recap.patterns.model import BASELINE, Entry, LastRecap, Window, days_between
from emotional_recap.privacy.anonymiser import LAYERS, Anonymiser
from emotional_recap.report import quotes
from emotional_recap.report.muting import Muting
from emotional_recap.report.recap import Recap, Style
from emotional_recap.sources.model import Span
from emotional_recap.sources.selection import History, Selection, select
from emotional_recap.state import relabelling, reports, run_log
from emotional_recap.state.ledger import recall
from emotional_recap.state.ledger.entries import entries_of, happenings_of, message_ids
from emotional_recap.state.ledger.record import Recorder
from emotional_recap.state.preference_values import Preferences


@dataclass(frozen=True, slots=True)
class Material:
    """A window and its baseline as the reader read them, less the names that must not be shown."""

    history: History
    entries: Sequence[Entry]
    baseline: Sequence[Entry]
    reader: str
    anonymiser: Anonymiser


def gather(recorder: Recorder, selection: Selection, model: Reader, chosen: Preferences) -> Material:
    since, until = selection.span.since, selection.span.until
    unreadable = recorder.update()
    scan = recall.scan(recorder.ledger, recorder.source.name, Span(since - BASELINE, until), unreadable, cut=since)
    before = replace(selection, span=Span(since - BASELINE, since - timedelta(microseconds=1)), last=None)
    histories = select(scan, selection), select(scan, before)
    if histories[0].conversations and model is not recorder.light:
        recorder.have_read(model, message_ids(*histories))
    sides = entries_of(recorder.ledger, histories, [model.edition, recorder.light.edition], chosen.day_starts)
    projects = {project.name() for each in histories for project in (*each.projects, *each.left_out)}
    anonymiser = Anonymiser(chosen.deny_list, [*projects, *chosen.exclude])
    entries, baseline = anonymiser.entries(*sides)
    return Material(histories[0], entries, baseline, model.name, anonymiser)


def recap_of(
    recorder: Recorder, material: Material, chosen: Preferences, now: datetime, last: LastRecap | None
) -> Recap:
    history, muting = material.history, Muting(chosen.muted)
    entries, baseline = (
        relabelling.applied(each, recorder.decisions) for each in (material.entries, material.baseline)
    )
    entries = muting.entries(entries)
    zone = history.selection.zone
    since, until = history.selection.span.since.astimezone(zone), history.selection.span.until.astimezone(zone)
    known_since = max(since, history.earliest or since).astimezone(zone)
    # With --last, a day without messages may only be a day whose conversations were left out.
    whole_days = [] if history.selection.last else days_between(known_since, until, chosen.day_starts)
    said = recorder.decisions.checkins_between((since - BASELINE).date(), until.date())
    window = Window(entries, baseline, happenings_of(history), whole_days, last, said, muting.experiments())

    def quote(message: str) -> str | None:
        text = recorder.texts([message]).get(message, "")
        return None if muting.mentions(text) else material.anonymiser.quote(text)

    return Recap(
        analysis=muting.applied(analyse(window), chosen.tone),
        since=since,
        until=until,
        made_at=now.astimezone(zone),
        starts_late=known_since > since,
        reader=material.reader,
        anonymised=LAYERS,
        style=Style(**{each.name: getattr(chosen, each.name) for each in fields(Style)}),
        set_aside=history.set_aside,
        quotes=quotes.choose(entries, quote) if chosen.quotes else {},
        warnings=(*recorder.ledger.warnings, *history.warnings),
    )


def rendered(
    recap: Recap, formats: Sequence[str], anonymiser: Anonymiser, force: bool
) -> tuple[dict[str, str], list[str]]:
    """The text of each format, and the audit's failures, which only `force` lets through."""
    from emotional_recap.report import render
    from emotional_recap.report.audit import audit
    from emotional_recap.report.page import page

    finished = page(recap)
    contents = {name: render.html(finished) if name == "html" else render.markdown(finished) for name in formats}
    failures = [str(each) for each in audit(contents["html"], anonymiser)] if "html" in contents else []
    if failures and not force:
        raise RecapError(
            "\n".join(["The report failed its audit, so nothing was written. --force overrides.", *failures])
        )
    return contents, failures


def save(recap: Recap, history: History, contents: dict[str, str], folder: Path, logs: Path | None) -> dict[str, Path]:
    label = "shared" if recap.is_shared else "demo" if recap.is_demo else "recap"
    with reports.claimed_names(recap.made_at, folder, label, logs) as paths:
        saved = reports.write_all(paths, contents)
        if logs:
            reports.write_all(paths, {"log": run_log.entry(recap, history, saved)})
    return saved
