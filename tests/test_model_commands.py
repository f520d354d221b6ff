"""Installing the full reader, from a folder or from a hub of our own on loopback."""

import hashlib
import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from emotional_recap.core.errors import RecapError
from emotional_recap.core.progress import silent
from emotional_recap.state import base_model

CONTENT = bytes(range(256)) * 2000


def reader_used(run, *flags):
    result = run("score", *flags, input='{"text": "add a test"}')
    return json.loads(result.stdout)["reader"], result.stderr.splitlines()


def test_the_full_reader_is_the_default_from_install_until_remove(run, base_folder, claude, recap):
    assert reader_used(run) == ("light", [])
    run("model", "install", "--from", base_folder)
    assert reader_used(run) == ("full", [])
    assert reader_used(run, "--reader", "light") == ("light", [])
    claude.write("perfect, thank you")
    assert (recap()["reader"], recap()["pleased"]) == ("full", 1)
    assert json.loads(run("model", "status", "--json").stdout)["reader"] == "full"
    assert "was removed" in run("model", "remove").stdout
    assert reader_used(run) == ("light", [])
    assert "not installed" in run("model", "status").stdout


def test_asking_for_a_missing_full_reader_falls_back_with_one_line(run):
    reader, (warning,) = reader_used(run, "--reader", "full")
    assert reader == "light"
    assert "model install" in warning


def test_a_damaged_file_falls_back_with_one_line_and_install_mends_it(run, base_folder):
    run("model", "install", "--from", base_folder)
    with (base_model.folder() / "model.safetensors").open("r+b") as file:
        file.seek(50_000_000)
        file.write(b"oops")
    reader, (warning,) = reader_used(run)
    assert reader == "light"
    assert "damaged" in warning
    run("model", "install", "--from", base_folder)
    assert reader_used(run) == ("full", [])


def test_a_missing_library_falls_back_with_one_line(run, base_folder, monkeypatch):
    run("model", "install", "--from", base_folder)
    for module in ("full", "encoder"):
        monkeypatch.delitem(sys.modules, f"emotional_recap.affect.{module}")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    reader, (warning,) = reader_used(run)
    assert reader == "light"
    assert "onnxruntime" in warning


def test_a_folder_with_the_wrong_files_is_refused(run, tmp_path):
    assert "has no tokenizer.json" in run("model", "install", "--from", tmp_path, code=1).refusal
    (tmp_path / "tokenizer.json").write_text("{}")
    assert "checksum differs" in run("model", "install", "--from", tmp_path, code=1).refusal
    assert base_model.condition() == "missing"


@pytest.fixture
def hub(monkeypatch):
    """Serves one small file, misbehaving as each entry of `script` says in turn."""

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            manner = server.script.pop(0)
            server.ranges.append(self.headers["Range"])
            start = 0 if manner == "ignore ranges" else int((self.headers["Range"] or "bytes=0-")[6:-1])
            body = CONTENT[start:][::-1] if manner == "corrupt" else CONTENT[start:]
            self.send_response(404 if manner == "missing" else 206 if start else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write({"cut": body[:200_000], "missing": b""}.get(manner, body))

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Hub)
    server.ranges = []
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    small = base_model.ModelFile("model.safetensors", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())
    monkeypatch.setattr(base_model, "FILES", [small])
    yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("second_time", ["whole", "ignore ranges"])
def test_an_interrupted_download_carries_on_and_reports_progress(hub, second_time):
    hub.script, steps = ["cut", second_time], []
    with pytest.raises(RecapError, match="carry on"):
        base_model.install(None, silent)
    assert base_model.condition() == "missing"
    base_model.install(None, lambda task, done, total: steps.append(done / total))
    assert base_model.condition() == "installed"
    assert int(hub.ranges[1][6:-1]) > 100_000
    assert steps[0] < steps[-1] == 1


@pytest.mark.parametrize(("manner", "cause"), [("corrupt", "wrong checksum"), ("missing", "answered 404")])
def test_a_bad_download_is_never_installed(hub, manner, cause):
    hub.script = [manner, "whole"]
    with pytest.raises(RecapError, match=cause):
        base_model.install(None, silent)
    assert base_model.condition() == "missing"
    base_model.install(None, silent)
    assert base_model.condition() == "installed"
