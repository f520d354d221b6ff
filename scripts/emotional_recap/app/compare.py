"""Set a window beside the one before it."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.travel import as_lived, local_edges
from emotional_recap.app.window import load
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import WrongUsage
from emotional_recap.patterns import clock
from emotional_recap.patterns.analysis import course_of
from emotional_recap.patterns.model import Window
from emotional_recap.report.comparison import Comparison, Side
from emotional_recap.sources.model import Span

_MOMENT = timedelta(microseconds=1)
_LONGEST = timedelta(days=3653)


def compare(workspace: Workspace, flags: SelectionFlags) -> Comparison:
    """Both are loaded as one, so that they share a meaning of "day"."""
    selection = as_lived(workspace, flags.with_defaults(workspace.preferences).resolve(workspace.now))
    now = selection.span
    if selection.last or now.until - now.since > _LONGEST:
        raise WrongUsage(
            "`compare` needs a length of time up to ten years, so it takes no --last and no longer window."
        )
    whole_seconds = timedelta(seconds=round((now.until - now.since).total_seconds()))
    before = Span(now.since - whole_seconds, now.since - _MOMENT)
    loaded = load(workspace, replace(selection, span=Span(before.since, now.until)))

    def side(span: Span) -> Side:
        since, until = local_edges(workspace, replace(selection, span=span))
        return Side(since, until, course_of(_part(loaded.window, since, until)))

    return Comparison(side(now), side(before), loaded.muting)


def _part(window: Window, since: datetime, until: datetime) -> Window:
    span, days = Span(since, until), clock.whole_days(since, until, window.day_starts)
    entries = [entry for entry in window.entries if entry.at in span]
    last = clock.day_of(until, window.day_starts)
    return Window(
        entries=entries,
        events={name: [event for event in events if event.timestamp in span] for name, events in window.events.items()},
        day_starts=window.day_starts,
        whole_days=days,
        unknown_days=window.unknown_days,
        checkins={day: rating for day, rating in window.checkins.items() if day <= last},
    )
