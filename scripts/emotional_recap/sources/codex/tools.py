"""What came of Codex's tool calls. Today's rollouts say so in items, and older ones only in the text of an output."""

from __future__ import annotations

import re
from datetime import datetime

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.json_lines import Row, blocks_of, object_of, parsed, text_of

_SHELLS = ("shell", "shell_command", "exec_command", "write_stdin")
_EXIT_CODE = re.compile(r"^(?:Exit code:|Process exited with code) (-?\d{1,10})$", re.MULTILINE)
_REJECTED = ("exec command rejected by user", "patch rejected by user")
_FAILED_PATCH = "apply_patch verification failed"
_HEAD = 300


class Tools:
    """Once a file `has_items`, the calls and outputs beside them only repeat them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._commands: dict[str, str] = {}
        self.has_items = False

    def read_item(self, item: Row, at: datetime) -> None:
        call_id, is_shell = text_of(item.get("id")), item.get("type") == "CommandExecution"
        command = _command(item.get("command")) if is_shell else None
        if item.get("source") == "user_shell":
            self._draft.command(at)
            return
        self.has_items |= is_shell
        self._commands.pop(call_id, None)
        self._draft.tool_call(at, command or "")
        if item.get("status") == "declined":
            self._draft.event(at, "rejection", call_id)
        elif self.has_items or item.get("type") == "FileChange":
            output = text_of(item.get("aggregated_output"))
            self._draft.tool_result(at, call_id, item.get("status") == "failed", command, output)

    def read_call(self, call: Row, at: datetime) -> None:
        arguments = text_of(call.get("arguments")) or text_of(call.get("input"))
        self._draft.tool_call(at, arguments)
        if call.get("name") in _SHELLS and not self.has_items:
            given = parsed(arguments.encode("utf-8", "replace"))[0] or {}
            self._commands[text_of(call.get("call_id"))] = _command(given.get("command") or given.get("cmd"))

    def read_output(self, result: Row, at: datetime) -> None:
        call_id = text_of(result.get("call_id"))
        output = "\n".join(text_of(block.get("text")) for block in blocks_of(result.get("output")))
        if _FAILED_PATCH in output[:_HEAD]:
            self._draft.tool_result(at, call_id, failed=True)
        elif self.has_items:
            return
        elif output.startswith(_REJECTED):
            self._draft.event(at, "rejection", call_id)
        elif (command := self._commands.pop(call_id, None)) is not None:
            exit_code, output = _exit_code_and_text(output)
            self._draft.tool_result(at, call_id, bool(exit_code), command, output)


def _command(given: object) -> str:
    """It is a string, or a program's arguments, as in ["bash", "-lc", "git commit"]."""
    words = list(map(text_of, given)) if isinstance(given, list) else [text_of(given)]
    return words[2] if len(words) == 3 and words[1].startswith("-") and "c" in words[1].lower() else " ".join(words)


def _exit_code_and_text(output: str) -> tuple[object, str]:
    if output.startswith('{"output"') and (wrapped := parsed(output.encode("utf-8", "replace"))[0]):
        return object_of(wrapped.get("metadata")).get("exit_code"), text_of(wrapped.get("output"))
    stated = _EXIT_CODE.search(output, 0, _HEAD)
    return stated and int(stated[1]), output
