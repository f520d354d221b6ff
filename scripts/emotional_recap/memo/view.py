"""What one person may know of the notebook. Everything that is shown to anyone comes through here."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from emotional_recap.core.errors import RecapError
from emotional_recap.memo import patterns
from emotional_recap.memo.entry import Entry
from emotional_recap.memo.notebook import Notebook, Stored
from emotional_recap.memo.patterns import Pattern
from emotional_recap.memo.words import phrase_key

_SHORT_ID = re.compile(r"(?:entry-)?([0-9]{1,15})")
_PUBLIC_KEYS = {"id", "timestamp", "reporter", "about", "event", "emotions", "underlying_need", "triggers"}
_PUBLIC_KEYS |= {"intensity", "status", "follow_ups", "visibility"}


class View:
    def __init__(self, notebook: Notebook, name: str) -> None:
        self._notebook = notebook
        self.people = notebook.people
        self.viewer = notebook.person(name, "--as")
        self.partner = notebook.partner_of(self.viewer)
        readable = (each for each in notebook.entries if each.reporter == self.viewer or each.visibility == "shared")
        self.entries = sorted(readable, key=lambda each: each.time)

    def reminders(self) -> list[Entry]:
        """The partner's open entries that allow reminders, emptied first of all that a reminder may not tell."""
        return [
            replace(each, id="", event="", intensity=None, status="active", follow_ups=(), deletion_requested=False)
            for each in self._notebook.entries
            if each.reporter == self.partner and each.visibility == "reminders" and each.is_open
        ]

    def entry(self, name: str) -> Entry:
        """An entry that is hidden gets the same answer as one that never was."""
        by_id = {each.id: each for each in self.entries}
        number = _SHORT_ID.fullmatch(name.strip().lower())
        if found := by_id.get(name) or (number and by_id.get(f"entry-{int(number[1]):03}")):
            return found
        raise RecapError(f"ID is not that of an entry that {self.viewer} can see. `timeline` lists them.")

    def own_entry(self, name: str) -> Entry:
        if (entry := self.entry(name)).reporter != self.viewer:
            raise RecapError(f"{entry.id} is {self.partner}'s, and only its author can change it.")
        return entry

    @property
    def deletion_requests(self) -> list[Entry]:
        return [each for each in self.entries if each.deletion_requested and each.reporter == self.viewer]

    @cached_property
    def patterns(self) -> list[Pattern]:
        """The partner's are found afresh in their shared entries, since the stored ones count private entries too."""
        own = patterns.refresh(self._notebook, self.viewer)
        shared = patterns.recurring((each for each in self.entries if each.reporter == self.partner), self.people)
        found = [*own, *self._written_elsewhere(), *(each for each in shared.values() if not each.retired)]
        return sorted(found, key=lambda each: (each.retired, each.kind == "emotion", -each.open))

    def words(self, most: int) -> dict[str, list[str]]:
        """The triggers and emotions in use, commonest first, each as it was first spelled."""
        found = {}
        for kind in ("triggers", "emotions"):
            phrases = [phrase for entry in self.entries for phrase in getattr(entry, kind)]
            spelling = {phrase_key(each): each for each in reversed(phrases)}
            uses = Counter(map(phrase_key, reversed(phrases)))  # among equals, the latest first
            found[kind] = [spelling[key] for key, _ in uses.most_common(most)]
        return found

    def export(self) -> Stored:
        """A notebook of its own. Unknown keys could hold anything, so they go only with the viewer's own entries."""
        stored = {each["id"]: each for each in self._notebook.document["entries"]}
        pattern_ids = {each.id for each in self.patterns}
        return {
            "couple": {"person_a": self.people[0], "person_b": self.people[1]},
            "entries": [
                {
                    key: value
                    for key, value in stored[each.id].items()
                    if each.reporter == self.viewer or key in _PUBLIC_KEYS
                }
                for each in self.entries
            ],
            "patterns": [each for each in self._notebook.patterns if each["id"] in pattern_ids],
        }

    def _written_elsewhere(self) -> list[Pattern]:
        """Its words may quote any of its entries, so the viewer must have written one and be able to read all."""
        everything = {each.id: each for each in self._notebook.entries}
        readable = {each.id for each in self.entries}
        found = []
        for stored in (each for each in self._notebook.patterns if "tracks" not in each):
            linked = tuple(everything[each] for each in dict.fromkeys(stored["linked_entries"]) if each in everything)
            if all(each.id in readable for each in linked) and any(each.reporter == self.viewer for each in linked):
                insight = stored.get("suggested_insight") or ""
                found.append(Pattern(stored["id"], None, None, None, stored["description"], linked, insight))
        return found
