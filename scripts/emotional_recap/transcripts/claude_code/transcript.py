"""Read one transcript, row by row, into typed messages and events."""

from __future__ import annotations

import hashlib
from collections import Counter, deque
from collections.abc import Set
from datetime import datetime, timezone
from pathlib import Path

from emotional_recap.transcripts.claude_code import authorship, markup, own_skills
from emotional_recap.transcripts.claude_code.prompt_log import PromptLog
from emotional_recap.transcripts.claude_code.rows import Row, RowStream, blocks_of, moment, object_of, text_of
from emotional_recap.transcripts.model import Event, EventKind, Message, SetAside, Span
from emotional_recap.transcripts.pastes import without_pastes

_EPOCH = datetime.fromtimestamp(0, timezone.utc)
_CONVERSATION_ROWS = ("user", "assistant", "attachment", "system", "queue-operation")


class Transcript:
    """One file's contents within a span.

    It turns private at the first row that starts a companion skill, or whose id is in
    `private_elsewhere`: a fork made after a compaction may hold no other sign.
    """

    def __init__(self, path: Path, span: Span, log: PromptLog, private_elsewhere: Set[str] = frozenset()) -> None:
        self.path, self._span, self._log, self._private_elsewhere = path, span, log, private_elsewhere
        self.folder = ""
        self.messages: list[Message] = []
        self.events: list[Event] = []
        self.set_aside: Counter[SetAside] = Counter()
        self.private_ids: set[str] = set()
        self.compaction_ids: set[str] = set()
        self.reply_ids: dict[str, str] = {}
        self.is_branch = self.opens_with_compaction = self.starts_before_span = False
        self.latest = _EPOCH
        self.damaged_lines = 0

        self._private_since: datetime | None = None
        self._in_recap = self._has_prompt = self._has_queued_rows = self._headless = False
        self._turn_start = 0
        self._queue: deque[tuple[datetime, object]] = deque()
        self._absorbed: list[tuple[datetime, object]] = []

        rows = RowStream(path)
        for row in rows:
            if row.get("type") in _CONVERSATION_ROWS:
                self._read(row)
        self.damaged_lines += rows.damaged
        self._add_messages_without_rows()
        self.messages.sort(key=lambda message: message.timestamp)

    def _read(self, row: Row) -> None:
        kind, at = row["type"], moment(row.get("timestamp"))
        self.folder = self.folder or text_of(row.get("cwd"))
        self.is_branch |= "forkedFrom" in row
        if at:
            self.latest = max(self.latest, at)
            self.starts_before_span |= at < self._span.since
        self._watch_own_skills(row)
        attachment = object_of(row.get("attachment"))
        if kind == "user" or attachment.get("type") == "queued_command":
            at = moment(row.get("sentAtMs")) or at or moment(attachment.get("timestamp"))
            if at is None:
                self.damaged_lines += 1
                self.set_aside[SetAside.UNRECOGNISED] += 1
            elif kind == "user":
                self._read_user(row, at)
            else:
                self._has_queued_rows = True
                reason = authorship.not_typed_because(row) or authorship.not_typed_because(attachment)
                self._take(text_of(row.get("uuid")), at, attachment.get("prompt"), reason)
        elif kind == "queue-operation" and at:
            self._read_queue(row, at)
        elif kind == "assistant":
            self._note_reply(row)
        elif row.get("subtype") == "compact_boundary" and at and not authorship.not_typed_because(row):
            self._note_compaction(row, at)

    def _watch_own_skills(self, row: Row) -> None:
        row_id = text_of(row.get("uuid"))
        if self._private_since is None:
            skills = own_skills.skills_started_by(row)
            self._in_recap |= own_skills.RECAP in skills and row["type"] != "attachment"
            if skills & own_skills.COMPANIONS or row_id in self._private_elsewhere:
                if row["type"] == "assistant":
                    self._withdraw_turn()
                self._private_since = moment(row.get("timestamp")) or self.latest
        if self._private_since and row_id:
            self.private_ids.add(row_id)

    def _withdraw_turn(self) -> None:
        """When the agent opens a companion, what was typed to bring that about belongs to it."""
        withdrawn = self.messages[self._turn_start :]
        self.private_ids.update(message.id for message in withdrawn)
        self.set_aside[SetAside.OWN_SKILL] += len(withdrawn)
        del self.messages[self._turn_start :]

    def _read_user(self, row: Row, at: datetime) -> None:
        row_id = text_of(row.get("uuid"))
        blocks = blocks_of(object_of(row.get("message")).get("content"))
        results = [block for block in blocks if block.get("type") == "tool_result"]
        reason = authorship.not_typed_because(row)
        if self._headless and "entrypoint" not in row and "thinkingMetadata" not in row:
            reason = reason or SetAside.HEADLESS
        self.damaged_lines += not isinstance(row.get("message"), dict)
        if reason is SetAside.SUMMARY:
            self._note_compaction(row, at)
        if results:
            self._read_results(row, at, blocks, results, reason)
            return
        if not reason and any(text_of(block.get("text")).startswith(markup.INTERRUPTION) for block in blocks):
            self._note(row_id, at, "interruption")
        elif not reason:
            self._has_prompt, self._turn_start = True, len(self.messages)
            self._in_recap = own_skills.RECAP in own_skills.skills_started_by(row)
        self._take(row_id, at, blocks, reason)

    def _read_results(
        self, row: Row, at: datetime, blocks: list[Row], results: list[Row], reason: SetAside | None
    ) -> None:
        row_id = text_of(row.get("uuid"))
        if reason:
            self._set_aside(at, reason)
            return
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
            self._set_aside(at, SetAside.TOOL_OUTPUT)

    def _read_queue(self, row: Row, at: datetime) -> None:
        operation = row.get("operation")
        if operation == "enqueue":
            self._queue.append((at, row.get("content")))
        elif operation == "popAll":  # taken back into the input box
            self._queue.clear()
        elif operation == "dequeue" and self._queue:
            self._queue.popleft()
            # Before `entrypoint` existed, only a script's first prompt came through the queue.
            self._headless |= not self._has_prompt
        elif operation == "remove" and self._queue:
            entry = next((each for each in self._queue if each[1] == row.get("content")), self._queue[0])
            self._queue.remove(entry)
            # Clients that give a reason also write the message as an attachment.
            if "reason" not in row:
                self._absorbed.append(entry)

    def _add_messages_without_rows(self) -> None:
        private_since, self._private_since = self._private_since, None
        absorbed = [] if self._has_queued_rows or self._headless else self._absorbed
        for at, content in [*absorbed, *self._log.side_questions.get(self.path.stem, [])]:
            self._take("", at, content, SetAside.OWN_SKILL if private_since and at >= private_since else None)

    def _note_reply(self, row: Row) -> None:
        # Version 1 gives a copied prompt a new id and time, but the reply keeps its own id.
        if text_of(row.get("version")).startswith("1.") and self.messages:
            reply = text_of(object_of(row.get("message")).get("id"))
            if reply and row.get("parentUuid") == self.messages[-1].id:
                self.reply_ids[self.messages[-1].id] = reply

    def _note_compaction(self, row: Row, at: datetime) -> None:
        row_id = text_of(row.get("uuid"))
        self.opens_with_compaction |= not self._has_prompt
        # A summary follows its boundary, where the client writes one.
        if not (self.events and self.events[-1].kind == "compaction" and row["type"] == "user"):
            self._note(row_id, at, "compaction")
        self.compaction_ids.add(row_id)

    def _take(self, row_id: str, at: datetime, content: object, reason: SetAside | None) -> None:
        if at not in self._span:
            return
        prose = SetAside.OWN_SKILL if self._private_since else reason or self._prose(blocks_of(content))
        if isinstance(prose, SetAside):
            self.set_aside[prose] += 1
        else:
            self.messages.append(Message(row_id or _made_up_id(at, prose), at, prose))

    def _prose(self, blocks: list[Row]) -> str | SetAside:
        texts = [
            block["text"] for block in blocks if block.get("type") == "text" and isinstance(block.get("text"), str)
        ]
        if not texts:
            attached = any(block.get("type") in ("image", "document") for block in blocks)
            return SetAside.PASTE if attached else SetAside.UNRECOGNISED
        reasons = [markup.machine_reason(text) for text in texts]
        if all(reasons):
            return reasons[0] or SetAside.AUTOMATIC
        sent = "\n".join(text for text, reason in zip(texts, reasons, strict=True) if not reason)
        text = markup.without_insertions(self._log.with_pastes_marked(sent))
        if command := markup.command_in(text):
            name, arguments = command
            if name == own_skills.RECAP or name in own_skills.COMPANIONS:
                return SetAside.OWN_SKILL
            prose = without_pastes(markup.without_insertions(self._log.with_pastes_marked(arguments)))
            if text.startswith("<"):
                return prose if markup.takes_prose(name, prose) else SetAside.COMMAND
            # Untagged and followed by words, it is more likely a route: "/login returns a blank page".
            if not markup.reads_as_words(prose):
                return SetAside.COMMAND
        inserted = not text and sent.lstrip().startswith("<") and "<pasted_content" not in sent
        return (
            markup.machine_reason(text) or without_pastes(text) or (SetAside.AUTOMATIC if inserted else SetAside.PASTE)
        )

    def _note(self, row_id: str, at: datetime, kind: EventKind) -> None:
        if at in self._span and not self._private_since:
            self.events.append(Event(row_id or _made_up_id(at, kind), at, kind))

    def _set_aside(self, at: datetime, reason: SetAside) -> None:
        if at in self._span:
            self.set_aside[reason] += 1


def _nth(row_id: str, number: int) -> str:
    return f"{row_id}#{number + 1}" if row_id and number else row_id


def _made_up_id(at: datetime, text: str) -> str:
    """An id for something stored without one, the same in every copy."""
    return hashlib.sha256(f"{at.isoformat()} {text}".encode("utf-8", "replace")).hexdigest()[:32]
