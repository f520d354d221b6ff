"""Our own npm install of Codex, in an emptied environment, talking to a scripted model on loopback."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.tools import NODE_MODULES, needed

_SETTINGS = """
model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
otel = {{ exporter = "none", metrics_exporter = "none" }}

[model_providers.scripted]
name = "scripted"
base_url = "http://127.0.0.1:{port}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[features]
api_key_model_discovery = false
apps = false
daemon_auto_start = false
daemon_updates = false
in_app_updates = false
plugins = false
remote_plugin = false
"""


class _Model(ThreadingHTTPServer):
    """Runs one command for each step, then says "Done". A step gets the text that the model has been sent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps, self.prompt, self.results = [], "", []

    def reply_to(self, request):
        messages = [item for item in request["input"] if item.get("type") == "message"]
        self.prompt = "\n".join(block.get("text", "") for message in messages for block in message["content"])
        self.results = [str(item["output"]) for item in request["input"] if item.get("type") == "function_call_output"]
        if not self.steps:
            return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
        arguments = json.dumps({"cmd": self.steps.pop(0)(self.prompt), "yield_time_ms": 30_000})
        return {"type": "function_call", "call_id": os.urandom(8).hex(), "name": "exec_command", "arguments": arguments}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        item = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for name, data in {
            "response.created": {"response": {"id": "r"}},
            "response.output_item.done": {"item": item},
            "response.completed": {"response": {"id": "r"}},
        }.items():
            self.wfile.write(f"event: {name}\ndata: {json.dumps({'type': name, **data})}\n\n".encode())

    def log_message(self, *_):
        pass


class CodexClient:
    """It shares the test's scratch home and state folders."""

    def __init__(self, folder: Path):
        self.program = needed(NODE_MODULES / ".bin" / "codex", "Run ./run-tests with npm installed.")
        node = needed(shutil.which("node"), "Install Node.js.")
        self.model, self.project = _Model(), folder / "project"
        for path in (self.project, Path.home() / ".codex"):
            path.mkdir(exist_ok=True)
        (Path.home() / ".codex" / "config.toml").write_text(_SETTINGS.format(port=self.model.server_port))
        self.environment = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), str(Path(node).parent), os.defpath]),
            "LANG": "C.UTF-8",
            "SCRIPTED_KEY": "made-up",
            **{name: os.environ[name] for name in ("HOME", "EMOTIONAL_RECAP_HOME", "BROWSER")},
        }
        threading.Thread(target=self.model.serve_forever, daemon=True).start()

    def say(self, text, *steps):
        """One conversation. Codex's sandbox needs kernel features that containers lack, so it is not used."""
        self.model.steps = list(steps)
        done = subprocess.run(
            [self.program, "exec", "--skip-git-repo-check", "--sandbox", "danger-full-access", text],
            env=self.environment,
            cwd=self.project,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return self.model

    def close(self):
        self.model.shutdown()
        self.model.server_close()
