"""Our own npm install of Claude Code, in an emptied environment, talking to a scripted model on loopback."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from tests.tools import NODE_MODULES, needed

_BUNDLE = (".claude-plugin", "DESIGN.md", "LICENSE", "README.md", "SKILL.md", "pyproject.toml")
_BUNDLE += ("hooks", "reference", "scripts", "skills", "templates")
_copy_folder = partial(shutil.copytree, ignore=shutil.ignore_patterns("__pycache__"))
_REMOTE = "https://git.invalid/emotional-recap.git"


@dataclass
class Turn:
    """`prompt` is what the model was sent, with the skill expanded. `results` are those of its tool calls.

    `hooks` is the client's account of each hook that finished.
    """

    prompt: str
    results: list[str]
    denials: list[dict]
    session: str
    hooks: list[dict]


class ScriptedModel(ThreadingHTTPServer):
    """Makes one tool call for each step, then says "Done". A step gets the prompt, and gives a command or a call.

    `heard` is every request, whole.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps, self.prompt, self.heard = [], "", []

    def reply_to(self, request):
        if not any(tool["name"] == "Bash" for tool in request.get("tools", ())):
            return {"type": "text", "text": "A title"}
        self.prompt = self.prompt or "\n".join(
            block.get("text", "") if isinstance(block, dict) else block
            for message in request["messages"]
            for block in ([message["content"]] if isinstance(message["content"], str) else message["content"])
        )
        if not self.steps:
            return {"type": "text", "text": "Done."}
        step = self.steps.pop(0)(self.prompt)
        name, arguments = ("Bash", {"command": step}) if isinstance(step, str) else step
        return {"type": "tool_use", "id": f"toolu_{os.urandom(8).hex()}", "name": name, "input": arguments}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append(json.dumps(request))
        if "count_tokens" in self.path:
            kind, body = "application/json", '{"input_tokens": 1}'
        else:
            kind, body = "text/event-stream", _stream(self.server.reply_to(request), request["model"])
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _stream(block, model):
    usage, is_call = {"input_tokens": 1, "output_tokens": 1}, block["type"] == "tool_use"
    message = {"id": f"msg_{os.urandom(8).hex()}", "type": "message", "role": "assistant", "model": model}
    if is_call:
        empty, delta = {**block, "input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    else:
        empty, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
    events = {
        "message_start": {"message": {**message, "content": [], "usage": usage}},
        "content_block_start": {"index": 0, "content_block": empty},
        "content_block_delta": {"index": 0, "delta": delta},
        "content_block_stop": {"index": 0},
        "message_delta": {"delta": {"stop_reason": "tool_use" if is_call else "end_turn"}, "usage": usage},
        "message_stop": {},
    }
    return "".join(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n" for name, data in events.items())


class Client:
    """`install` is "clone", "plugin" (from a folder) or "git" (a plugin from a repository).

    Its config and state folders are those of the `claude` and `state` fixtures.
    """

    def __init__(self, folder: Path, install: str):
        self.program = needed(NODE_MODULES / ".bin" / "claude", "Run ./run-tests with npm installed.")
        self.model, self.config, self.project = ScriptedModel(), folder / "claude", folder / "project"
        self.bundle = self.config / "skills" / "emotional-recap" if install == "clone" else folder / "a market"
        for each in (self.bundle, self.config, self.project, folder / "home", folder / "tmp"):
            each.mkdir(parents=True, exist_ok=True)
        for part in (ROOT / name for name in _BUNDLE if (ROOT / name).exists()):
            (_copy_folder if part.is_dir() else shutil.copy)(part, self.bundle / part.name)
        self.environment = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
            "LANG": "C.UTF-8",
            "TERM": "dumb",
            "HOME": str(folder / "home"),
            "TMPDIR": str(folder / "tmp"),
            "CLAUDE_CONFIG_DIR": str(self.config),
            "EMOTIONAL_RECAP_HOME": str(folder / "state"),
            "BROWSER": "true",
            "ANTHROPIC_API_KEY": "made-up",
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{self.model.server_port}",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }
        threading.Thread(target=self.model.serve_forever, daemon=True).start()
        if install == "git":
            # The client takes no file: address, so git is told that this made-up one is the folder.
            self.git("config", "--global", f"url.{self.bundle.as_uri()}.insteadOf", _REMOTE)
            self.git("init")
            self.commit()
        if install != "clone":
            self.run("plugin", "marketplace", "add", _REMOTE if install == "git" else str(self.bundle))
            self.run("plugin", "install", "emotional-recap@emotional-recap")

    def git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.bundle, env=self.environment, check=True, capture_output=True)

    def commit(self):
        self.git("add", ".")
        self.git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--message", "A change")

    def run(self, *arguments):
        done = subprocess.run(
            [self.program, *arguments],
            env=self.environment,
            cwd=self.project,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout

    def say(self, text, *steps, resume=None):
        """One turn, in the mode that asks before anything not allowed. With no one to ask, that is a denial."""
        self.model.steps, self.model.prompt = list(steps), ""
        flags = ["--output-format", "stream-json", "--verbose", "--permission-mode", "default"]
        rows = list(
            map(json.loads, self.run("-p", text, *flags, *(["--resume", resume] if resume else [])).splitlines())
        )
        blocks = [block for row in rows if row["type"] == "user" for block in row["message"]["content"]]
        results = [str(each["content"]) for each in blocks if isinstance(each, dict) and each["type"] == "tool_result"]
        (end,) = (row for row in rows if row["type"] == "result")
        hooks = [row for row in rows if row.get("subtype") == "hook_response"]
        return Turn(self.model.prompt, results, end["permission_denials"], end["session_id"], hooks)

    def allow(self, *rules):
        path = self.config / "settings.json"
        settings = json.loads(path.read_text()) if path.exists() else {}
        path.write_text(json.dumps({**settings, "permissions": {"allow": list(rules)}}))

    def close(self):
        self.model.shutdown()
        self.model.server_close()


def launching(arguments):
    """A step that runs the launcher exactly as the expanded skill spells it."""
    return lambda prompt: re.search(r'python3 "[^"\n]+\.py"', prompt)[0] + " " + arguments
