"""What OpenCode's stores have in common, and how their rows go into a Draft."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from emotional_recap.sources.draft import Draft
from emotional_recap.sources.json_lines import Row, blocks_of, moment, object_of, objects_of, text_of
from emotional_recap.sources.model import SetAside, Stamp, made_up_id
from emotional_recap.sources.opencode.commands import Commands

# A skill that the person invokes is stored as though they had typed its whole text.
_SKILL_BODY = re.compile(r"^Base directory for this skill: [^\n]*[\\/]([\w-]+)[\\/]?\s*$", re.MULTILINE)
# `opencode run` puts quotes around an argument of several words.
_QUOTED = re.compile(r'"(?=\S*\s)[^"\\]*(?:\\.[^"\\]*)*"')
_REFUSAL = re.compile(r"(?:Error: )?The user (?:rejected permission|declined)")
_FEEDBACK = "with the following feedback: "
_UNNAMED = ("New session - ", "Child session - ")
_FORK = re.compile(r" \(fork #\d+\)$")
_SHELLS = ("bash", "shell")
_LONGEST_ARGUMENT = 10_000


@dataclass(frozen=True, slots=True)
class Session:
    """`rows` gives what happened, as version 2 would store it, each with its `type`.

    `runs_lack_agents` is true where only `opencode run` would leave `agents` out of a prompt.
    """

    id: str
    folder: str
    title: str
    began: datetime | None
    stamp: Stamp
    rows: Callable[[], Iterable[Row]]
    is_subagent: bool = False
    is_run: bool = False
    runs_lack_agents: bool = False


def draft_of(session: Session, reads_scripts: bool, commands: Commands) -> Draft:
    draft = Draft(session.id, session.folder)
    draft.began = session.began
    draft.titles = [] if session.title.startswith(_UNNAMED) else [_FORK.sub("", session.title)]
    if session.is_subagent:
        draft.untyped_prompt(session.began or session.stamp.modified, SetAside.SUBAGENT)
        return draft
    is_by_hand = False  # the person's `!` line is stored as a turn in which the agent ran it
    for row in session.rows():
        kind, times = row.get("type"), object_of(row.get("time"))
        if not (at := moment(times.get("created"))):
            draft.skip(session.stamp.modified, SetAside.UNRECOGNISED if row else SetAside.DAMAGED)
        elif kind == "user":
            is_by_hand = False
            is_scripted = not reads_scripts and _is_scripted(session, row, draft)
            draft.passing_over = SetAside.HEADLESS if is_scripted else None
            _read_prompt(draft, row, at, commands)
        elif kind == "shell":
            is_by_hand = bool(row.get("hasReply"))
            draft.command(at)
        elif kind == "assistant" and not is_by_hand:
            _read_reply(draft, row, at)
        elif kind == "compaction":
            draft.event(at, "compaction")
        elif kind == "idle":
            _end_turn(draft, text_of(row.get("outcome")), at)
    return draft


def _is_scripted(session: Session, prompt: Row, draft: Draft) -> bool:
    if "agents" in prompt:
        return False
    may_be_run = not draft.prompt_ids or draft.passing_over is SetAside.HEADLESS
    is_quoted = may_be_run and bool(_QUOTED.fullmatch(text_of(prompt.get("text")).strip()))
    return session.is_run or session.runs_lack_agents or is_quoted


def _read_prompt(draft: Draft, prompt: Row, at: datetime, commands: Commands) -> None:
    text = prompt.get("text")
    attached = [text_of(skill.get("name") or skill.get("id")) for skill in objects_of(prompt.get("skills"))]
    draft.skills(attached, at)
    if not isinstance(text, str):
        draft.skip(at, SetAside.UNRECOGNISED)
    elif skill := _SKILL_BODY.search(text):
        draft.skills([skill[1]], at)
        draft.untyped_prompt(at, SetAside.COMMAND)
    else:
        # The id goes by what is stored, since a command's file may be changed.
        draft.prompt(at, commands.as_entered(text), made_up_id(at, text))


def _read_reply(draft: Draft, reply: Row, began: datetime) -> None:
    for call in objects_of(reply.get("content")):
        if call.get("type") != "tool":
            continue
        tool, state, call_id = call.get("name"), object_of(call.get("state")), text_of(call.get("id"))
        given, at = object_of(state.get("input")), moment(object_of(call.get("time")).get("completed")) or began
        arguments = [text_of(given.get(key)) for key in ("command", "filePath", "path")]
        skill = text_of(given.get("name") or given.get("id")) if tool == "skill" else ""
        draft.tool_call(at, "\n".join(arguments)[:_LONGEST_ARGUMENT], skill)
        error = object_of(state.get("error"))
        if _REFUSAL.match(why := text_of(error.get("message"))):
            draft.event(at, "rejection", call_id)
            if feedback := why.partition(_FEEDBACK)[2]:
                draft.prompt(at, feedback, opens_turn=False)
        elif state.get("status") in ("completed", "error") and error.get("type") != "aborted":
            failed = state["status"] == "error" or bool(object_of(state.get("metadata")).get("exit"))
            output = "\n".join(text_of(block.get("text")) for block in blocks_of(state.get("content")))
            draft.tool_result(at, call_id, failed, arguments[0] if tool in _SHELLS else None, output)


def _end_turn(draft: Draft, outcome: str, at: datetime) -> None:
    if outcome == "interrupted":
        draft.event(at, "interruption")
    elif outcome == "failed":
        draft.event(at, "locked_out")
    else:
        draft.finished(at)
