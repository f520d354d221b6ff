"""The one way in for recap, explain, compare and history: a selection, as the entries that patterns are found in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import TypeVar

from emotional_recap.affect import readers
from emotional_recap.affect.interpret import relabelled
from emotional_recap.affect.model import Markers, Polarity, Reading
from emotional_recap.app.capture import capture
from emotional_recap.app.choosing import Chosen, choose
from emotional_recap.app.coverage import unknown_days
from emotional_recap.app.reading import have_read
from emotional_recap.app.selection import Selection
from emotional_recap.app.travel import as_lived, local_edges
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import readings
from emotional_recap.ledger.decisions import Decisions, said_of
from emotional_recap.patterns import clock
from emotional_recap.patterns.model import BASELINE, Entry, Window
from emotional_recap.privacy.anonymiser import Anonymiser
from emotional_recap.privacy.muting import Muting
from emotional_recap.report.phrases import displayable
from emotional_recap.sources.model import Conversation, Event, MessageKey

_POLARITY_OF: dict[str, Polarity] = {"pleased": "positive", "plain": "neutral", "tense": "negative"}
# For a message whose conversation went before any reader got to it.
_UNREAD = Reading("unscored", None, None, (), (), None, "unscored", None, (), Markers(0, 0, 0, 0, 0, 0, 0, None))
_Said = TypeVar("_Said")
_Editions = Mapping[MessageKey, Mapping[str, Reading]]


@dataclass(frozen=True, slots=True)
class Loaded:
    """The window holds no name or word that must not be shown. `as_read` are its entries before any relabelling.

    `since` and `until` are local.
    """

    window: Window
    as_read: Sequence[Entry]
    selection: Selection
    since: datetime
    until: datetime
    chosen: Chosen
    reader: str
    anonymiser: Anonymiser
    muting: Muting


def load(workspace: Workspace, selection: Selection, reader: str | None = None) -> Loaded:
    """With no `reader`, the preferred one."""
    preferences, zone = workspace.preferences, selection.zone
    capture(workspace, screen_since=selection.span.since)
    selection = as_lived(workspace, selection)
    sides = choose(workspace, selection, BASELINE)
    keys = [side.keys() for side in sides]
    used = have_read(workspace, reader or preferences.reader, [*keys[0], *keys[1]] if keys[0] else [])
    stored = [readings.recall(workspace.ledger, side_keys) for side_keys in keys]
    wanted = [used.edition, readers.light().edition]
    like = _like_edition(stored, wanted)

    def local(moment: datetime) -> datetime:
        return moment.astimezone(zone) if zone else moment

    times = [local(message.timestamp) for side in sides for one in side.conversations for message in one.messages]
    day_starts = clock.nightly_gap(times) if preferences.day_starts is None else preferences.day_starts

    def entries_of(side: Chosen, editions_of: _Editions) -> list[Entry]:
        entries = []
        for conversation in side.conversations:
            project, agent = side.project_name(conversation), workspace.sources[conversation.source].agent
            for key, message in zip(conversation.keys(), conversation.messages, strict=True):
                editions, at = editions_of[key], local(message.timestamp)
                shown = _best_edition(editions, wanted)
                entries.append(
                    Entry(
                        at=at,
                        day=clock.day_of(at, day_starts),
                        project=project,
                        conversation=_name(conversation),
                        reading=editions.get(shown, _UNREAD),
                        like_reading=editions.get(like),
                        edition=shown,
                        is_imported=conversation.is_imported,
                        key=key,
                        agent=agent,
                    )
                )
        return sorted(entries, key=lambda entry: entry.at.timestamp())

    def events_of(side: Chosen) -> dict[str, list[Event]]:
        """Of the projects that were typed in."""
        events: dict[str, list[Event]] = {}
        for one in side.conversations:
            if one.events and side.project_name(one):
                moved = (
                    [replace(event, timestamp=local(event.timestamp)) for event in one.events] if zone else one.events
                )
                events.setdefault(_name(one), []).extend(moved)
        return events

    project_names = [project.name() for project in (*sides[0].names, *sides[0].left_out)]
    anonymiser = Anonymiser(preferences.deny_list, [*project_names, *preferences.exclude])
    muting = Muting(preferences.muted)
    as_read, baseline = map(muting.entries, anonymiser.entries(*map(entries_of, sides, stored)))
    since, until = local_edges(workspace, selection)
    decisions = workspace.decisions
    window = Window(
        entries=_relabelled(as_read, decisions),
        baseline=_relabelled(baseline, decisions),
        events=events_of(sides[0]),
        baseline_events=events_of(sides[1]),
        day_starts=day_starts,
        whole_days=clock.whole_days(since, until, day_starts),
        unknown_days=unknown_days(workspace, selection, sides, day_starts, {e.day for e in (*as_read, *baseline)}),
        checkins=_between(decisions.checkins, since - BASELINE, until),
        notes=_showable(_between(decisions.notes, since, until), anonymiser, muting),
    )
    return Loaded(window, as_read, selection, since, until, sides[0], used.name, anonymiser, muting)


def _name(conversation: Conversation) -> str:
    return f"{conversation.source} {conversation.id}"


def _between(by_day: Mapping[date, _Said], since: datetime, until: datetime) -> dict[date, _Said]:
    first = since.date() - timedelta(days=1)  # the small hours belong to the day before
    return {day: said for day, said in sorted(by_day.items()) if first <= day <= until.date()}


def _showable(notes: Mapping[date, str], anonymiser: Anonymiser, muting: Muting) -> dict[date, str]:
    """A note was written for the page, so it stands whole or not at all. Words of distress are not handed back."""
    if not notes:
        return {}
    from emotional_recap.privacy.distress import speaks_of_self_harm

    return {
        day: displayable(note, len(note))
        for day, note in notes.items()
        if not (anonymiser.denies(note) or muting.mentions(note) or speaks_of_self_harm(note))
    }


def _best_edition(editions: Mapping[str, Reading], wanted: Sequence[str]) -> str:
    """Failing those that are wanted, the newest light one."""
    for name in wanted:
        if name in editions:
            return name
    return max(reversed(list(editions)), key=lambda name: name.startswith("light"), default="")


def _like_edition(stored: Sequence[_Editions], wanted: Sequence[str]) -> str:
    """The edition that read the most of the window, then of the baseline. A tie goes to the most wanted."""
    coverage = [Counter(name for editions in side.values() for name in editions) for side in stored]
    return max([*wanted, *sorted(coverage[0])], key=lambda name: [side[name] for side in coverage])


def _relabelled(entries: Sequence[Entry], decisions: Decisions) -> list[Entry]:
    """The agent sees only a window's doubtful messages, so its labels would tilt a test. They stay out of those."""

    def corrected(entry: Entry) -> Entry:
        if label := said_of(entry.key, decisions.corrections):
            reading = relabelled(entry.reading, _POLARITY_OF[label])
            entry = replace(entry, reading=reading, like_reading=entry.like_reading and reading, relabelled_by="person")
        elif second := said_of(entry.key, decisions.second_look):
            entry = replace(entry, reading=relabelled(entry.reading, _POLARITY_OF[second]), relabelled_by="agent")
        if move := said_of(entry.key, decisions.moves):
            like = entry.like_reading and replace(entry.like_reading, move=move)
            entry = replace(entry, reading=replace(entry.reading, move=move), like_reading=like, moved_by_person=True)
        return entry

    has_labels = decisions.corrections or decisions.second_look or decisions.moves
    return list(map(corrected, entries) if has_labels else entries)
