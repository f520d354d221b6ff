"""What one person, or the two side by side, may know of the notebook. All that is shown comes through here."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import patterns
from emotional_recap.memo.danger import holds_danger
from emotional_recap.memo.disclosure import disclosed
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.notebook import Notebook
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.words import phrase_key

_SHORT_ID = re.compile(r"(?:entry-)?([0-9]{1,15})")


class Together:
    """Only what each has shown the other, whoever asks."""

    viewer = None

    def __init__(self, notebook: Notebook) -> None:
        self.people, self.language = notebook.people, notebook.language
        shared = (disclosed(entry, self.people) for entry in notebook.entries if entry.visibility == "shared")
        entries = (replace(entry, deletion_requested=False) for entry in shared if entry)
        self.entries = sorted(entries, key=lambda entry: entry.time)
        self.patterns = _in_order([found for person in self.people for found in _seen_in(self.entries, person)])


class View:
    def __init__(self, notebook: Notebook, name: str) -> None:
        self.notebook = notebook
        self.people, self.language = notebook.people, notebook.language
        self.viewer = notebook.person(name, "--as")
        self.partner = notebook.partner_of(self.viewer)
        self.own = [entry for entry in notebook.entries if entry.reporter == self.viewer and not entry.received]
        own_uids = {entry.uid for entry in self.own}
        shared = (
            disclosed(entry, self.people)
            for entry in notebook.entries
            if entry.visibility == "shared"
            and (entry.reporter == self.partner or (entry.received and entry.uid not in own_uids))
        )
        self.entries = sorted([*self.own, *filter(None, shared)], key=lambda entry: entry.time)

    def reminders(self) -> list[Entry]:
        """The partner's entries that allow reminders, without the story."""
        theirs = (entry for entry in self.notebook.entries if entry.reporter == self.partner)
        return list(
            filter(None, (disclosed(entry, self.people) for entry in theirs if entry.visibility == "reminders"))
        )

    def entry(self, name: str) -> Entry:
        """An entry that is hidden gets the same answer as one that never was."""
        by_id = {entry.id: entry for entry in self.entries}
        number = _SHORT_ID.fullmatch(name.strip().lower())
        if found := by_id.get(name) or (number and by_id.get(f"entry-{int(number[1]):03}")):
            return found
        raise RecapError(f"ID is not that of an entry that {self.viewer} can see. `timeline` lists them.")

    def own_entry(self, name: str) -> Entry:
        if (entry := self.entry(name)).reporter != self.viewer:
            raise RecapError(f"{entry.id} is {self.partner}'s, and only its author can change it. `reply` answers it.")
        if entry.received:
            raise RecapError(f"{entry.id} is a copy from {self.viewer}'s own computer, and can be changed only there.")
        return entry

    @property
    def deletion_requests(self) -> list[Entry]:
        return [entry for entry in self.own if entry.deletion_requested]

    @property
    def held_back(self) -> list[Entry]:
        """The viewer's entries that were stored as visible, but that the partner is not shown."""
        return [entry for entry in self.own if entry.visibility != "private" and holds_danger(entry, self.people)]

    @cached_property
    def patterns(self) -> list[Pattern]:
        """The partner's are found afresh in their shared entries, since the stored ones count private entries too."""
        own = patterns.refresh(self.notebook, self.viewer)
        return _in_order([*own, *self._written_elsewhere(), *_seen_in(self.entries, self.partner)])

    def words(self, most: int) -> dict[str, list[str]]:
        """The triggers and emotions in use, commonest first, each as it was first spelled."""
        found = {}
        for kind in ("triggers", "emotions"):
            phrases = [phrase for entry in self.entries for phrase in getattr(entry, kind)]
            spelling = {phrase_key(phrase): phrase for phrase in reversed(phrases)}
            uses = Counter(map(phrase_key, reversed(phrases)))  # among equals, the latest first
            found[kind] = [spelling[key] for key, _ in uses.most_common(most)]
        return found

    def _written_elsewhere(self) -> list[Pattern]:
        """Its words may quote any of its entries, so the viewer must have written one and be able to read all."""
        existing = {entry.id for entry in self.notebook.entries}
        readable = {entry.id: entry for entry in self.entries}
        found = []
        for stored in (stored for stored in self.notebook.patterns if "tracks" not in stored):
            ids = [linked for linked in dict.fromkeys(stored["linked_entries"]) if linked in existing]
            entries = tuple(readable[linked] for linked in ids if linked in readable)
            if len(entries) == len(ids) and any(entry.reporter == self.viewer for entry in entries):
                insight = stored.get("suggested_insight") or ""
                found.append(Pattern(stored["id"], None, None, None, stored["description"], entries, insight))
        return found


def _seen_in(entries: list[Entry], person: str) -> list[Pattern]:
    found = patterns.recurring(entry for entry in entries if entry.reporter == person and entry.kind == "hurt")
    return [pattern for pattern in found.values() if not pattern.retired]


def _in_order(found: list[Pattern]) -> list[Pattern]:
    return sorted(found, key=lambda pattern: (pattern.retired, pattern.kind == "emotion", -pattern.open))
