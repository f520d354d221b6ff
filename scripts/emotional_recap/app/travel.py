"""Tell the time by the clock that the person had then, which after a journey is not this computer's."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta, timezone

from emotional_recap.app.selection import Selection
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import recall
from emotional_recap.sources.model import Span

_NEAR = timedelta(days=2)


def local_edges(workspace: Workspace, selection: Selection) -> tuple[datetime, datetime]:
    since, until = (
        moment.astimezone(selection.zone or _zone_if_away(workspace, moment))
        for moment in (selection.span.since, selection.span.until)
    )
    return since, until


def as_lived(workspace: Workspace, selection: Selection) -> Selection:
    """A date or time that was typed with no offset means the one that a report shows."""

    def moved(moment: datetime, is_by_the_clock: bool) -> datetime:
        if selection.zone or not is_by_the_clock or not (away := _zone_if_away(workspace, moment)):
            return moment
        return min(moment.astimezone().replace(tzinfo=away), workspace.now).astimezone(timezone.utc)

    since, until = map(moved, (selection.span.since, selection.span.until), selection.by_the_clock)
    return replace(selection, span=Span(since, until), by_the_clock=(False, False))


def _zone_if_away(workspace: Workspace, moment: datetime) -> timezone | None:
    nearby = recall.times(workspace.ledger, Span(moment - _NEAR, moment + _NEAR))
    nearest = min(nearby, key=lambda at: abs(at - moment), default=None)
    if not nearest or (offset := nearest.utcoffset()) is None or offset == nearest.astimezone().utcoffset():
        return None
    return timezone(offset)
