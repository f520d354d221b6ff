"""A trigger or emotion in three of one person's open entries is a pattern. It grows, retires, and can return."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from emotional_recap.memo.danger import holds_danger
from emotional_recap.memo.entry import Entry, stamp
from emotional_recap.memo.notebook import Notebook, Stored
from emotional_recap.memo.words import phrase_key

ENOUGH = 3


@dataclass(frozen=True, slots=True)
class Pattern:
    """`kind` and `word` are None for one written elsewhere. `id` is None for one seen in a partner's shared entries."""

    id: str | None
    reporter: str | None
    kind: str | None
    word: str | None
    description: str
    entries: tuple[Entry, ...]
    insight: str = ""

    @property
    def open(self) -> int:
        return sum(entry.is_open for entry in self.entries)

    @property
    def retired(self) -> bool:
        return self.open < ENOUGH


def recurring(entries: Iterable[Entry]) -> dict[tuple[str, str], Pattern]:
    """Whatever three of these entries, all by one person, have in common. The keys are (kind, phrase key)."""
    carriers: defaultdict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
    spelling: dict[tuple[str, str], str] = {}
    for entry in sorted(entries, key=lambda entry: entry.time):
        for kind, phrases in (("trigger", entry.triggers), ("emotion", entry.emotions)):
            for phrase in phrases:
                key = kind, phrase_key(phrase)
                carriers[key][entry.id] = entry
                spelling.setdefault(key, phrase)
    found = {}
    for key in sorted(carriers, key=lambda key: key[0] != "trigger"):
        if len(linked := tuple(carriers[key].values())) >= ENOUGH:
            kind, word = key[0], spelling[key]
            found[key] = Pattern(None, linked[0].reporter, kind, word, _description(kind, word), linked)
    return found


def refresh(notebook: Notebook, person: str) -> list[Pattern]:
    """Bring one person's stored patterns up to date with their entries, and return them."""
    own = [entry for entry in notebook.entries if entry.reporter == person and not entry.received]
    hurts = [entry for entry in own if entry.kind == "hurt" and not holds_danger(entry, notebook.people)]
    found = recurring(hurts)
    # A stored pattern that is no longer shown still keeps its insight, for as long as its entries are there.
    still_written = found if len(hurts) == len(own) else recurring(own)
    tracked: dict[tuple[str, str], Stored] = {}
    for stored in notebook.patterns[:]:
        if (tracks := stored.get("tracks")) and notebook.named(tracks["reporter"]) == person:
            key = tracks["kind"], phrase_key(tracks["word"])
            if key in still_written:
                tracked.setdefault(key, stored)
            else:  # its entries were deleted, and their words go with them
                notebook.patterns.remove(stored)
    patterns = []
    for key, pattern in found.items():
        if key not in tracked and pattern.retired:
            continue
        stored = tracked.get(key) or _adopted(notebook, pattern) or _created(notebook, pattern)
        _update(stored, pattern)
        insight = stored.get("suggested_insight") or ""
        patterns.append(replace(pattern, id=stored["id"], description=stored["description"], insight=insight))
    return patterns


def follow_merged_triggers(notebook: Notebook, person: str, keys: set[str], into: str) -> None:
    """The oldest pattern of those triggers carries on under the new wording, with every insight."""
    merged = [
        stored
        for stored in notebook.patterns
        if (tracks := stored.get("tracks"))
        and (notebook.named(tracks["reporter"]), tracks["kind"]) == (person, "trigger")
        and phrase_key(tracks["word"]) in keys
    ]
    if merged:
        oldest, tracks = merged[0], merged[0]["tracks"]
        insights = dict.fromkeys(filter(None, (stored.get("suggested_insight") for stored in merged)))
        if oldest["description"] == _description("trigger", tracks["word"]):
            oldest["description"] = _description("trigger", into)
        oldest["suggested_insight"], tracks["word"] = "\n".join(insights), into
    for stored in merged[1:]:
        notebook.patterns.remove(stored)


def unlink(notebook: Notebook, gone: Entry) -> None:
    """Mend the patterns written elsewhere. One that spoke of both people may quote the entry, so it goes too."""
    authors = {entry.id: entry.reporter for entry in notebook.entries}
    for stored in notebook.patterns[:]:
        if "tracks" not in stored and gone.id in stored["linked_entries"]:
            stored["linked_entries"] = [linked for linked in stored["linked_entries"] if linked != gone.id]
            if {authors[linked] for linked in stored["linked_entries"] if linked in authors} != {gone.reporter}:
                notebook.patterns.remove(stored)


def _description(kind: str, word: str) -> str:
    return f"Set off by “{word}”" if kind == "trigger" else f"Feeling {word}"


def _adopted(notebook: Notebook, pattern: Pattern) -> Stored | None:
    """A pattern written elsewhere about these same entries carries on, in its own words."""
    ids = {entry.id for entry in pattern.entries}
    written_elsewhere = (stored for stored in notebook.patterns if "tracks" not in stored)
    return next((stored for stored in written_elsewhere if ids >= set(stored["linked_entries"]) != set()), None)


def _created(notebook: Notebook, pattern: Pattern) -> Stored:
    stored = {
        "id": notebook.new_id("pattern"),
        "detected_date": stamp([entry.time for entry in pattern.entries if entry.is_open][ENOUGH - 1]),
        "description": pattern.description,
        "linked_entries": [],
        "suggested_insight": "",
    }
    notebook.patterns.append(stored)
    return stored


def _update(stored: Stored, pattern: Pattern) -> None:
    tracks = stored.setdefault("tracks", {})
    if tracks and stored["description"] == _description(tracks["kind"], tracks["word"]):
        stored["description"] = pattern.description  # the entry that gave the spelling may be gone
    tracks.update(reporter=pattern.reporter, kind=pattern.kind, word=pattern.word, retired=pattern.retired)
    stored["linked_entries"] = [entry.id for entry in pattern.entries]
