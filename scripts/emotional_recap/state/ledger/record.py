"""Bring the ledger up to date with a source."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from emotional_recap.affect.model import Reader
from emotional_recap.core.progress import Progress
from emotional_recap.sources.model import Conversation, Excerpt, Source
from emotional_recap.sources.projects import project_at
from emotional_recap.sources.scan import read_all
from emotional_recap.sources.selection import named
from emotional_recap.state.decisions import Decisions
from emotional_recap.state.ledger import erase, readings
from emotional_recap.state.ledger.database import TIMED_TABLES, Ledger, recalled_text, stored_text, stored_time

_SAME_MOMENT = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Recorder:
    """Nothing forgotten or excluded gets past it, and each message that does gets a light reading."""

    ledger: Ledger
    source: Source
    light: Reader
    decisions: Decisions
    exclude: Sequence[str]
    progress: Progress
    _just_read: dict[str, str] = field(default_factory=dict)

    def update(self) -> int:
        """Read what is new. Returns how many files could not be read."""
        db, files = self.ledger.db, self.source.files()
        erase.apply(self.ledger, self.decisions)
        known = {row[0]: row[1:] for row in db.execute("SELECT digest, signature, bookmark FROM files")}
        bookmarks = {}
        for file, stamp in files.items():
            signature, bookmark = known.get(self._digest(file), (None, None))
            if signature not in (stamp.signature, self._held_back(stamp.signature)):
                bookmarks[file] = bookmark or ""
        private = {row for (row,) in db.execute("SELECT id FROM private_rows")} if bookmarks else set()
        excerpts = read_all(self.source, bookmarks, set(map(recalled_text, private)), self.progress)
        if excerpts:
            self._store([(file, files[file].signature, excerpt) for file, excerpt in excerpts.items()])
        self.have_read(self.light, None)
        return len(bookmarks) - len(excerpts)

    def have_read(self, model: Reader, messages: Collection[str] | None) -> None:
        readings.complete(self.ledger, self.texts, model, messages, self.progress)

    def texts(self, messages: Collection[str]) -> dict[str, str]:
        """Of those that are still on disk. What this run has just read is not read again."""
        fetched = readings.fetch_texts(self.ledger, self.source, set(messages) - self._just_read.keys())
        return fetched | {each: self._just_read[each] for each in messages if each in self._just_read}

    def import_old(self) -> int:
        """Add the conversations that have no transcript. Returns how many messages that added."""
        db, name = self.ledger.db, stored_text(self.source.name)
        recorded = {
            row for (row,) in db.execute("SELECT conversation FROM files WHERE source = ? AND NOT imported", (name,))
        }
        stretches = db.execute(
            "SELECT folder, min(at), max(at) FROM files JOIN messages ON file = files.id "
            "WHERE source = ? AND NOT imported GROUP BY file",
            (name,),
        ).fetchall()

        def unrecorded(conversation: Conversation) -> Conversation:
            """Without an id to go by, a prompt is taken to be known if it falls within a known conversation."""
            folder, slack = stored_text(project_at(conversation.folder).path), _SAME_MOMENT
            known = [(first, last) for where, first, last in stretches if where == folder]
            messages = [
                each
                for each in conversation.messages
                if not any(
                    first <= stored_time(each.timestamp + slack) and stored_time(each.timestamp - slack) <= last
                    for first, last in known
                )
            ]
            return replace(conversation, messages=tuple(messages))

        old = [each if each.has_own_id else unrecorded(each) for each in self.source.old_conversations()]
        counting = "SELECT count(*) FROM messages JOIN files ON file = files.id WHERE imported"
        before = db.execute(counting).fetchone()[0]
        self._store(
            [
                (f"imported {each.id} {each.folder}", "", Excerpt(each))
                for each in old
                if stored_text(each.id) not in recorded
            ]
        )
        return max(int(db.execute(counting).fetchone()[0] - before), 0)

    def _digest(self, file: str) -> str:
        return hashlib.sha256(f"{self.source.name}\0{file}".encode("utf-8", "surrogatepass")).hexdigest()

    def _held_back(self, signature: str) -> str:
        """The signature of an excluded file, which stops matching when the exclusions change."""
        return f"{signature} held back by {self._digest(repr(sorted(self.exclude)))[:12]}"

    def _store(self, excerpts: list[tuple[str, str, Excerpt]]) -> None:
        project_of = {folder: project_at(folder) for folder in {each.conversation.folder for _, _, each in excerpts}}
        excluded = {project for name in self.exclude for project in named(name, set(project_of.values()), "")}
        texts: dict[str, str] = {}
        with self.ledger.change():
            for file, signature, excerpt in excerpts:
                project = project_of[excerpt.conversation.folder]
                row = self._file_row(file, self._held_back(signature) if project in excluded else signature, excerpt)
                private = [(stored_text(each),) for each in excerpt.private_ids]
                self.ledger.db.executemany("INSERT OR IGNORE INTO private_rows VALUES (?)", private)
                if project not in excluded:
                    kept = self.decisions.remembered(replace(excerpt.conversation, folder=project.path))
                    self._replace_from(row, file, replace(excerpt, conversation=kept))
                    texts.update({message.id: message.text for message in kept.messages})
            self._just_read.update(texts)
            fresh = readings.read(self.light, texts, self.progress)
            readings.store(self.ledger, self.light.edition, fresh)
            self._drop_what_is_superseded()
            erase.drop_leftovers(self.ledger)

    def _file_row(self, file: str, signature: str, excerpt: Excerpt) -> int:
        conversation, digest = excerpt.conversation, self._digest(file)
        self.ledger.db.execute(
            "INSERT INTO files (digest, source, signature, conversation, precedence, imported) "
            "VALUES (?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (digest) DO UPDATE SET signature = excluded.signature, precedence = excluded.precedence",
            (
                digest,
                stored_text(self.source.name),
                signature,
                stored_text(conversation.id),
                conversation.precedence,
                conversation.is_imported,
            ),
        )
        return int(self.ledger.db.execute("SELECT id FROM files WHERE digest = ?", (digest,)).fetchone()[0])

    def _replace_from(self, row: int, file: str, excerpt: Excerpt) -> None:
        db, conversation = self.ledger.db, excerpt.conversation
        if conversation.is_imported:  # the log may have been trimmed since the last import
            db.executemany(
                "DELETE FROM messages WHERE file = ? AND id = ?", [(row, each.id) for each in conversation.messages]
            )
        else:
            for table in TIMED_TABLES:
                db.execute(f"DELETE FROM {table} WHERE file = ? AND position >= ?", (row, excerpt.start))
        # A worktree that has since been removed can no longer be traced to its project.
        db.execute(
            "UPDATE files SET path = ?, bookmark = ?, folder = coalesce(CASE WHEN ? THEN folder END, ?) WHERE id = ?",
            (stored_text(file), excerpt.bookmark, excerpt.start > 0, stored_text(conversation.folder), row),
        )
        contents: dict[str, list[tuple[Any, ...]]] = {
            "messages": [(each, stored_text(each.id), stored_text(each.alias)) for each in conversation.messages],
            "events": [(each, stored_text(each.id), each.kind) for each in conversation.events],
            "skipped": [(each, each.reason.value, each.count) for each in conversation.skipped],
        }
        for table, items in contents.items():
            values = [(row, each.position, stored_time(each.timestamp), first, second) for each, first, second in items]
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?)", values)

    def _drop_what_is_superseded(self) -> None:
        """Copies of rows that turned out to be private, and imports whose transcript has turned up."""
        self.ledger.db.execute(
            "DELETE FROM messages WHERE id IN (SELECT id FROM private_rows) OR file IN (SELECT id FROM files "
            "WHERE imported AND (source, conversation) IN (SELECT source, conversation FROM files WHERE NOT imported))"
        )
