"""What a history is made of, whichever agent wrote it."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

EventKind = Literal[
    "tool_error",
    "interruption",
    "rejection",
    "compaction",
    "commit",
    "pull_request",
    "tests_failed",
    "tests_passed",
    "locked_out",
    "waiting",
]
# The position of what is kept beside a conversation, so that no reading of the conversation itself replaces it.
ELSEWHERE = -1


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


class MessageKey(NamedTuple):
    """An id is unique only within its source."""

    source: str
    id: str


@dataclass(frozen=True, slots=True)
class Message:
    """`position` is where in its conversation a reading that finds it can start. `alias` is a second id that copies
    share. `folder` is where it was typed, if the conversation had moved from its own.

    One that is recalled from the ledger has no text, and its time is in the zone in which it was first recorded.
    """

    id: str
    timestamp: datetime
    text: str
    position: int = 0
    alias: str = ""
    folder: str = ""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened around the messages. It never holds text. A wait lasted `seconds`, up to its time."""

    id: str
    timestamp: datetime
    kind: EventKind
    position: int = 0
    seconds: int = 0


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

    def overlaps(self, other: Span) -> bool:
        return self.since <= other.until and other.since <= self.until


@dataclass(frozen=True, slots=True)
class Conversation:
    """`folder` is where it was started. Of several that hold a message, the lowest `precedence` is the original.

    The ledger fills in `source`, and gives messages back in time order.
    """

    id: str
    folder: str
    messages: tuple[Message, ...]
    events: tuple[Event, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    precedence: float = 0
    is_imported: bool = False
    has_own_id: bool = True
    source: str = ""

    def keeping(self, wanted: Callable[[datetime], bool]) -> Conversation:
        """With only what happened at a wanted time."""
        return replace(
            self,
            messages=tuple(message for message in self.messages if wanted(message.timestamp)),
            events=tuple(event for event in self.events if wanted(event.timestamp)),
            skipped=tuple(rows for rows in self.skipped if wanted(rows.timestamp)),
        )

    def before(self, moment: datetime) -> Conversation:
        return self.keeping(lambda at: at < moment)

    def keys(self) -> list[MessageKey]:
        return [MessageKey(self.source, message.id) for message in self.messages]


class Landmark(NamedTuple):
    """A skill that was invoked, by its name; or a summary of all before it, by its id, which a fork may start from.

    It comes `after` so many of the excerpt's messages. A skill that the agent invoked stands before the prompt that
    led it there.
    """

    kind: Literal["skill", "summary"]
    name: str
    at: datetime
    after: int


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A conversation, from where a cursor pointed to its end.

    `replaces_from` is set only when all that was read before is known to be still in place: what the ledger has from
    that position on is then replaced. Otherwise the excerpt is added to it, and nothing goes. `cursor` lets a later
    reading carry on, and holds no text. Messages and landmarks are in the order in which they were written.
    """

    conversation: Conversation
    replaces_from: int | None = None
    cursor: bytes | None = None
    landmarks: Sequence[Landmark] = ()


@dataclass(frozen=True, slots=True)
class Stamp:
    """`signature` changes whenever reading the conversation again could give something new."""

    signature: str
    modified: datetime


@dataclass(frozen=True, slots=True)
class WorkNames:
    """What the work was called. This is text: it is fetched for one report, and never stored.

    `titles` are best first. `commits` holds subjects, by event id.
    """

    titles: Sequence[str] = ()
    branch: str = ""
    commits: Mapping[str, str] = field(default_factory=dict)


class UnknownFormat(OSError):
    def __init__(self) -> None:
        super().__init__("damaged, or in a format that this version does not know")


class Source(ABC):
    """One agent's history in one folder, which is only ever read. A `ref` names a conversation in it.

    `problems` holds a sentence for each part that could not be listed. While there is one, no day counts as seen.
    That there is no history at all is a problem only if one `is_expected`. Whoever reads it sets `has_unread_parts`.
    """

    agent: str

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []
        self.is_expected = self.has_unread_parts = False

    def exists(self) -> bool:
        """Whether the agent has left a history here. No file is opened."""
        return True

    def activity(self) -> Sequence[Span]:
        """When the agent may have been in use, by the names and times of its files. None is opened. Raises OSError."""
        return ()

    @abstractmethod
    def conversations(self) -> Mapping[str, Stamp]: ...

    @abstractmethod
    def read(self, ref: str, cursor: bytes | None) -> Excerpt:
        """From the cursor if it still holds, else from the top. Raises OSError if it cannot be read."""

    def texts(self, ref: str, position: int, wanted: Set[str]) -> Mapping[str, str]:
        """By id, at least those of the wanted messages that are still there. None lies before `position`."""
        return {message.id: message.text for message in self.read(ref, None).conversation.messages}

    def work_names(self, ref: str) -> WorkNames:
        return WorkNames()

    def retention(self) -> timedelta | None:
        """How long the agent keeps a conversation that has not changed. None is for ever."""
        return None

    def logged_conversations(self) -> Sequence[Conversation]:
        """Those in a log of prompts that outlives the conversations. It may overlap them."""
        return ()


def made_up_id(at: datetime, text: str) -> str:
    """An id for something stored without one, the same in every copy. Too little of the text goes in to guess it."""
    hint = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:3]
    return hashlib.sha256(f"{at.isoformat()} {hint}".encode()).hexdigest()[:32]
