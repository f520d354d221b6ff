"""What one of Gemini CLI's chats says happened. Its prompts serve only to tell which chat a logged prompt went to.

Rewinds and patches are not applied, since they erase what really took place.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.json_lines import (
    Row,
    blocks_of,
    document_in,
    moment,
    object_of,
    objects_of,
    rows_in,
    text_of,
)
from emotional_recap.sources.model import UnknownFormat
from emotional_recap.sources.prompts import companions_opened_by

_MACHINE = ("<session_context>", "<hook_context>", "Please continue.", "System: ")
_SNAPSHOT = "<state_snapshot>"
_SHELL_MODE = re.compile(r"I ran the following shell command:\n```sh\n(.*?)\n```", re.DOTALL)
_EXIT_CODE = re.compile(r"^Exit Code: -?[1-9]", re.MULTILINE)
_OUTPUT_LABEL = re.compile(r"^Output: ", re.MULTILINE)
_CLOSING = 400


@dataclass(frozen=True, slots=True)
class Step:
    """A tool call, or a row that is not a prompt."""

    at: datetime
    kind: str
    row: Row


class Chat:
    def __init__(self, path: Path) -> None:
        self.title = ""
        self.prompts: list[tuple[datetime, str]] = []
        self.shell_lines: set[str] = set()
        self._steps: dict[str, Step] = {}  # a reply is written again as its tools run, and the last one counts
        self._compacted: datetime | None = None
        is_known = not path.stat().st_size
        for row in _rows(path):
            is_known |= "sessionId" in row
            changes = object_of(row.get("$set")) or row
            self.title = text_of(changes.get("summary")) or self.title
            for message in objects_of(changes.get("messages")) or [row]:
                if at := moment(message.get("timestamp")):
                    self._read(message, at)
        if not is_known and not self.prompts:
            raise UnknownFormat
        self.prompts.sort()
        self.steps = sorted(self._steps.values(), key=lambda step: step.at)

    def skills_before(self, at: datetime) -> set[str]:
        calls = [step.row for step in self.steps if step.kind == "call" and step.at < at]
        return {name for call in calls for name in (_skill(call), *companions_opened_by(_arguments(call))) if name}

    def _read(self, message: Row, at: datetime) -> None:
        kind, row_id = text_of(message.get("type")), text_of(message.get("id"))
        text = _text(message.get("displayContent") or message.get("content"))
        if at == self._compacted:  # the latest turns are written again, with the summary's time
            return
        if kind == "user" and text.startswith(_SNAPSHOT):
            self._compacted, self._steps[row_id] = at, Step(at, "compaction", {})
        elif kind == "user" and (shell_mode := _SHELL_MODE.match(text)):
            self.shell_lines.add(shell_mode[1].strip())
        elif kind == "user" and text and not text.startswith(_MACHINE):
            self.prompts.append((at, text.strip()))
        elif calls := objects_of(message.get("toolCalls")):
            self._steps.pop(row_id, None)
            for number, call in enumerate(calls):
                needed = {key: call.get(key) for key in ("id", "name", "args", "status")} | _outcome(call)
                self._steps[f"{row_id} {number}"] = Step(moment(call.get("timestamp")) or at, "call", needed)
        elif kind == "error" and text.startswith("[API Error"):
            self._steps[row_id] = Step(at, "outage", {})
        elif kind == "info" and text == "Request cancelled.":
            self._steps[row_id] = Step(at, "interruption", {})
        elif kind == "gemini" and text and not text.startswith("[The previous response was interrupted"):
            self._steps[row_id] = Step(at, "answer", {})


def replay(step: Step, draft: Draft) -> None:
    at, call = step.at, step.row
    if step.kind == "call":
        draft.tool_call(at, _arguments(call), _skill(call))
        if "User denied" in call["error"]:
            draft.event(at, "rejection", text_of(call["id"]))
        elif call["status"] in ("success", "error"):
            is_shell, output = call["name"] == "run_shell_command", call["output"]
            command = text_of(object_of(call["args"]).get("command")) if is_shell else None
            failed = call["status"] == "error" or bool(_EXIT_CODE.search(output[-_CLOSING:]))
            draft.tool_result(at, text_of(call["id"]), failed, command, output)
    elif step.kind == "answer":
        draft.finished(at)
    elif step.kind == "outage":
        draft.event(at, "locked_out")
    else:
        draft.event(at, "compaction" if step.kind == "compaction" else "interruption")


def _rows(path: Path) -> Iterator[Row]:
    if path.suffix == ".jsonl":
        yield from rows_in(path)
    else:
        yield object_of(document_in(path))


def _text(content: object) -> str:
    """The first part. Those after it hold the files that were mentioned."""
    return next((text for block in blocks_of(content) if (text := text_of(block.get("text")))), "")


def _outcome(call: Row) -> Row:
    results = objects_of(call.get("result"))
    response = object_of(object_of(results[0].get("functionResponse")).get("response")) if results else {}
    output = text_of(response.get("output")) if call.get("name") == "run_shell_command" else ""
    return {"output": _OUTPUT_LABEL.sub("", output, count=1), "error": text_of(response.get("error"))[:_CLOSING]}


def _arguments(call: Row) -> str:
    given = object_of(call["args"])
    return "\n".join(text_of(given.get(key)) for key in ("command", "file_path", "absolute_path"))


def _skill(call: Row) -> str:
    return text_of(object_of(call["args"]).get("name")) if call["name"] == "activate_skill" else ""
