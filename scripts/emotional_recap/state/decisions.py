"""What the person has decided, kept apart from the ledger because it cannot be recomputed."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private
from emotional_recap.core.times import parse_iso
from emotional_recap.transcripts.model import Conversation, Span
from emotional_recap.transcripts.projects import Project
from emotional_recap.transcripts.selection import keeping

_NAME = "decisions.json"
_FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Forgetting:
    """A span, in every project or in some. Projects are digests, so that this file does not name them.

    The conversations are listed too, in case a removed worktree can no longer be traced to its project.
    """

    span: Span
    projects: tuple[str, ...] = ()
    conversations: tuple[str, ...] = ()

    def covers(self, conversation: str, folder: str) -> bool:
        lineage = (each.digest for each in Project(folder).lineage())
        return not self.projects or conversation in self.conversations or any(each in self.projects for each in lineage)


@dataclass(frozen=True, slots=True)
class Decisions:
    forgotten: tuple[Forgetting, ...] = ()

    @property
    def digest(self) -> str:
        stored = json.dumps(list(map(_stored, self.forgotten)))
        return hashlib.sha256(stored.encode()).hexdigest() if self.forgotten else ""

    def spans_for(self, conversation: str, folder: str) -> list[Span]:
        return [each.span for each in self.forgotten if each.covers(conversation, folder)]

    def remembered(self, conversation: Conversation) -> Conversation:
        """The conversation, whose folder must be its project's, less what was forgotten."""
        spans = self.spans_for(conversation.id, conversation.folder)
        return keeping(conversation, lambda at: not any(at in span for span in spans)) if spans else conversation


def load(folder: Path) -> Decisions:
    try:
        return Decisions(tuple(map(_forgetting, _document(folder)["forgotten"])))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise RecapError(
            f"{folder / _NAME} is damaged ({type(error).__name__}: {error}). It lists what you asked to forget, "
            "so nothing is read until you mend it. If you delete it, whatever is still in the transcripts "
            "may be remembered again."
        ) from error


def add(folder: Path, forgetting: Forgetting) -> None:
    """The caller holds the ledger, which keeps two writers apart."""
    document = _document(folder)
    document["forgotten"].append(_stored(forgetting))
    write_private(folder / _NAME, json.dumps(document, indent=1) + "\n")


def _document(folder: Path) -> dict[str, Any]:
    text = read_text(folder / _NAME)
    document: dict[str, Any] = (
        {"format_version": _FORMAT_VERSION, "forgotten": []} if text is None else json.loads(text)
    )
    if document["format_version"] > _FORMAT_VERSION:
        raise RecapError(f"{folder / _NAME} was written by a newer emotional-recap. Update this copy to read it.")
    return document


def _stored(forgetting: Forgetting) -> dict[str, Any]:
    return {
        "since": forgetting.span.since.isoformat(),
        "until": forgetting.span.until.isoformat(),
        "projects": forgetting.projects,
        "conversations": forgetting.conversations,
    }


def _forgetting(stored: dict[str, Any]) -> Forgetting:
    if not isinstance(stored["projects"], list) or not isinstance(stored["conversations"], list):
        raise TypeError("projects and conversations must be lists")
    return Forgetting(
        Span(_time(stored["since"]), _time(stored["until"])), tuple(stored["projects"]), tuple(stored["conversations"])
    )


def _time(stored: str) -> datetime:
    if (moment := parse_iso(stored)) is None or not moment.tzinfo:
        raise ValueError(f"{stored!r} is not an ISO time with an offset")
    return moment
