"""Read one of Copilot CLI's files of events into a Draft."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from pathlib import Path

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.json_lines import Row, is_being_written, lines_in, moment, object_of, parsed, text_of
from emotional_recap.sources.model import SetAside, UnknownFormat

_ROUTINE = re.compile(rb'\{"type":"(?:model\.|system\.message|session\.usage_record|assistant\.(?:turn_|reasoning))')
_PASTE = re.compile(r"<pasted_content [^<>\n]{0,1000}/>")
_SHELLS = ("bash", "powershell", "read_bash", "read_powershell")
# Nothing marks `copilot -p`. But its one prompt comes as the client starts, and the client stops as the answer ends.
_QUICK_START, _QUICK_STOP = timedelta(seconds=5), timedelta(seconds=1)


class Events:
    """A run lasts from the client's start, or a resume, to its shutdown."""

    def __init__(self, conversation_id: str, reads_scripts: bool) -> None:
        self._draft, self._reads_scripts = Draft(conversation_id), reads_scripts
        self._commands: dict[str, str] = {}
        self._run_began: datetime | None = None
        self._prompted: list[datetime] = []
        self._answered: datetime | None = None
        self.first_prompt = ""

    def read(self, path: Path) -> Draft:
        latest, has_rows = None, False
        for line in lines_in(path):
            if _ROUTINE.match(line) or line.isspace():
                continue
            has_rows |= not is_being_written(line)
            if (row := parsed(line)[0]) and (at := moment(row.get("timestamp"))):
                latest = at
                self._read(row, at)
            elif latest and not is_being_written(line):
                self._draft.skip(latest, SetAside.DAMAGED)
        if has_rows and not self._draft.began:
            raise UnknownFormat
        return self._draft

    def _read(self, row: Row, at: datetime) -> None:
        kind, data, draft = row.get("type"), object_of(row.get("data")), self._draft
        if kind == "tool.execution_start":
            self._read_call(data, at)
        elif kind in ("skill.invoked", "skill.invoked_ref") and data.get("trigger") == "user-invoked":
            draft.skills([text_of(data.get("name"))], at)
        elif kind in ("skill.invoked", "skill.invoked_ref"):
            draft.tool_call(at, skill=text_of(data.get("name")))
        elif row.get("agentId"):
            if kind == "user.message":
                draft.skip(at, SetAside.SUBAGENT)
        elif kind == "user.message":
            self._read_prompt(data, text_of(row.get("id")), at)
        elif kind == "tool.execution_complete":
            self._read_result(data, at)
        elif kind == "permission.completed":
            self._read_permission(object_of(data.get("result")), text_of(row.get("id")), at)
        elif kind == "assistant.message" and not data.get("toolRequests"):
            self._answered = at
            draft.finished(at)
        elif kind == "abort":
            draft.event(at, "interruption")
        else:
            self._read_session(text_of(kind), data, at)

    def _read_session(self, kind: str, data: Row, at: datetime) -> None:
        draft = self._draft
        if kind in ("session.start", "session.resume", "session.context_changed"):
            context = object_of(data.get("context")) or data
            draft.working_folder = text_of(context.get("cwd")) or draft.working_folder
            draft.folder, draft.began = draft.folder or draft.working_folder, draft.began or at
            draft.branch = text_of(context.get("branch")) or draft.branch
        if kind in ("session.start", "session.resume"):
            self._run_began, self._prompted, self._answered = at, [], None
        elif kind == "session.error":
            self._answered = at
            draft.event(at, "locked_out")
        elif kind == "session.compaction_complete" and data.get("success") is not False:
            draft.event(at, "compaction")
        elif kind == "session.shutdown" and self._was_scripted(at) and not self._reads_scripts:
            draft.set_turn_aside(SetAside.HEADLESS)

    def _was_scripted(self, stopped: datetime) -> bool:
        if len(self._prompted) != 1 or not self._run_began or not self._answered:
            return False
        return (
            timedelta() <= self._prompted[0] - self._run_began < _QUICK_START and stopped - self._answered < _QUICK_STOP
        )

    def _read_prompt(self, data: Row, row_id: str, at: datetime) -> None:
        if data.get("source") not in (None, "user") or data.get("isAutopilotContinuation"):
            self._draft.skip(at, SetAside.AUTOMATIC)
        elif isinstance(text := data.get("content"), str):
            self._prompted.append(at)
            self.first_prompt = self.first_prompt or text
            self._draft.prompt(at, _PASTE.sub("", text), row_id, opens_turn=data.get("delivery") != "steering")
        else:
            self._draft.skip(at, SetAside.UNRECOGNISED)

    def _read_permission(self, result: Row, row_id: str, at: datetime) -> None:
        if result.get("kind") == "denied-interactively-by-user":
            self._run_began = None  # a person is there
            self._draft.event(at, "rejection")
            if feedback := text_of(result.get("feedback")):
                self._draft.prompt(at, feedback, row_id, opens_turn=False)

    def _read_call(self, data: Row, at: datetime) -> None:
        tool, arguments = data.get("toolName"), object_of(data.get("arguments"))
        command, skill = text_of(arguments.get("command")), text_of(arguments.get("skill")) if tool == "skill" else ""
        self._draft.tool_call(at, f"{command}\n{text_of(arguments.get('path'))}", skill)
        if tool in _SHELLS:
            self._commands[text_of(data.get("toolCallId"))] = command

    def _read_result(self, data: Row, at: datetime) -> None:
        call_id = text_of(data.get("toolCallId"))
        if data.get("isUserRequested"):
            self._draft.command(at)
        elif object_of(data.get("error")).get("code") not in ("denied", "rejected"):
            # A command that went on in the background has its exit code only among the metrics.
            metrics = object_of(object_of(data.get("toolTelemetry")).get("metrics"))
            exit_code = object_of(data.get("shellExecution")).get("exitCode") or metrics.get("exit_code")
            failed, output = (
                data.get("success") is False or bool(exit_code),
                object_of(data.get("result")).get("content"),
            )
            self._draft.tool_result(at, call_id, failed, self._commands.pop(call_id, None), text_of(output))
