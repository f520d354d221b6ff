"""Which days without a message were not seen, and so must not be called days off."""

from __future__ import annotations

from collections.abc import Sequence, Set
from datetime import date, datetime, time, timedelta

from emotional_recap.app.choosing import Chosen
from emotional_recap.app.consent import unread_sources
from emotional_recap.app.selection import Selection
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import histories
from emotional_recap.patterns import clock
from emotional_recap.patterns.model import BASELINE
from emotional_recap.sources.listing import LONG_AGO
from emotional_recap.sources.model import SetAside, Source, Span

_TYPED_WITHOUT_PROSE = (SetAside.COMMAND, SetAside.PASTE)


def unknown_days(
    workspace: Workspace, selection: Selection, sides: Sequence[Chosen], day_starts: int, worked: Set[date]
) -> frozenset[date]:
    """In the window and its baseline."""
    zone, span = selection.zone, selection.span
    first, last = (clock.day_of(at.astimezone(zone), day_starts) for at in (span.since - BASELINE, span.until))
    idle = {first + timedelta(days=number) for number in range((last - first).days + 1)} - worked
    # A day may have gone to the projects, conversations or prompts that were passed over.
    if selection.scope != "all" or selection.was_scoped or selection.last or sides[0].is_mostly_scripted:
        return frozenset(idle)
    at_the_keys = {
        clock.day_of(rows.timestamp.astimezone(zone), day_starts)
        for side in sides
        for conversation in side.conversations
        for rows in conversation.skipped
        if rows.reason in _TYPED_WITHOUT_PROSE
    }
    seen, hidden = _seen_and_hidden(workspace)
    hidden += [Span(one.since, one.until) for one in workspace.decisions.forgotten if not one.projects]
    hidden = list(filter(Span(span.since - BASELINE - timedelta(days=2), span.until).overlaps, hidden))
    opens = min((spans[0].since for spans in seen), default=span.until)

    def is_known(day: date) -> bool:
        start = datetime.combine(day, time(), zone) + timedelta(hours=day_starts)
        hours = Span(start.astimezone(zone), min((start + timedelta(days=1)).astimezone(zone), span.until))
        # An agent that was taken up later hides nothing before its first message.
        return (
            hours.since >= opens
            and all(
                hours.until <= spans[0].since or any(hours.since in one and hours.until in one for one in spans)
                for spans in seen
            )
            and not any(map(hours.overlaps, hidden))
        )

    first_known = opens.date() - timedelta(days=2)
    return frozenset(day for day in idle if day < first_known or day in at_the_keys or not is_known(day))


def _seen_and_hidden(workspace: Workspace) -> tuple[list[list[Span]], list[Span]]:
    """What was seen whole of each source that was read, and when there may have been typing that was not read."""
    seen, hidden = [], [active for source in unread_sources(workspace) for active in _activity(source, workspace.now)]
    for name, source in workspace.sources.items():
        if not source.exists() and not source.is_expected:  # the agent has been removed, or was never here
            continue
        spans = histories.seen(workspace.ledger, name)
        seen += [spans] if spans else []
        seen_since = spans[0].since if spans else workspace.now
        missed = list(_activity(source, workspace.now)) if source.problems or source.has_unread_parts else []
        if (retention := source.retention()) is not None and source.exists():
            missed.append(Span(LONG_AGO, workspace.now - retention))
        hidden += [Span(part.since, min(part.until, seen_since)) for part in missed if part.since < seen_since]
    return seen, hidden


def _activity(source: Source, now: datetime) -> Sequence[Span]:
    try:
        return source.activity()
    except OSError:
        return [Span(LONG_AGO, now)]
