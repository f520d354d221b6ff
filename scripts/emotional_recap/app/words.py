"""Fetch the few words that a report uses, and let through only what is safe to show."""

from __future__ import annotations

from datetime import datetime, timedelta

from emotional_recap.app.window import Loaded
from emotional_recap.app.workspace import Workspace
from emotional_recap.patterns.clock import minutes_between
from emotional_recap.patterns.model import Entry
from emotional_recap.report.words import Words
from emotional_recap.sources.model import Span, WorkNames

_MINUTES_BEFORE, _MINUTES_AFTER = 5, 45


class FetchedWords(Words):
    def __init__(self, workspace: Workspace, loaded: Loaded) -> None:
        self._workspace, self._loaded = workspace, loaded
        self._names: dict[str, WorkNames] = {}

    def quote(self, entry: Entry) -> str | None:
        text = self._workspace.texts.of([entry.key]).get(entry.key, "")
        return None if self._loaded.muting.mentions(text) else self._loaded.anonymiser.quote(text)

    def title(self, near: Entry, at: datetime | None = None, by_commit: bool = False) -> str | None:
        names, at = self._names_of(near), at or near.at
        distances = {
            names.commits[event.id]: minutes_between(at, event.timestamp)
            for event in self._loaded.window.events.get(near.conversation, ())
            if event.id in names.commits
        }
        nearest = sorted(distances, key=lambda subject: abs(distances[subject]))
        close = [subject for subject in nearest if -_MINUTES_BEFORE <= distances[subject] <= _MINUTES_AFTER][:1]
        around = [subject for subject in nearest if abs(distances[subject]) <= _MINUTES_AFTER][:3]
        candidates = [*close, *names.titles, names.branch] if by_commit else [*names.titles, *around, names.branch]
        allowed = (text for text in candidates if text and not self._loaded.muting.mentions(text))
        return next(filter(None, map(self._loaded.anonymiser.title, allowed)), None)

    def _names_of(self, entry: Entry) -> WorkNames:
        if entry.conversation not in self._names:
            source = entry.key.source
            self._names[entry.conversation] = (
                WorkNames()
                if entry.is_imported or self._may_name_the_forgotten(entry)
                else self._workspace.texts.work_names(source, entry.conversation.removeprefix(f"{source} "))
            )
        return self._names[entry.conversation]

    def _may_name_the_forgotten(self, entry: Entry) -> bool:
        """A title comes from a conversation's start, which may lie in days that were forgotten."""
        window = self._loaded.window
        first = next(one.at for one in (*window.baseline, *window.entries) if one.conversation == entry.conversation)
        lead_in = Span(first - timedelta(days=1), entry.at)
        return any(lead_in.overlaps(Span(one.since, one.until)) for one in self._workspace.decisions.forgotten)
