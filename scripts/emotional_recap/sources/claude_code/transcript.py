"""Read one transcript, row by row, into typed messages and events."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Set
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from emotional_recap.sources.claude_code import authorship, markup, own_skills
from emotional_recap.sources.claude_code.bookmark import Bookmark
from emotional_recap.sources.claude_code.prompt_log import PromptLog
from emotional_recap.sources.claude_code.prose import made_up_id, prose_in
from emotional_recap.sources.claude_code.queue import Queue
from emotional_recap.sources.claude_code.routine import Output, is_plain_reply, tool_output
from emotional_recap.sources.claude_code.rows import (
    Checksum,
    Lines,
    Row,
    blocks_of,
    moment,
    object_of,
    parsed,
    text_of,
)
from emotional_recap.sources.model import Conversation, Event, EventKind, Excerpt, Message, SetAside, Skipped

_CONVERSATION_ROWS = ("user", "attachment", "system", "queue-operation")
_AFTER_ANY_TIME = 1e12
_EPOCH = datetime.fromtimestamp(0, timezone.utc)
_TOOL_OUTPUT = SetAside.TOOL_OUTPUT  # looking a member up is slow


class Transcript:
    """One file, from a bookmark to its end.

    It turns private at the first row that starts a companion skill, or whose id is in
    `private_elsewhere`: a fork made after a compaction may hold no other sign.
    """

    def __init__(
        self, path: Path, log: PromptLog, start: Bookmark, private_elsewhere: Set[str], checksum: Checksum | None = None
    ) -> None:
        self._path, self._log, self._private_elsewhere = path, log, private_elsewhere
        self._checksum = checksum or Checksum()
        self._lines, self._line = Lines(path, start.position, self._checksum), b""
        self._start, self._bookmark, self._known = start.position, start, start.copy()
        self._queue = Queue()
        self._in_recap = self._awaits_alias = False
        self._turn_start = 0
        self._messages: list[Message] = []
        self._events: list[Event] = []
        self._skipped: dict[tuple[float, SetAside, int], int] = defaultdict(int)
        self._private_ids: set[str] = set()
        self._inherited_ids: set[str] = set()

    def read(self, until_found: Set[str] = frozenset()) -> Excerpt:
        """To the end, or until the messages with these ids have been found."""
        missing = set(until_found)
        with closing(self._lines):
            for line in self._lines:
                if not self._awaits_alias and is_plain_reply(line):
                    continue
                if (output := tool_output(line)) and self._skimmed(output):
                    continue
                found = self._read_line(line)
                if missing and not (missing := missing - {each.id for each in found}):
                    break
        self._bookmark.size, self._bookmark.checksum = self._checksum.size, self._checksum.value()
        self._end_turn(datetime.fromtimestamp(self._known.latest, timezone.utc))
        for at, question in self._log.side_questions.get(self._path.stem, []):
            self._take("", at, question, None, in_file_order=False)
        conversation = Conversation(
            id=self._path.stem,
            folder=self._known.folder or self._path.parent.name,
            messages=tuple(sorted(self._messages, key=lambda message: message.timestamp)),
            events=tuple(self._events),
            skipped=tuple(self._skipped_rows()),
            # The likelier original of a copied row is not a branch, and was the first to fall silent.
            precedence=self._known.latest + _AFTER_ANY_TIME * self._known.is_branch,
        )
        return Excerpt(conversation, self._start, self._bookmark.stored(), self._private_ids, self._inherited_ids)

    def _skimmed(self, row: Output) -> bool:
        """Do the little that `_read` would do. False if the row needs more."""
        known = self._known
        if known.is_headless or known.private_since is not None or row.uuid in self._private_elsewhere:
            return False
        if not known.folder or (row.forked_from and not known.is_branch):
            return False
        if (seconds := (row.timestamp - _EPOCH).total_seconds()) > known.latest:
            known.latest = seconds
        self._skipped[seconds // 60 * 60, _TOOL_OUTPUT, self._bookmark.position] += 1
        if row.message.content[0].is_error:
            self._note(row.uuid, row.timestamp.astimezone(timezone.utc), "tool_error")
        return True

    def _read_line(self, line: bytes) -> list[Message]:
        """Returns the messages that it brought. Damage to a reply, or a repair to anything untyped, costs nothing."""
        (row, was_repaired), before = parsed(line), len(self._messages)
        self._line = line
        if row and "assistant" in (row.get("type"), object_of(row.get("message")).get("role")):
            self._read_reply(row)
        elif row and row.get("type") in _CONVERSATION_ROWS:
            self._read(row)
        found = self._messages[before:]
        if (row is None and not line.isspace() and not is_plain_reply(line)) or (was_repaired and found):
            self._note_damage()
        return found

    def _read(self, row: Row) -> None:
        kind, at, known = row["type"], moment(row.get("timestamp")), self._known
        blocks = blocks_of(object_of(row.get("message")).get("content")) if kind == "user" else []
        reason = authorship.not_typed_because(row)
        if at and reason in (None, SetAside.HEADLESS) and authorship.opens_turn(blocks):
            self._open_turn(at)
        known.folder = known.folder or text_of(row.get("cwd"))
        known.is_branch |= "forkedFrom" in row
        known.latest = max(known.latest, at.timestamp() if at else 0)
        self._watch_own_skills(row, at)
        attachment = object_of(row.get("attachment"))
        if kind == "user" or attachment.get("type") == "queued_command":
            at = moment(row.get("sentAtMs")) or at or moment(attachment.get("timestamp"))
            if at is None:
                self._note_damage()
                self._skip(None, SetAside.UNRECOGNISED)
            elif kind == "user":
                self._read_user(row, at, blocks, reason)
            else:
                self._queue.has_own_rows = True
                reason = reason or authorship.not_typed_because(attachment)
                self._take(text_of(row.get("uuid")), at, attachment.get("prompt"), reason)
        elif kind == "queue-operation" and at:
            self._queue.read(row, at)
            # Before `entrypoint` existed, only a script's first prompt came through the queue.
            known.is_headless |= row.get("operation") == "dequeue" and not known.has_prompt
        elif row.get("subtype") == "compact_boundary" and at and not reason:
            self._note_compaction(row, at)

    def _open_turn(self, at: datetime) -> None:
        self._end_turn(at)
        self._turn_start, self._in_recap = len(self._messages), False
        # A waiting message is text, which a bookmark must not hold.
        if not self._queue.waiting and (position := self._lines.start_of(self._line)):
            self._bookmark = self._known.copy()
            self._bookmark.position = position

    def _end_turn(self, at: datetime) -> None:
        for typed_at, content in self._queue.end_turn(at):
            self._take("", typed_at, content, SetAside.HEADLESS if self._known.is_headless else None, False)

    def _watch_own_skills(self, row: Row, at: datetime | None) -> None:
        row_id = text_of(row.get("uuid"))
        if self._known.private_since is None:
            skills = own_skills.skills_started_by(row)
            self._in_recap |= own_skills.RECAP in skills and row["type"] != "attachment"
            if skills & own_skills.COMPANIONS or row_id in self._private_elsewhere:
                self._known.private_since = at.timestamp() if at else self._known.latest
        if self._known.private_since is not None and row_id:
            self._private_ids.add(row_id)

    def _withdraw_turn(self) -> None:
        """When the agent opens a companion, what was typed to bring that about belongs to it."""
        for message in self._messages[self._turn_start :]:
            self._private_ids.add(message.id)
            self._skip(message.timestamp, SetAside.OWN_SKILL)
            self._known.private_since = min(self._known.private_since or 0, message.timestamp.timestamp())
        del self._messages[self._turn_start :]

    def _read_user(self, row: Row, at: datetime, blocks: list[Row], reason: SetAside | None) -> None:
        row_id = text_of(row.get("uuid"))
        if self._known.is_headless and "entrypoint" not in row and "thinkingMetadata" not in row:
            reason = reason or SetAside.HEADLESS
        if not isinstance(row.get("message"), dict):
            self._note_damage()
        if reason is SetAside.SUMMARY:
            self._note_compaction(row, at)
        if results := [block for block in blocks if block.get("type") == "tool_result"]:
            if reason:
                self._skip(at, reason)
            else:
                self._read_results(row, at, blocks, results)
            return
        if not reason and any(text_of(block.get("text")).startswith(markup.INTERRUPTION) for block in blocks):
            self._note(row_id, at, "interruption")
        self._known.has_prompt |= not reason
        self._take(row_id, at, blocks, reason)
        self._awaits_alias = text_of(row.get("version")).startswith("1.")

    def _read_results(self, row: Row, at: datetime, blocks: list[Row], results: list[Row]) -> None:
        row_id = text_of(row.get("uuid"))
        for number, result in enumerate(results):
            if event := authorship.result_event(row, result):
                self._note(_nth(row_id, number), at, event)
        approval = [block for block in blocks if block.get("type") == "text"]
        notes = [each for each in (authorship.rejection_note(row, results), approval) if each]
        typed = [*notes, *authorship.free_answers(row)]
        # Answers to the recap's own questions are ratings and settings.
        for number, content in enumerate(typed):
            self._take(_nth(row_id, number), at, content, SetAside.OWN_SKILL if self._in_recap else None)
        if not typed:
            self._skip(at, SetAside.TOOL_OUTPUT)

    def _read_reply(self, row: Row) -> None:
        skills = own_skills.skills_called_by(row) if self._known.private_since is None else set()
        self._in_recap |= own_skills.RECAP in skills
        if skills & own_skills.COMPANIONS:
            at = moment(row.get("timestamp"))
            self._known.private_since = at.timestamp() if at else self._known.latest
            self._withdraw_turn()
        # Version 1 gives a copied prompt a new id and time, but the reply keeps its own id.
        if self._awaits_alias and self._messages:
            last = self._messages[-1]
            if row.get("parentUuid") == last.id:
                self._messages[-1] = replace(last, alias=text_of(object_of(row.get("message")).get("id")))

    def _note_compaction(self, row: Row, at: datetime) -> None:
        row_id = text_of(row.get("uuid"))
        if row_id and not self._known.has_prompt:
            self._inherited_ids.add(row_id)
        # A summary follows its boundary, where the client writes one.
        last = self._events[-1] if self._events else None
        if not (
            row["type"] == "user" and last and (last.kind, last.position) == ("compaction", self._bookmark.position)
        ):
            self._note(row_id, at, "compaction")

    def _take(
        self, row_id: str, at: datetime, content: object, reason: SetAside | None, in_file_order: bool = True
    ) -> None:
        since = self._known.private_since
        is_private = since is not None and (in_file_order or at.timestamp() >= since)
        prose = SetAside.OWN_SKILL if is_private else reason or prose_in(content, self._log.with_pastes_marked)
        if isinstance(prose, SetAside):
            self._skip(at, prose)
        else:
            self._messages.append(Message(row_id or made_up_id(at, prose), at, prose, self._bookmark.position))

    def _note(self, row_id: str, at: datetime, kind: EventKind) -> None:
        if self._known.private_since is None:
            self._events.append(Event(row_id or made_up_id(at, kind), at, kind, self._bookmark.position))

    def _note_damage(self) -> None:
        self._skip(None, SetAside.DAMAGED)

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
