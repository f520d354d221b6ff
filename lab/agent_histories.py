"""Write an invented Codex or OpenCode history: `python -m lab.agent_histories codex HOME --mb 50`.

It prints how many messages were typed. Turns have the sizes that make_history.py gives Claude Code's, in the rows that
the recordings of each client show. The same arguments give the same history.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from lab.make_history import CODE, TYPED

_DAYS, _PROJECTS = 30, 12
_USAGE = {"input_tokens": 90_000, "cached_input_tokens": 80_000, "output_tokens": 278, "total_tokens": 90_278}
_OPENCODE_TABLES = """
    PRAGMA journal_mode = WAL;
    CREATE TABLE session (id TEXT PRIMARY KEY, parent_id TEXT, directory TEXT, title TEXT, permission TEXT,
        time_created INTEGER, time_updated INTEGER);
    CREATE TABLE message (id TEXT PRIMARY KEY, session_id TEXT, time_created INTEGER, time_updated INTEGER, data TEXT);
    CREATE TABLE part (id TEXT PRIMARY KEY, message_id TEXT, session_id TEXT, data TEXT);
    CREATE INDEX message_session_time_created_id_idx ON message (session_id, time_created, id);
    CREATE INDEX part_message_id_id_idx ON part (message_id, id);"""


@dataclass(frozen=True)
class Step:
    """`kind` is "prompt", "remark", "command" or "answer"."""

    kind: str
    at: datetime
    text: str
    output: str = ""
    exit_code: int = 0


@dataclass(frozen=True)
class Session:
    """`kind` is "typed", "subagent" or "script"."""

    id: str
    folder: str
    kind: str
    steps: list[Step]

    @property
    def typed(self) -> int:
        return sum(step.kind == "prompt" for step in self.steps) if self.kind == "typed" else 0


class Inventor:
    def __init__(self, now: datetime, seed: int) -> None:
        self._now, self._chance = now, random.Random(seed)
        self._filler = " ".join(self._chance.choices([*CODE.split(), "\n   ", "response_handler"], k=200_000))

    def sessions(self) -> Iterator[Session]:
        chance = self._chance
        while True:
            folder = f"/home/dev/project-{int(_PROJECTS * chance.random() ** 2):02}"
            at = self._now - timedelta(days=chance.uniform(1, _DAYS - 1))
            at = at.replace(hour=int(chance.triangular(7, 26, 13)) % 24)
            main = self._session(folder, "script" if chance.random() < 0.08 else "typed")
            helpers = []
            for _ in range(1 if main.kind == "script" else 1 + int(chance.lognormvariate(1.8, 1))):
                main.steps.extend(self._turn(at, main.kind))
                at = main.steps[-1].at
                if chance.random() < 0.22:
                    helpers.append(self._session(folder, "subagent"))
                    helpers[-1].steps.extend(self._turn(at, "subagent"))
            if at < self._now:
                yield from (main, *helpers)

    def _session(self, folder: str, kind: str) -> Session:
        return Session(str(uuid.UUID(int=self._chance.getrandbits(128), version=4)), folder, kind, [])

    def _turn(self, at: datetime, kind: str) -> Iterator[Step]:
        chance = self._chance
        at += timedelta(seconds=chance.uniform(10, 400))
        words = chance.choice(TYPED) if kind == "typed" else "Review this and report every error."
        yield Step("prompt", at, f"{words}\n```\n{self._text(6.5, 1)}\n```" if chance.random() > 0.94 else words)
        for _ in range(1 + int(chance.expovariate(1 / (30 if kind == "subagent" else 12)))):
            at += timedelta(seconds=chance.uniform(2, 24))
            if chance.random() < 0.4:
                yield Step("remark", at, self._text(5, 1.3))
            yield Step("command", at, self._text(5.5, 1.6), self._text(6.15, 1.7), int(chance.random() < 0.05))
        yield Step("answer", at + timedelta(seconds=5), self._text(6, 0.8))

    def _text(self, mu: float, sigma: float) -> str:
        size = min(int(self._chance.lognormvariate(mu, sigma)) + 1, 30_000)
        start = self._chance.randrange(len(self._filler) - size)
        return self._filler[start : start + size]


def write_codex(home: Path, sessions: Iterator[Session], size: float) -> int:
    written = typed = 0
    while written < size:
        session = next(sessions)
        began, ended = session.steps[0].at, session.steps[-1].at
        source = {"typed": "cli", "script": "exec"}.get(session.kind, {"subagent": "review"})
        rows = [(began, "session_meta", {"id": session.id, "cwd": session.folder, "source": source})]
        rows += [(step.at, *row) for number, step in enumerate(session.steps) for row in _rows(session, step, number)]
        lines = [
            _json(
                {"timestamp": f"{at:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z", "ordinal": n, "type": kind, "payload": payload}
            )
            for n, (at, kind, payload) in enumerate(rows)
        ]
        path = home / f".codex/sessions/{began:%Y/%m/%d}/rollout-{began:%Y-%m-%dT%H-%M-%S}-{session.id}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        written += path.write_bytes("\n".join([*lines, ""]).encode())
        os.utime(path, (ended.timestamp(), ended.timestamp()))
        typed += session.typed
    return typed


def _rows(session: Session, step: Step, number: int) -> Iterator[tuple[str, dict[str, Any]]]:
    def item(kind: str, **fields: Any) -> tuple[str, dict[str, Any]]:
        place = {"thread_id": session.id, "turn_id": session.id}
        return "event_msg", {"type": "item_completed", **place, "item": {"type": kind, "id": f"i{number}", **fields}}

    text = [{"type": "text", "text": step.text}]
    if step.kind == "prompt":
        yield "event_msg", {"type": "task_started", "turn_id": session.id}
        yield "turn_context", {"turn_id": session.id, "cwd": session.folder, "model": "invented"}
        yield "response_item", {"type": "message", "role": "user", "content": text}
        yield item("UserMessage", content=text)
    elif step.kind == "command":
        call, status = {"call_id": f"i{number}"}, "failed" if step.exit_code else "completed"
        arguments = _json({"cmd": step.text})
        yield "response_item", {"type": "function_call", "name": "exec_command", "arguments": arguments, **call}
        yield item("CommandExecution", command=["bash", "-lc", step.text], status=status, aggregated_output=step.output)
        yield "response_item", {"type": "function_call_output", **call, "output": step.output}
    else:
        yield item("AgentMessage", content=text)
        yield "response_item", {"type": "message", "role": "assistant", "content": text}
    if step.kind in ("command", "answer"):
        yield "token_usage_record", {"thread_id": session.id, "usage": _USAGE, "thread_token_usage": _USAGE}
        yield "event_msg", {"type": "token_count", "info": {"total_token_usage": _USAGE, "last_token_usage": _USAGE}}
    if step.kind == "answer":
        yield "event_msg", {"type": "task_complete", "turn_id": session.id, "last_agent_message": step.text}


def write_opencode(home: Path, sessions: Iterator[Session], size: float) -> int:
    """In version 1's tables, and with no table of events, so that every byte is in a table that is read."""
    path, typed = home / ".local/share/opencode/opencode.db", 0
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_OPENCODE_TABLES)
        while (
            database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
            < size
        ):
            with database:
                _add_session(database, session := next(sessions))
            typed += session.typed
    return typed


def _add_session(database: sqlite3.Connection, session: Session) -> None:
    times = [int(step.at.timestamp() * 1000) for step in session.steps]
    parent = "another" if session.kind == "subagent" else None
    permission = _json([{"permission": "plan_enter", "action": "deny"}]) if session.kind == "script" else None
    row = [session.id, parent, session.folder, "Invented work", permission, times[0], times[-1]]
    database.execute("INSERT INTO session VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    for number, (step, at) in enumerate(zip(session.steps, times, strict=True)):
        name, parts = f"{session.id}-{number:05}", [{"type": "text", "text": step.text}]
        message: dict[str, Any] = {"role": "user", "time": {"created": at}}
        if step.kind == "command":
            state = {"status": "completed", "input": {"command": step.text}, "output": step.output}
            metadata = {"output": step.output, "exit": step.exit_code}
            parts = [{"type": "tool", "tool": "bash", "callID": name, "state": {**state, "metadata": metadata}}]
        if step.kind != "prompt":
            message |= {"role": "assistant", "tokens": _USAGE, "finish": "stop" if step.kind == "answer" else "tools"}
            parts = [{"type": "step-start"}, *parts, {"type": "step-finish", "tokens": _USAGE}]
        database.execute("INSERT INTO message VALUES (?, ?, ?, ?, ?)", [name, session.id, at, at, _json(message)])
        rows = [(f"{name}-{index}", name, session.id, _json(part)) for index, part in enumerate(parts)]
        database.executemany("INSERT INTO part VALUES (?, ?, ?, ?)", rows)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


WRITERS = {"codex": write_codex, "opencode": write_opencode}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", choices=WRITERS)
    parser.add_argument("home", type=Path, help="a new folder, to use as HOME")
    parser.add_argument("--mb", type=float, default=50, help="size, in millions of bytes")
    parser.add_argument("--now", help="ISO 8601 end of the history (default: the current time)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.home.exists():
        parser.error(f"{arguments.home} already exists")
    now = datetime.fromisoformat(arguments.now.replace("Z", "+00:00")) if arguments.now else datetime.now()
    sessions = Inventor(now.astimezone(timezone.utc), arguments.seed).sessions()
    print(WRITERS[arguments.agent](arguments.home, sessions, arguments.mb * 1e6))


if __name__ == "__main__":
    main()
