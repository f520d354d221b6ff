"""Put the recordings of other agents in the scratch home folder, and write histories the way those agents do."""

import itertools
import json
import os
import shutil
import sqlite3
import uuid
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

RECORDINGS = Path(__file__).parent / "data" / "agents"
WHOLE_RECORDING = ("--since", "2026-12-01", "--now", "2027-01-01")
_FOLDERS = {"codex": ".codex", "gemini": ".gemini", "copilot": ".copilot", "opencode": ".local"}
_numbers = itertools.count(1)


def restore(recording):
    """Returns the agent's name. A checkout does not keep the times at which the files were written."""
    agent = recording.partition("-")[0]
    folder = shutil.copytree(RECORDINGS / recording, Path.home() / _FOLDERS[agent], dirs_exist_ok=True)
    for path in folder.rglob("*"):
        touch(path, datetime(2026, 12, 29, 15, tzinfo=timezone.utc))
    return agent


def really_typed(recording):
    entered = json.loads((RECORDINGS / recording / "truth.json").read_text(encoding="utf-8"))["entered"]
    return [entry["prose"].strip() for entry in entered if entry.get("prose") and not entry.get("headless")]


def touch(path, at):
    os.utime(path, (at.timestamp(), at.timestamp()))
    return path


def write_rows(path, rows, at):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows), encoding="utf-8")
    return touch(path, at)


class History:
    """One conversation. Each step comes ten seconds after the last, and `save` returns the file that holds it."""

    def __init__(self, at, folder="/work/shop"):
        self.id, self.folder, self.began, self.at = str(uuid.UUID(int=next(_numbers) << 96)), str(folder), at, at
        self.rows = []

    def later(self):
        self.at += timedelta(seconds=10)
        return self.at.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def talk(self, *prompts):
        for prompt in prompts:
            self.say(prompt).answer()
        return self


class Codex(History):
    agent = "codex"

    def __init__(self, at, folder="/work/shop", **meta):
        super().__init__(at, folder)
        self.add("session_meta", **{"id": self.id, "cwd": self.folder, "source": "cli", **meta})

    def add(self, kind, **payload):
        self.rows.append({"timestamp": self.later(), "type": kind, "payload": payload})
        return self

    def item(self, turn="turn", **item):
        return self.add("event_msg", type="item_completed", turn_id=turn, item={**item, "id": f"i{next(_numbers)}"})

    def say(self, text, turn="turn"):
        self.add("event_msg", type="task_started", turn_id=turn)
        return self.item(turn, type="UserMessage", content=[{"type": "text", "text": text}])

    def answer(self):
        return self.item(type="AgentMessage").add("event_msg", type="task_complete", last_agent_message="Done.")

    def run(self, command, output="", exit_code=0):
        status = "failed" if exit_code else "completed"
        return self.item(
            type="CommandExecution", command=["bash", "-lc", command], aggregated_output=output, status=status
        )

    def open_skill(self, name):
        return self.run(f"sed -n 1,200p ~/.agents/skills/{name}/SKILL.md")

    def interrupt(self):
        return self.add("event_msg", type="turn_aborted", reason="interrupted")

    def save(self):
        began = self.began.astimezone()
        name = f"sessions/{began:%Y/%m/%d}/rollout-{began:%Y-%m-%dT%H-%M-%S}-{self.id}.jsonl"
        return write_rows(Path.home() / ".codex" / name, self.rows, self.at)


class Copilot(History):
    agent = "copilot"

    def __init__(self, at, folder="/work/shop"):
        super().__init__(at, folder)
        self.add("session.start", context={"cwd": self.folder})

    def add(self, kind, **data):
        self.rows.append({"type": kind, "data": data, "id": f"e{next(_numbers)}", "timestamp": self.later()})
        return self

    def say(self, text):
        return self.add("user.message", content=text)

    def answer(self):
        return self.add("assistant.message", content="Done.")

    def run(self, command, output="", exit_code=0):
        self.add("tool.execution_start", toolCallId="c", toolName="bash", arguments={"command": command})
        result = {"shellExecution": {"exitCode": exit_code}, "result": {"content": output}}
        return self.add("tool.execution_complete", toolCallId="c", success=True, **result)

    def open_skill(self, name):
        return self.add("tool.execution_start", toolCallId="s", toolName="skill", arguments={"skill": name})

    def interrupt(self):
        return self.add("abort", reason="user_abort")

    def save(self):
        return write_rows(Path.home() / ".copilot" / "session-state" / self.id / "events.jsonl", self.rows, self.at)


class Gemini(History):
    agent = "gemini"

    def __init__(self, at, folder="/work/shop"):
        super().__init__(at, folder)
        self.store, self.logged = Path.home() / ".gemini" / "tmp" / Path(folder).name, []

    def add(self, kind, **fields):
        self.rows.append({"id": f"m{next(_numbers)}", "timestamp": self.later(), "type": kind, **fields})
        return self

    def say(self, text):
        self.add("user", content=[{"text": text}])
        self.logged.append(
            {"sessionId": self.id, "type": "user", "message": text, "timestamp": self.rows[-1]["timestamp"]}
        )
        return self

    def answer(self):
        return self.add("gemini", content="Done.")

    def call(self, name, output, **args):
        result = [{"functionResponse": {"response": {"output": output}}}]
        return self.add("gemini", toolCalls=[{"name": name, "args": args, "status": "success", "result": result}])

    def run(self, command, output="", exit_code=0):
        return self.call("run_shell_command", f"Output: {output}\nExit Code: {exit_code}", command=command)

    def open_skill(self, name):
        return self.add("gemini", toolCalls=[{"name": "activate_skill", "args": {"name": name}, "status": "success"}])

    def interrupt(self):
        return self.add("info", content="Request cancelled.")

    def save(self):
        name, log = f"session-{self.began:%Y-%m-%dT%H-%M}-{self.id[:8]}.jsonl", self.store / "logs.json"
        write_rows(self.store / "chats" / name, [{"sessionId": self.id}, *self.rows], self.at)
        (self.store / ".project_root").write_text(self.folder)
        earlier = json.loads(log.read_text()) if log.exists() else []
        log.write_text(json.dumps(earlier + [row for row in self.logged if row not in earlier]))
        touch(log, self.at)
        return self.store / "chats" / name


class OpenCode(History):
    """In version 1's database."""

    agent = "opencode"
    SCHEMA = """
        CREATE TABLE IF NOT EXISTS session
            (id PRIMARY KEY, directory, title, parent_id, permission, time_created, time_updated);
        CREATE TABLE IF NOT EXISTS message (id PRIMARY KEY, session_id, time_created, time_updated, data);
        CREATE TABLE IF NOT EXISTS part (id PRIMARY KEY, message_id, data);"""

    def add(self, role, *parts, **fields):
        self.later()
        self.rows.append(({"role": role, "time": {"created": int(self.at.timestamp() * 1000)}, **fields}, parts))
        return self

    def say(self, text):
        return self.add("user", {"type": "text", "text": text})

    def answer(self):
        return self.add("assistant", {"type": "text", "text": "Done."}, finish="stop")

    def call(self, tool, **state):
        return self.add("assistant", {"type": "tool", "tool": tool, "state": {"status": "completed", **state}})

    def run(self, command, output="", exit_code=0):
        return self.call("bash", input={"command": command}, output=output, metadata={"exit": exit_code})

    def open_skill(self, name):
        return self.call("skill", input={"name": name})

    def interrupt(self):
        return self.add("assistant", error={"name": "MessageAbortedError"})

    def save(self):
        path = Path.home() / ".local" / "share" / "opencode" / "opencode.db"
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database, database:
            database.executescript(self.SCHEMA)
            times = [int(at.timestamp() * 1000) for at in (self.began, self.at)]
            database.execute("REPLACE INTO session VALUES (?, ?, '', NULL, NULL, ?, ?)", [self.id, self.folder, *times])
            for number, (message, parts) in enumerate(self.rows):
                name, at = f"{self.id} {number}", message["time"]["created"]
                database.execute(
                    "REPLACE INTO message VALUES (?, ?, ?, ?, ?)", [name, self.id, at, at, json.dumps(message)]
                )
                for index, part in enumerate(parts):
                    database.execute("REPLACE INTO part VALUES (?, ?, ?)", [f"{name} {index}", name, json.dumps(part)])
        return touch(path, self.at)


OTHER_AGENTS = [Codex, Gemini, OpenCode, Copilot]
