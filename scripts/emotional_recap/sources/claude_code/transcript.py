"""Read one transcript, row by row, into typed messages and events."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Set
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from msgspec import json

from emotional_recap.core.bundle import RECAP
from emotional_recap.sources import markup, shell
from emotional_recap.sources.claude_code import authorship, skills, work
from emotional_recap.sources.claude_code.attendance import Attendance
from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.claude_code.prompt_log import PromptLog
from emotional_recap.sources.claude_code.prose import prose_in
from emotional_recap.sources.claude_code.queue import Queue
from emotional_recap.sources.claude_code.routine import Output, is_plain_reply, tool_output
from emotional_recap.sources.json_lines import Checksum, Lines, Row, blocks_of, moment, object_of, parsed, text_of
from emotional_recap.sources.model import (
    ELSEWHERE,
    Conversation,
    Event,
    EventKind,
    Excerpt,
    Landmark,
    Message,
    SetAside,
    Skipped,
    made_up_id,
)
from emotional_recap.sources.resends import is_resend

_CONVERSATION_ROWS = ("user", "attachment", "system", "queue-operation")
_AFTER_ANY_TIME = 1e12
_LONGEST_WAIT_MS = 86_400_000
_EPOCH = datetime.fromtimestamp(0, timezone.utc)
_TOOL_OUTPUT = SetAside.TOOL_OUTPUT  # looking a member up is slow


class Transcript:
    """One file, from a bookmark to its end."""

    def __init__(self, path: Path, log: PromptLog, start: Bookmark, checksum: Checksum | None = None) -> None:
        self._path, self._log, self._checksum = path, log, checksum or Checksum()
        self._lines, self._line = Lines(path, start.position, self._checksum), b""
        self._bookmark, self._known = start.copy(), start.copy()
        self._attendance, self._queue, self._calls = Attendance(self._known), Queue(), work.Calls()
        self._in_recap = self._awaits_alias = self._was_cut_short = self._was_answered = False
        self._turn_start, self._last_prompt = 0, ("", "")  # the prompt's id, and its parent's
        self._messages: list[Message] = []
        self._events: list[Event] = []
        self._skipped: dict[tuple[float, SetAside, int], int] = defaultdict(int)
        self._landmarks: list[Landmark] = []

    @property
    def misjudged(self) -> bool:
        """It set prompts aside, and then met a sign of a person. It must be read again, knowing that."""
        return self._attendance.is_doubtful and self._known.is_attended

    def read(self, until_found: Set[str] = frozenset()) -> Excerpt:
        """To the end, or until the messages with these ids have been found."""
        missing, keep_reply = set(until_found), self._calls.replies.append
        with closing(self._lines):
            for line in self._lines:
                if not self._awaits_alias and is_plain_reply(line):
                    keep_reply(line)
                    self._was_answered = True
                    continue
                if (output := tool_output(line)) and self._skimmed(output):
                    continue
                found = self._read_line(line)
                if self.misjudged or (missing and not (missing := missing - {message.id for message in found})):
                    break
        self._bookmark.size, self._bookmark.checksum = self._checksum.size, self._checksum.value()
        self._end_turn(self._latest())
        for at, question in self._log.side_questions.get(self._path.stem, []):
            if isinstance(prose := prose_in(question, self._log.with_pastes_marked), str):
                self._messages.append(Message(made_up_id(at, prose), at, prose, ELSEWHERE))
        conversation = Conversation(
            id=self._path.stem,
            folder=self._known.folder or self._path.parent.name,
            messages=tuple(self._messages),
            events=tuple(self._events),
            skipped=tuple(self._skipped_rows()),
            # The likelier original of a copied row is not a branch, and was the first to fall silent.
            precedence=self._known.latest + _AFTER_ANY_TIME * self._known.is_branch,
        )
        return Excerpt(conversation, cursor=self._bookmark.stored(), landmarks=self._landmarks)

    def _skimmed(self, row: Output) -> bool:
        """Do the little that `_read` would do. False if the row needs more."""
        known, result = self._known, row.message.content[0]
        if not known.folder or (row.forked_from and not known.is_branch):
            return False
        if shell.may_tell_of_work(bytes(result.content)):
            return False
        if (seconds := (row.timestamp - _EPOCH).total_seconds()) > known.latest:
            known.latest = seconds
        self._skipped[seconds // 60 * 60, _TOOL_OUTPUT, self._bookmark.position] += 1
        if result.is_error:
            self._note(row.uuid, row.timestamp.astimezone(timezone.utc), "tool_error")
        return True

    def _read_line(self, line: bytes) -> list[Message]:
        """Returns the messages that it brought. Damage to a reply, or a repair to anything untyped, costs nothing."""
        (row, was_repaired), last = parsed(line), self._messages[-1:]
        self._line, before = line, len(self._messages)
        if row and "assistant" in (row.get("type"), object_of(row.get("message")).get("role")):
            self._read_reply(row)
        elif row and row.get("type") in _CONVERSATION_ROWS:
            self._read(row)
        elif row and row.get("type") == "pr-link":
            self._read_link(row)
        # A resent message takes the place of the one before it.
        found = self._messages[before:] or [message for message in self._messages[-1:] if [message] != last]
        if (row is None and not line.isspace() and not is_plain_reply(line)) or (was_repaired and found):
            self._skip(None, SetAside.DAMAGED)
        return found

    def _read(self, row: Row) -> None:
        kind, at, known = row["type"], moment(row.get("timestamp")), self._known
        blocks = blocks_of(object_of(row.get("message")).get("content")) if kind == "user" else []
        reason = authorship.not_typed_because(row)
        if at and not reason and authorship.opens_turn(blocks):
            self._open_turn(at)
            self._attendance.judge(row, "\n".join(text_of(block.get("text")) for block in blocks), at)
        known.folder = known.folder or text_of(row.get("cwd"))
        known.is_branch |= "forkedFrom" in row
        known.latest = max(known.latest, at.timestamp() if at else 0)
        started = skills.skills_started_by(row)
        self._in_recap |= RECAP in started and kind != "attachment"
        self._note_skills(started, at or self._latest(), len(self._messages))
        attachment = object_of(row.get("attachment"))
        if kind == "user" or attachment.get("type") == "queued_command":
            at = moment(row.get("sentAtMs")) or at or moment(attachment.get("timestamp"))
            if at is None:
                self._skip(None, SetAside.DAMAGED)
                self._skip(None, SetAside.UNRECOGNISED)
            elif kind == "user":
                self._read_user(row, at, blocks, reason)
            else:
                self._queue.has_own_rows = True
                self._take(row, at, attachment.get("prompt"), reason or authorship.not_typed_because(attachment))
        elif kind == "queue-operation" and at:
            self._queue.read(row, at)
            known.began_in_queue |= row.get("operation") == "dequeue" and not known.has_prompt
        elif at and not reason:
            self._read_notice(row, at)

    def _read_notice(self, row: Row, at: datetime) -> None:
        waited = row.get("durationMs")
        if row.get("subtype") == "compact_boundary":
            self._note_compaction(row, at)
        elif (
            row.get("subtype") == "turn_duration" and isinstance(waited, int | float) and 0 < waited < _LONGEST_WAIT_MS
        ):
            self._note(text_of(row.get("uuid")), at, "waiting", round(waited / 1000))

    def _read_link(self, row: Row) -> None:
        """The row repeats, so its first appearance decides."""
        if (at := moment(row.get("timestamp"))) and (address := text_of(row.get("prUrl"))):
            event = shell.pull_request(address, at, self._bookmark.position)
            if event.id not in self._known.pull_requests and not self._calls.handled_an_existing_request():
                self._add_events([event])
            self._known.pull_requests |= {event.id}

    def _open_turn(self, at: datetime) -> None:
        self._end_turn(at)
        self._turn_start, self._in_recap = len(self._messages), False
        self._calls.replies.clear()
        # A waiting message is text, which a bookmark must not hold; and a doubtful session may be read again whole.
        may_mark = not self._queue.waiting and not self._attendance.is_doubtful
        if may_mark and (position := self._lines.start_of(self._line)):
            self._bookmark = self._known.copy()
            self._bookmark.position = position

    def _end_turn(self, at: datetime) -> None:
        for typed_at, content in self._queue.end_turn(at):
            self._take({}, typed_at, content, None)

    def _note_skills(self, names: Iterable[str], at: datetime, after: int) -> None:
        self._landmarks += [Landmark("skill", name, at, after) for name in sorted(names)]

    def _read_user(self, row: Row, at: datetime, blocks: list[Row], reason: SetAside | None) -> None:
        if not isinstance(row.get("message"), dict):
            self._skip(None, SetAside.DAMAGED)
        if reason is SetAside.SUMMARY:
            self._note_compaction(row, at)
        if results := [block for block in blocks if block.get("type") == "tool_result"]:
            if reason:
                self._skip(at, reason)
            else:
                self._read_results(row, at, blocks, results)
            return
        if not reason and any(text_of(block.get("text")).startswith(markup.INTERRUPTION) for block in blocks):
            self._attendance.note_a_person()
            self._note(text_of(row.get("uuid")), at, "interruption")
            self._was_cut_short = True
        self._known.has_prompt |= not reason
        if self._take(row, at, blocks, reason):
            self._drop_if_resent(text_of(row.get("parentUuid")))
        self._awaits_alias = text_of(row.get("version")).startswith("1.")

    def _drop_if_resent(self, parent: str) -> None:
        """The prompt before the latest, if it was taken back or never answered, and then sent again."""
        last_id, last_parent = self._last_prompt
        was_taken_back = (parent and parent == last_parent) or (self._was_cut_short and not self._was_answered)
        self._last_prompt, self._was_cut_short, self._was_answered = (self._messages[-1].id, parent), False, False
        earlier = self._messages[-2] if was_taken_back and len(self._messages) > 1 else None
        if earlier and earlier.id == last_id and is_resend(earlier.text, self._messages[-1].text):
            del self._messages[-2]
            last = len(self._messages) - 1
            self._landmarks = [mark._replace(after=min(mark.after, last)) for mark in self._landmarks]
            self._turn_start = min(self._turn_start, last)
            self._skipped[earlier.timestamp.timestamp() // 60 * 60, SetAside.COPY, earlier.position] += 1

    def _read_results(self, row: Row, at: datetime, blocks: list[Row], results: list[Row]) -> None:
        row_id = text_of(row.get("uuid"))
        for number, result in enumerate(results):
            if event := authorship.result_event(row, result):
                self._note(_nth(row_id, number), at, event)
            if shell.may_tell_of_work(_as_json(content := result.get("content"))):
                call, position = text_of(result.get("tool_use_id")), self._bookmark.position
                self._add_events(self._calls.events(call, content, _nth(row_id, number), at, position))
        approval = [block for block in blocks if block.get("type") == "text"]
        answers = authorship.free_answers(row)
        typed = [content for content in (authorship.rejection_note(row, results), approval, *answers) if content]
        if object_of(row.get("toolUseResult")).get("answers"):
            self._attendance.note_a_person()
        # Answers to the recap's own questions are ratings and settings.
        for number, content in enumerate(typed):
            self._take(row, at, content, SetAside.OWN_SKILL if self._in_recap else None, number)
        if not typed:
            self._skip(at, SetAside.TOOL_OUTPUT)

    def _read_reply(self, row: Row) -> None:
        at, called = moment(row.get("timestamp")) or self._latest(), skills.skills_called_by(row)
        self._calls.replies.append(self._line)
        self._in_recap |= RECAP in called
        self._note_skills(called, at, self._turn_start)
        if row.get("isApiErrorMessage") is True:
            self._note(text_of(row.get("uuid")), at, "locked_out")
            self._was_cut_short = True
        else:
            self._was_answered = True
        # Version 1 gives a copied prompt a new id and time, but the reply keeps its own id.
        if self._awaits_alias and self._messages:
            last = self._messages[-1]
            if row.get("parentUuid") == last.id:
                self._messages[-1] = replace(last, alias=text_of(object_of(row.get("message")).get("id")))

    def _note_compaction(self, row: Row, at: datetime) -> None:
        if row_id := text_of(row.get("uuid")):
            self._landmarks.append(Landmark("summary", row_id, at, len(self._messages)))
        # A summary follows its boundary, where the client writes one.
        last = self._events[-1] if self._events else None
        if not (
            row["type"] == "user" and last and (last.kind, last.position) == ("compaction", self._bookmark.position)
        ):
            self._note(row_id, at, "compaction")

    def _take(self, row: Row, at: datetime, content: object, reason: SetAside | None, number: int = 0) -> bool:
        """Whether the content held a typed message."""
        prose = reason or prose_in(content, self._log.with_pastes_marked)
        if not isinstance(prose, SetAside) and self._attendance.turn_is_scripted:
            prose = SetAside.HEADLESS
        elif not isinstance(prose, SetAside) and markup.is_button(prose) and self._attendance.came_through_sdk(row):
            prose = SetAside.COMMAND
        if isinstance(prose, SetAside):
            self._skip(at, prose)
            return False
        message_id = _nth(text_of(row.get("uuid")), number) or made_up_id(at, prose)
        folder = text_of(row.get("cwd"))
        moved_to = folder if folder != self._known.folder else ""
        self._messages.append(Message(message_id, at, prose, self._bookmark.position, folder=moved_to))
        return True

    def _note(self, row_id: str, at: datetime, kind: EventKind, seconds: int = 0) -> None:
        self._add_events([Event(row_id or made_up_id(at, kind), at, kind, self._bookmark.position, seconds)])

    def _add_events(self, events: Iterable[Event]) -> None:
        if not self._attendance.turn_is_scripted:
            self._events += events

    def _latest(self) -> datetime:
        return datetime.fromtimestamp(self._known.latest, timezone.utc)

    def _skip(self, at: datetime | None, reason: SetAside) -> None:
        """A row with no time takes that of the row before it."""
        seconds = at.timestamp() if at else self._known.latest
        self._skipped[seconds // 60 * 60, reason, self._bookmark.position] += 1

    def _skipped_rows(self) -> list[Skipped]:
        undated = self._known.latest or self._path.stat().st_mtime
        return [
            Skipped(datetime.fromtimestamp(minute or undated, timezone.utc), reason, count, position)
            for (minute, reason, position), count in self._skipped.items()
        ]


def _nth(row_id: str, number: int) -> str:
    return f"{row_id}#{number + 1}" if row_id and number else row_id


def _as_json(content: object) -> bytes:
    try:
        return json.encode(content)
    except (UnicodeError, RecursionError):
        return b""
