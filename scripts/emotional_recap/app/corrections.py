"""What the person says outranks what was read: a message's label, and how a day really felt."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from typing import cast

from emotional_recap.affect.model import MOVES
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.ledger import backup, decisions, recall
from emotional_recap.ledger.decisions import Label, name_of
from emotional_recap.patterns import clock
from emotional_recap.sources.model import Span


def correct(workspace: Workspace, name: str, labels: Sequence[str]) -> None:
    """A label is a tone or a move. With none, the reader's own are back."""
    from emotional_recap.app.capture import capture
    from emotional_recap.app.latest import handle

    capture(workspace)
    found = [key for key in recall.keys(workspace.ledger) if name.strip() in (key.id, handle(key))]
    found = [key for key in found if key.source in workspace.sources] or found
    if len(found) != 1:
        cause = "More than one message has" if found else "No remembered message has"
        raise RecapError(f"{cause} the id {name!r}. `explain` and `extract` show ids.")
    with decisions.editing(workspace.state) as decided:
        if not labels:
            decided.drop_labels(found)
        for label in labels:
            if label in MOVES:
                decided.moves[name_of(found[0])] = label
            else:
                decided.corrections[name_of(found[0])] = cast(Label, label)


def today(workspace: Workspace) -> date:
    """By the person's own day."""
    starts = workspace.preferences.day_starts
    if starts is None and not (workspace.state / backup.LEDGER).exists():
        starts = clock.USUAL_START
    elif starts is None:
        lately = Span(workspace.now - timedelta(days=30), workspace.now)
        starts = clock.nightly_gap(recall.times(workspace.ledger, lately))
    return clock.day_of(workspace.now, starts)


def check_in(workspace: Workspace, day: date, rating: int | None, note: str | None) -> None:
    """With no rating, the check-in goes. A new rating keeps the day's note unless it brings one."""
    with decisions.editing(workspace.state) as decided:
        if rating is None:
            decided.checkins.pop(day, None)
        else:
            decided.checkins[day] = rating
        if note:
            decided.notes[day] = note
        elif rating is None or note is not None:
            decided.notes.pop(day, None)
