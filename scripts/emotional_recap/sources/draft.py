"""Gather one conversation, as an agent's reader meets its parts in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

from xxhash import xxh3_64_hexdigest

from emotional_recap.sources import prompts, shell
from emotional_recap.sources.markup import bare_name
from emotional_recap.sources.model import (
    Conversation,
    Event,
    EventKind,
    Excerpt,
    Landmark,
    Message,
    SetAside,
    Skipped,
    UnknownFormat,
    WorkNames,
    made_up_id,
)
from emotional_recap.sources.resends import is_resend
from emotional_recap.sources.shell import may_tell_of_work

_LONGEST_WAIT = timedelta(days=1)
# Some clients record a refusal as an interruption too.
_SAME_KEYPRESS = timedelta(seconds=2)


class Draft:
    """While `passing_over` is set, prompts are set aside for that reason and events are dropped.

    Ids are made from times, which outlast a fork or a change of format where the agents' own ids do not.
    """

    def __init__(self, conversation_id: str, folder: str = "") -> None:
        self.id, self.folder, self.working_folder = conversation_id, folder, ""
        self.began: datetime | None = None
        self.passing_over: SetAside | None = None
        self.titles: list[str] = []
        self.branch = ""
        self.landmarks: list[Landmark] = []
        self.prompt_ids: list[str] = []
        self._messages: list[Message] = []
        self._events: list[Event] = []
        self._commits: dict[str, str] = {}
        self._skipped: Counter[tuple[float, SetAside]] = Counter()
        self._turn_began: datetime | None = None
        self._messages_before_turn = self._events_before_turn = 0
        self._was_answered = self._was_cut_short = self._was_rewound = False

    def prompt(self, at: datetime, text: str, own_id: str = "", opens_turn: bool = True) -> None:
        message_id = own_id or made_up_id(at, text)
        prose = self.passing_over or prompts.prose_of(text)
        if isinstance(prose, SetAside):
            self.skip(at, prose)
        else:
            self._drop_if_resent(prose)
        if opens_turn:
            self._open_turn(at)
        self.skills(prompts.skills_named_in(text), at)
        self.prompt_ids.append(message_id)
        if not isinstance(prose, SetAside):
            moved_to = self.working_folder if self.working_folder != self.folder else ""
            self._messages.append(Message(message_id, at, prose, folder=moved_to))

    def untyped_prompt(self, at: datetime, reason: SetAside) -> None:
        self._open_turn(at)
        self.prompt_ids.append(made_up_id(at, reason.value))
        self.skip(at, self.passing_over or reason)

    def command(self, at: datetime) -> None:
        """One that the client carried out itself, so it opens no turn."""
        self.skip(at, self.passing_over or SetAside.COMMAND)

    def skills(self, names: Iterable[str], at: datetime) -> None:
        """Invoked by the prompt that comes next, or before the conversation began."""
        self.landmarks += [Landmark("skill", bare_name(name), at, len(self._messages)) for name in sorted(names)]

    def tool_call(self, at: datetime, arguments: str = "", skill: str = "") -> None:
        """A skill that the agent opened stands before the prompt that led it there."""
        names = prompts.companions_opened_by(arguments) | ({bare_name(skill)} if skill else set())
        self.landmarks += [Landmark("skill", name, at, self._messages_before_turn) for name in sorted(names)]
        self._was_answered = True

    def tool_result(
        self, at: datetime, call_id: str, failed: bool, command: str | None = None, output: str = ""
    ) -> None:
        """`command` is given for a shell."""
        if self.passing_over:
            return
        self.skip(at, SetAside.TOOL_OUTPUT)
        self._was_answered = True
        if failed:
            self.event(at, "tool_error", call_id)
        if command is not None and may_tell_of_work(output.encode("utf-8", "replace")):
            self._events += shell.events_of(command, output, _event_id(at, call_id), at)
            self._commits |= shell.commit_subjects(output)

    def event(self, at: datetime, kind: EventKind, call_id: str = "", seconds: int = 0) -> None:
        last = self._events[-1] if self._events else None
        is_echo = kind == "interruption" and last and last.kind == "rejection" and at - last.timestamp < _SAME_KEYPRESS
        self._was_cut_short |= kind in ("interruption", "locked_out")
        if not self.passing_over and not is_echo:
            self._events.append(Event(_event_id(at, f"{kind} {call_id}"), at, kind, seconds=seconds))

    def answered(self) -> None:
        self._was_answered = True

    def finished(self, at: datetime) -> None:
        """The agent has handed the turn back."""
        if self._turn_began and timedelta() < (waited := at - self._turn_began) < _LONGEST_WAIT:
            self.event(at, "waiting", seconds=round(waited.total_seconds()))
        self._turn_began, self._was_answered = None, True

    def rewound(self) -> None:
        self._was_rewound = True

    def set_turn_aside(self, reason: SetAside) -> None:
        for message in self._messages[self._messages_before_turn :]:
            self.skip(message.timestamp, reason)
        del self._events[self._events_before_turn :]
        self._keep_messages(self._messages_before_turn)

    def skip(self, at: datetime, reason: SetAside) -> None:
        self._skipped[at.timestamp() // 60 * 60, reason] += 1

    def names(self) -> WorkNames:
        return WorkNames([title for title in self.titles if title], self.branch, self._commits)

    def excerpt(self, cursor: bytes | None) -> Excerpt:
        """The cursor only tells whether the prompts that were read last time are all still there."""
        if not self.prompt_ids and any(reason is SetAside.UNRECOGNISED for _, reason in self._skipped):
            raise UnknownFormat
        read_before = (cursor or b"").partition(b" ")[0]
        has_only_grown = read_before.isdigit() and cursor == self._cursor(int(read_before))
        conversation = Conversation(
            id=self.id,
            folder=self.folder,
            # With no folder, an exclusion could not be honoured.
            messages=tuple(self._messages) if self.folder else (),
            events=tuple(self._events) if self.folder else (),
            skipped=tuple(
                Skipped(datetime.fromtimestamp(minute, timezone.utc), reason, count)
                for (minute, reason), count in self._skipped.items()
            ),
            precedence=self.began.timestamp() if self.began else 0,
        )
        return Excerpt(conversation, 0 if has_only_grown else None, self._cursor(len(self.prompt_ids)), self.landmarks)

    def _cursor(self, count: int) -> bytes:
        return f"{count} {xxh3_64_hexdigest(' '.join(self.prompt_ids[:count]).encode('utf-8', 'replace'))}".encode()

    def _open_turn(self, at: datetime) -> None:
        self._turn_began, self._messages_before_turn, self._events_before_turn = (
            at,
            len(self._messages),
            len(self._events),
        )
        self._was_answered = self._was_cut_short = self._was_rewound = False

    def _drop_if_resent(self, prose: str) -> None:
        was_taken_back = self._was_rewound or (self._was_cut_short and not self._was_answered)
        is_of_this_turn = len(self._messages) > self._messages_before_turn
        if was_taken_back and is_of_this_turn and is_resend(self._messages[-1].text, prose):
            self.skip(self._messages[-1].timestamp, SetAside.COPY)
            self._keep_messages(len(self._messages) - 1)

    def _keep_messages(self, count: int) -> None:
        del self._messages[count:]
        self.landmarks = [mark._replace(after=min(mark.after, count)) for mark in self.landmarks]


def _event_id(at: datetime, detail: str) -> str:
    """Some providers number their calls from one in every conversation."""
    return xxh3_64_hexdigest(f"{at.timestamp()} {detail}".encode("utf-8", "replace"))
