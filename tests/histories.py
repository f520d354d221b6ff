"""Build transcripts the way Claude Code writes them."""

import itertools
import json
import re
from datetime import datetime, timedelta, timezone
from pathlib import Path

from emotional_recap.app.capture import capture
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import recall
from emotional_recap.sources.model import Span

NOW = datetime(2026, 8, 5, 12, tzinfo=timezone.utc)
_numbers = itertools.count(1)


def ago(**length):
    return NOW - timedelta(**length)


def row(kind, at=None, **fields):
    number = next(_numbers)
    # Rows made one after another are in time order.
    at = at or ago(hours=3) + timedelta(milliseconds=number)
    stamp = at if isinstance(at, str) else at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return {"type": kind, "uuid": f"row-{number}", "timestamp": stamp, "entrypoint": "cli", **fields}


def user(content, at=None, **fields):
    return row("user", at, message={"role": "user", "content": content}, **fields)


def command(name, arguments="", at=None):
    tags = f"<command-message>{name}</command-message>\n<command-name>/{name}</command-name>"
    return user(f"{tags}\n<command-args>{arguments}</command-args>", at)


def queued(prompt, at=None, **fields):
    return row(
        "attachment", at, attachment={"type": "queued_command", "prompt": prompt, "commandMode": "prompt", **fields}
    )


def result(content, at=None, is_error=False, **fields):
    return user([{"type": "tool_result", "tool_use_id": "t", "content": content, "is_error": is_error}], at, **fields)


def answer(text, labels=("Postgres", "SQLite"), several=False):
    question = {"question": "Which?", "options": [{"label": each} for each in labels], "multiSelect": several}
    return result("answered", toolUseResult={"questions": [question], "answers": {"Which?": text}})


def reply(text):
    return row("assistant", message={"role": "assistant", "content": [{"type": "text", "text": text}]})


def skill_call(name):
    return row("assistant", message={"content": [{"type": "tool_use", "name": "Skill", "input": {"skill": name}}]})


def remembered():
    """Every conversation in the ledger, once it has been brought up to date."""
    with Workspace.open(now=NOW) as workspace:
        capture(workspace)
        return recall.conversations(workspace.ledger, workspace.sources, Span(ago(days=9999), ago(days=-9999)))


class Claude:
    """A scratch CLAUDE_CONFIG_DIR."""

    def __init__(self, folder: Path):
        self.folder = folder

    def write(self, *rows, cwd="/work/shop", name=None, mode="w"):
        path = (
            self.folder
            / "projects"
            / re.sub(r"[^A-Za-z0-9]", "-", str(cwd))
            / f"{name or f'session-{next(_numbers)}'}.jsonl"
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        rows = [user(each) if isinstance(each, str) else each for each in rows]
        with path.open(mode, encoding="utf-8") as file:
            file.writelines(json.dumps({"cwd": str(cwd), **each}, separators=(",", ":")) + "\n" for each in rows)
        return path
