"""Bring the ledger up to date with every source."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timezone

from emotional_recap.affect import readers
from emotional_recap.app import importing
from emotional_recap.app.reading import read_and_store
from emotional_recap.app.recording import record
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import erase, histories, readings, screening, store
from emotional_recap.sources.model import MessageKey, Source, Span, Stamp, UnknownFormat
from emotional_recap.sources.projects import name_digest
from emotional_recap.sources.registry import label_of


def capture(workspace: Workspace, screen_since: datetime | None = None) -> None:
    """Every new message is recorded, screened for distress, and given a light reading.

    Screening goes back two weeks, or to `screen_since` if that is earlier.
    """
    fresh = capture_unread(workspace)
    recent = workspace.now - screening.PENDING_FOR
    _screen(workspace, min(recent, screen_since or recent))
    light = readers.light()
    read_and_store(workspace, light, workspace.texts.turns(fresh | readings.unread(workspace.ledger, light.edition)))


def capture_unread(workspace: Workspace) -> set[MessageKey]:
    """Record what is new, and no more. Returns the messages that were just read from their sources."""
    erase.apply(workspace.ledger, workspace.decisions)
    return {key for name, source in workspace.sources.items() for key in _capture_source(workspace, name, source)}


def _capture_source(workspace: Workspace, name: str, source: Source) -> set[MessageKey]:
    stamps = source.conversations()
    known = store.records(workspace.ledger, name, stamps)
    exclusions = name_digest("\n".join(sorted(workspace.preferences.exclude)))[:8]
    signatures = {ref: f"{stamp.signature} {exclusions}" for ref, stamp in stamps.items()}
    changed = [ref for ref in stamps if ref not in known or known[ref].signature != signatures[ref]]
    excerpts, unknown = {}, {}
    for number, ref in enumerate(changed):
        workspace.progress("Reading conversations", number, len(changed))
        try:
            excerpts[ref] = source.read(ref, known[ref].cursor if ref in known else None)
        except UnknownFormat as error:
            unknown[ref] = str(error)
        except OSError:
            continue
    texts = record(workspace, name, excerpts, signatures) if excerpts else {}
    workspace.texts.keep(texts)

    unreadable = [stamps[ref] for ref in changed if ref not in excerpts]
    source.has_unread_parts = bool(unreadable)
    if closed := len(unreadable) - len(unknown):
        workspace.warn(
            f"{closed} transcript {'file' if closed == 1 else 'files'} could not be opened in {source.folder}."
        )
    for why, count in Counter(unknown.values()).items():
        were = "conversation was" if count == 1 else "conversations were"
        workspace.warn(f"{count} {label_of(source.agent)} {were} not read in {source.folder}: {why}.")
    workspace.warn(*source.problems)
    if not source.problems and (span := _seen_whole(workspace, name, source, stamps, unreadable)):
        earlier = histories.seen(workspace.ledger, name)
        if earlier and earlier[-1].until < span.since:
            importing.fill_gap(workspace, name, Span(earlier[-1].until, span.since))
        histories.add_seen(workspace.ledger, name, span)
    return set(texts)


def _seen_whole(
    workspace: Workspace, name: str, source: Source, stamps: Mapping[str, Stamp], unreadable: list[Stamp]
) -> Span | None:
    """The time for which no conversation can be missing.

    An agent clears out by a file's age, so an old message in a conversation that was taken up again proves nothing.
    """
    known = store.records(workspace.ledger, name, stamps)
    if not (since := store.first_message(workspace.ledger, known)):
        return None
    now, last = min(workspace.now, datetime.now(timezone.utc)), store.last_activity(workspace.ledger, known)
    if (retention := source.retention()) is not None:
        # A file from after the present has been copied, or the clock was set back.
        ages = [stamp.modified if stamp.modified <= now else last.get(ref, now) for ref, stamp in stamps.items()]
        # One that outlived a clearing says nothing of what came after it, so only those since the last run count.
        for earlier in histories.seen(workspace.ledger, name)[-1:]:
            ages = [age for age in ages if age > earlier.until]
        since = max(since, min([now - retention, *ages]))
    since, until = max([since, *(stamp.modified for stamp in unreadable)]), max(now, *last.values())
    return Span(since, until) if since < until else None


def _screen(workspace: Workspace, since: datetime) -> None:
    if keys := {key for key in screening.unscreened(workspace.ledger, since) if key.source in workspace.sources}:
        from emotional_recap.privacy.distress import in_distress

        is_due = any(in_distress(list(set(workspace.texts.of(keys).values()))))
        screening.mark_screened(workspace.ledger, keys, workspace.now if is_due else None)
