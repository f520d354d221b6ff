"""What a history is made of, whichever agent wrote it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Literal, Protocol

from emotional_recap.core.progress import Progress

EventKind = Literal["tool_error", "interruption", "rejection", "compaction"]


class SetAside(str, Enum):
    """Why a row was not counted. The values are published as JSON keys."""

    TOOL_OUTPUT = "tool_output"
    AUTOMATIC = "automatic"
    SUMMARY = "summary"
    SUBAGENT = "subagent"
    HEADLESS = "headless"
    COPY = "copy"
    COMMAND = "command"
    PASTE = "paste"
    OWN_SKILL = "own_skill"
    UNRECOGNISED = "unrecognised"


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    timestamp: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened around the messages. It never holds text."""

    id: str
    timestamp: datetime
    kind: EventKind


@dataclass(frozen=True, slots=True)
class Span:
    """From `since` up to and including `until`."""

    since: datetime
    until: datetime

    def __contains__(self, moment: datetime) -> bool:
        return self.since <= moment <= self.until


@dataclass(frozen=True, slots=True)
class Conversation:
    """The part of one conversation that lies in a span. `folder` is where it was started."""

    id: str
    folder: str
    messages: tuple[Message, ...]
    events: tuple[Event, ...]
    set_aside: Mapping[SetAside, int]
    damaged_lines: int = 0


@dataclass(frozen=True, slots=True)
class Scan:
    conversations: tuple[Conversation, ...]
    starts_before_span: bool
    unreadable_files: int = 0


class Source(Protocol):
    """One agent's history. No message or event appears twice in a scan."""

    def scan(self, span: Span, progress: Progress) -> Scan: ...
