"""What the person has decided, kept apart from the ledger because it cannot be recomputed."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from emotional_recap.affect.model import Move
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import locked, read_text, write_private
from emotional_recap.sources.model import Conversation, MessageKey, Span
from emotional_recap.sources.projects import Project

_NAME = "decisions.json"
# Format 2 puts a message's source before its id, and adds moves, notes, and the names of forgotten projects.
_FORMAT = 2

Label = Literal["pleased", "plain", "tense"]
_Moment = Annotated[datetime, Meta(tz=True)]
_Said = TypeVar("_Said")


class Forgetting(Struct, frozen=True):
    """A span, in every project or in some. Projects and their names are digests, so that this file does not tell them.

    The conversations are listed too, in case a removed worktree can no longer be traced to its project.
    """

    since: _Moment
    until: _Moment
    projects: tuple[str, ...]
    conversations: tuple[str, ...]
    names: tuple[str, ...] = ()

    def span_in(self, conversation: Conversation) -> Span | None:
        """A conversation that went into a forgotten project is forgotten from then on."""
        if not self.projects or conversation.id in self.conversations or self._covers(conversation.folder):
            return Span(self.since, self.until)
        went_in = [message.timestamp for message in conversation.messages if self._covers(message.folder)]
        return Span(max(self.since, min(went_in)), self.until) if went_in else None

    def _covers(self, folder: str) -> bool:
        return bool(folder) and any(project.digest in self.projects for project in Project(folder).lineage())


class Decisions(Struct, kw_only=True):
    """An empty label in `second_look` means that the reading was left as it was."""

    format_version: int
    forgotten: list[Forgetting]
    corrections: dict[str, Label] = {}
    moves: dict[str, Move] = {}
    second_look: dict[str, Label | Literal[""]] = {}
    checkins: dict[date, Annotated[int, Meta(ge=1, le=5)]] = {}
    notes: dict[date, str] = {}

    @property
    def digest(self) -> str:
        stored = json.dumps(msgspec.to_builtins(self.forgotten))
        return hashlib.sha256(stored.encode()).hexdigest() if self.forgotten else ""

    def spans_for(self, conversation: Conversation) -> list[Span]:
        return [span for forgetting in self.forgotten if (span := forgetting.span_in(conversation))]

    def remembered(self, conversation: Conversation) -> Conversation:
        """The conversation, whose folders must be projects', less what was forgotten."""
        spans = self.spans_for(conversation)
        return conversation.keeping(lambda at: not any(at in span for span in spans)) if spans else conversation

    def drop_labels(self, keys: Iterable[MessageKey]) -> None:
        for key in keys:
            for labels in (self.corrections, self.moves, self.second_look):
                labels.pop(name_of(key), None)
                labels.pop(key.id, None)


def name_of(key: MessageKey) -> str:
    return f"{key.source} {key.id}"


def said_of(key: MessageKey, labels: Mapping[str, _Said]) -> _Said | None:
    """A label from format 1 names no source."""
    return labels.get(name_of(key), labels.get(key.id)) if labels else None


def load(folder: Path) -> Decisions:
    if (text := read_text(folder / _NAME)) is None:
        return Decisions(format_version=_FORMAT, forgotten=[])
    try:
        document = json.loads(text)
        if isinstance(version := document["format_version"], int) and version > _FORMAT:
            raise RecapError(f"{folder / _NAME} was written by a newer emotional-recap. Update this copy to read it.")
        return msgspec.convert(document, Decisions)
    except (ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise RecapError(
            f"{folder / _NAME} is damaged ({error}). It lists what you asked to forget, so nothing is read until you "
            "mend it. If you delete it, whatever is still in the transcripts may be remembered again."
        ) from error


@contextmanager
def editing(folder: Path) -> Iterator[Decisions]:
    """A damaged file is never overwritten."""
    with locked(folder / "decisions.lock"):
        decisions = load(folder)
        yield decisions
        decisions.format_version = _FORMAT
        write_private(folder / _NAME, json.dumps(msgspec.to_builtins(decisions, str_keys=True), indent=1) + "\n")
