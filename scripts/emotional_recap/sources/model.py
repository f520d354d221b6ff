"""What a history is made of, whichever agent wrote it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Literal, Protocol

from msgspec import Struct

EventKind = Literal["tool_error", "interruption", "rejection", "compaction"]


class SetAside(str, Enum):
    """Why a row was not counted. The values are published as JSON keys, and stored."""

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
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Message:
    """`position` is where in its file a reading that finds it can start. `alias` is a second id that copies share.

    One that is recalled from the ledger has no text.
    """

    id: str
    timestamp: datetime
    text: str
    position: int = 0
    alias: str = ""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened around the messages. It never holds text."""

    id: str
    timestamp: datetime
    kind: EventKind
    position: int = 0


class Skipped(Struct, frozen=True, gc=False):
    """Rows that were set aside in one minute for one reason."""

    timestamp: datetime
    reason: SetAside
    count: int
    position: int = 0


@dataclass(frozen=True, slots=True)
class Span:
    """From `since` up to and including `until`."""

    since: datetime
    until: datetime

    def __contains__(self, moment: datetime) -> bool:
        return self.since <= moment <= self.until


@dataclass(frozen=True, slots=True)
class Conversation:
    """`folder` is where it was started. Of several that hold a message, the lowest `precedence` is the original."""

    id: str
    folder: str
    messages: tuple[Message, ...]
    events: tuple[Event, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    precedence: float = 0
    is_imported: bool = False
    has_own_id: bool = True


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A conversation from position `start` to the end of its file.

    `bookmark` lets a later reading carry on, and holds no text. `private_ids` are rows that must not be read
    in any copy. `inherited_ids` are rows that may have been copied from a private conversation.
    """

    conversation: Conversation
    start: int = 0
    bookmark: str = ""
    private_ids: Set[str] = field(default_factory=frozenset)
    inherited_ids: Set[str] = field(default_factory=frozenset)


@dataclass(frozen=True, slots=True)
class Stamp:
    """`signature` changes whenever reading the file again could give something new."""

    signature: str
    modified: datetime


@dataclass(frozen=True, slots=True)
class Scan:
    """No message or event appears twice. `earliest` is how far back the history is known to go."""

    conversations: tuple[Conversation, ...]
    earliest: datetime | None = None
    unreadable_files: int = 0


class Source(Protocol):
    """One agent's history, as one file for each conversation. `name` tells it from other histories."""

    name: str

    def files(self) -> Mapping[str, Stamp]: ...

    def read(self, file: str, bookmark: str = "", private_ids: Set[str] = frozenset()) -> Excerpt:
        """From the bookmark if it still holds, else from the top. Raises OSError if the file cannot be read."""
        ...

    def texts(self, file: str, position: int, wanted: Set[str]) -> Mapping[str, str]:
        """By id, the texts of messages from `position` on, including those wanted that are there."""
        ...

    def old_conversations(self) -> Sequence[Conversation]:
        """What the agent keeps beyond its files, for an import. It may overlap them."""
        ...
