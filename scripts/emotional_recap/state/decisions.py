"""What the person has decided, kept apart from the ledger because it cannot be recomputed."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private, writing_to
from emotional_recap.core.times import parse_iso
from emotional_recap.sources.model import Conversation, Span
from emotional_recap.sources.projects import Project
from emotional_recap.sources.selection import keeping

_NAME = "decisions.json"
_FORMAT_VERSION = 1
_LABELS = ("pleased", "plain", "tense")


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
    """Labels are by message id. An empty one in `second_look` means that the reading was left as it was."""

    forgotten: tuple[Forgetting, ...] = ()
    corrections: Mapping[str, str] = field(default_factory=dict)
    second_look: Mapping[str, str] = field(default_factory=dict)
    checkins: Mapping[date, int] = field(default_factory=dict)

    def checkins_between(self, first: date, last: date) -> dict[date, int]:
        return {day: rating for day, rating in sorted(self.checkins.items()) if first <= day <= last}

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
        document = _document(folder)
        return Decisions(
            forgotten=tuple(map(_forgetting, document["forgotten"])),
            corrections=_checked(document, "corrections", _LABELS),
            second_look=_checked(document, "second_look", ("", *_LABELS)),
            checkins={
                date.fromisoformat(day): int(each) for day, each in _checked(document, "checkins", range(1, 6)).items()
            },
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise RecapError(
            f"{folder / _NAME} is damaged ({type(error).__name__}: {error}). It lists what you asked to forget, "
            "so nothing is read until you mend it. If you delete it, whatever is still in the transcripts "
            "may be remembered again."
        ) from error


def change(folder: Path, **parts: Mapping[str, str | int | None]) -> None:
    """Set values in `corrections`, `second_look` or `checkins`. None removes one."""
    with _editing(folder) as document:
        for part, values in parts.items():
            document[part] = {
                key: each for key, each in {**document.get(part, {}), **values}.items() if each is not None
            }


def forget(folder: Path, forgetting: Forgetting, messages: Set[str], days: tuple[date, date] | None) -> None:
    """What was said about those messages and days goes with them."""
    with _editing(folder) as document:
        document["forgotten"].append(_stored(forgetting))
        for part in ("corrections", "second_look"):
            document[part] = {key: label for key, label in document.get(part, {}).items() if key not in messages}
        for day in load(folder).checkins_between(*days) if days else ():
            del document["checkins"][day.isoformat()]


@contextmanager
def _editing(folder: Path) -> Iterator[dict[str, Any]]:
    with writing_to(folder), FileLock(folder / "decisions.lock", mode=0o600):
        load(folder)  # a damaged file is never overwritten
        document = _document(folder)
        yield document
        write_private(folder / _NAME, json.dumps(document, indent=1) + "\n")


def _checked(document: dict[str, Any], part: str, allowed: Sequence[object]) -> dict[str, Any]:
    values: dict[str, Any] = document.get(part, {})
    if bad := [key for key, value in values.items() if value not in allowed]:
        raise ValueError(f"{part}.{bad[0]} cannot be {values[bad[0]]!r}")
    return values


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
