"""Read one of Codex's files into a Draft.

Text is taken only from events. The rows that were sent to the model repeat it, among much that nobody typed.
"""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from emotional_recap.core.bundle import COMPANIONS
from emotional_recap.sources.codex import prompts
from emotional_recap.sources.codex.routine import ROUTINE, time_of_plain_command
from emotional_recap.sources.codex.tools import Tools
from emotional_recap.sources.draft import Draft
from emotional_recap.sources.json_lines import (
    LONGEST_LINE,
    Row,
    is_being_written,
    moment,
    object_of,
    objects_of,
    parsed,
    text_of,
)
from emotional_recap.sources.model import SetAside, UnknownFormat

THREAD = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_BUFFER = 1 << 16
_TOOL_ITEMS = ("CommandExecution", "FileChange", "McpToolCall")
# An older fork copies its parent's rows with new times, all at once.
_PAUSE_AFTER_COPYING = timedelta(seconds=2)
# So many answers to no prompt mean that prompts are now stored in some other way.
_SUSPICIOUS_ANSWERS = 3


@dataclass(frozen=True, slots=True)
class Ancestry:
    """What a fork needs to know of its parent: hashes of the prompts, and the companions that were invoked."""

    prompts: list[tuple[datetime, int]]
    skills: list[tuple[datetime, str]]


class Rollout:
    def __init__(self, path: Path, reads_scripts: bool, ancestry_of: Callable[[str, datetime], Ancestry | None]):
        self._path, self._reads_scripts, self._ancestry_of = path, reads_scripts, ancestry_of
        self.draft = Draft(thread_in(path.name))
        self._tools = Tools(self.draft)
        self._prompts: list[tuple[datetime, int]] = []
        self._parents_prompts: Iterator[int] | None = None
        self._latest: datetime | None = None
        self._has_parent = self._is_copying = self._turn_is_open = self._turn_has_prompt = self._is_imported = False
        self._goal, self._answers = "", 0

    def read(self, only_texts: bool = False) -> Rollout:
        """With `only_texts`, events and the skills that the agent opened are left incomplete."""
        draft, tools, routine = self.draft, self._tools, ROUTINE.match
        with _lines(self._path) as lines:
            if not self._read_first(next(lines, b"")):
                return self
            for line in lines:
                if not (known := routine(line)):
                    self._read_line(line)
                elif not (kind := known.lastgroup):
                    continue
                elif kind == "reply" or only_texts:
                    draft.answered()
                elif kind == "command" and tools.has_items and not draft.passing_over:
                    self._skim_command(line)
                elif kind == "command" or not tools.has_items:
                    self._read_line(line)
        if self._answers >= _SUSPICIOUS_ANSWERS and not draft.prompt_ids and not self._has_parent:
            raise UnknownFormat
        return self

    def ancestry(self) -> Ancestry:
        return Ancestry(
            self._prompts, [(mark.at, mark.name) for mark in self.draft.landmarks if mark.name in COMPANIONS]
        )

    def _read_first(self, line: bytes) -> bool:
        """Whether a person may have typed in what follows."""
        row, draft = parsed(line)[0], self.draft
        if not row and is_being_written(line):
            return False
        meta = object_of(row.get("payload")) if row and row.get("type") == "session_meta" else {}
        if not row or not text_of(meta.get("cwd")) or not (at := moment(row.get("timestamp"))):
            raise UnknownFormat
        draft.id, draft.folder = text_of(meta.get("id")) or draft.id, meta["cwd"]
        draft.began = self._latest = at
        draft.branch = text_of(object_of(meta.get("git")).get("branch"))
        if isinstance(meta.get("source"), dict):
            draft.untyped_prompt(at, SetAside.SUBAGENT)
            return False
        if meta.get("source") in ("exec", "mcp") and not self._reads_scripts:
            draft.untyped_prompt(at, SetAside.HEADLESS)
            return False
        base = text_of(object_of(meta.get("history_base")).get("thread_id"))
        if parent := base or text_of(meta.get("forked_from_id")):
            self._descend_from(parent, at, has_copies=not base)
        return True

    def _descend_from(self, parent: str, at: datetime, has_copies: bool) -> None:
        self._has_parent, self._is_copying = True, has_copies
        if ancestry := self._ancestry_of(parent, at):
            self.draft.skills({name for _, name in ancestry.skills}, at)
            # A scripted parent is not read, so its prompts are not known.
            self._parents_prompts = (digest for _, digest in ancestry.prompts) if ancestry.prompts else None

    def _skim_command(self, line: bytes) -> None:
        if at := time_of_plain_command(line):
            self._latest = at
            self.draft.tool_result(at, "", failed=False)
        else:
            self._read_line(line)

    def _read_line(self, line: bytes) -> None:
        row, draft = parsed(line)[0], self.draft
        if not row or not (at := moment(row.get("timestamp"))):
            if self._latest and not is_being_written(line) and not line.isspace():
                draft.skip(self._latest, SetAside.DAMAGED)
            return
        if self._is_copying and self._latest and at - self._latest > _PAUSE_AFTER_COPYING:
            self._is_copying = False
        self._latest, kind, payload = at, row.get("type"), object_of(row.get("payload"))
        if turn := text_of(payload.get("turn_id")):
            self._is_imported = turn.startswith("external-import-turn-")
        draft.passing_over = SetAside.COPY if self._is_copying or self._is_imported else None
        if kind == "event_msg":
            self._read_event(payload, at)
        elif kind == "response_item" and payload.get("type") in ("function_call", "custom_tool_call"):
            self._tools.read_call(payload, at)
        elif kind == "response_item" and payload.get("type") in ("function_call_output", "custom_tool_call_output"):
            self._tools.read_output(payload, at)
        elif kind == "turn_context":
            draft.working_folder = text_of(payload.get("cwd"))
        elif kind == "compacted":
            draft.event(at, "compaction")
        elif kind == "session_meta" and payload.get("id") != draft.id and not self._has_parent:
            self._descend_from(text_of(payload.get("id")), at, has_copies=True)

    def _read_event(self, event: Row, at: datetime) -> None:
        kind, item, draft = event.get("type"), object_of(event.get("item")), self.draft
        if kind == "user_message":
            self._read_prompt([{**event, "type": "text", "text": event.get("message")}], at)
        elif kind == "item_completed" and item.get("type") == "UserMessage":
            self._read_prompt(objects_of(item.get("content")), at)
        elif kind == "item_completed" and item.get("type") in _TOOL_ITEMS:
            self._tools.read_item(item, at)
        elif kind == "agent_message" or (kind == "item_completed" and item.get("type") == "AgentMessage"):
            draft.answered()
        elif kind == "task_started":
            self._turn_is_open, self._turn_has_prompt = True, False
        elif kind in ("task_complete", "turn_aborted"):
            self._end_turn(event, at)
        elif kind == "thread_rolled_back":
            draft.rewound()
        elif kind == "thread_goal_updated":
            self._read_goal(text_of(object_of(event.get("goal")).get("objective")), at)

    def _end_turn(self, event: Row, at: datetime) -> None:
        if event.get("reason") == "interrupted":
            self.draft.event(at, "interruption")
        elif event.get("error"):
            self.draft.event(at, "locked_out")
        elif event.get("last_agent_message"):
            self._answers += 1
            self.draft.finished(at)
        self._turn_is_open = self._turn_has_prompt = False

    def _read_prompt(self, blocks: list[Row], at: datetime) -> None:
        draft, texts = self.draft, [block["text"] for block in blocks if isinstance(block.get("text"), str)]
        if not texts and all(block.get("type") == "text" for block in blocks):
            draft.skip(at, SetAside.UNRECOGNISED)
            return
        text = "\n".join(texts)
        self._prompts.append((at, hash(text)))
        if self._is_copying and self._parents_prompts is not None and hash(text) not in self._parents_prompts:
            self._is_copying = False
            draft.passing_over = SetAside.COPY if self._is_imported else None
        draft.skills([text_of(block.get("name")) for block in blocks if block.get("type") == "skill"], at)
        if reason := prompts.not_typed_because(text):
            draft.untyped_prompt(at, reason)
        else:
            elements = [element for block in blocks for element in objects_of(block.get("text_elements"))]
            draft.prompt(at, prompts.as_entered(text, elements), opens_turn=not self._turn_has_prompt)
        self._turn_has_prompt = self._turn_is_open

    def _read_goal(self, objective: str, at: datetime) -> None:
        """The row repeats as the work goes on. A goal that appears in mid-turn was worded by the agent."""
        is_inherited = self._has_parent and not self._goal and not self.draft.prompt_ids
        if objective and objective != self._goal and not self._turn_is_open and not is_inherited:
            self.draft.prompt(at, objective)
        self._goal = objective or self._goal


def thread_in(name: str) -> str:
    return next(iter(THREAD.findall(name)), name)


@contextmanager
def _lines(path: Path) -> Iterator[Iterator[bytes]]:
    with path.open("rb", _BUFFER) as file:
        if path.suffix != ".zst":
            yield iter(partial(file.readline, LONGEST_LINE), b"")
            return
        import zstandard

        plain = zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)
        try:
            yield iter(partial(io.BufferedReader(plain, _BUFFER).readline, LONGEST_LINE), b"")
        except zstandard.ZstdError as error:
            raise UnknownFormat from error
