"""Installing the full reader, from a folder or from a hub of our own on loopback."""

import hashlib
import json
import os
import socket
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import Mock

import huggingface_hub
import pytest

from emotional_recap.affect.installation import FULL, BaseModel, ModelFile
from emotional_recap.core.errors import RecapError

CONTENT = bytes(range(256)) * 2000
SMALL = BaseModel(
    "full", "ours/small", "main", (ModelFile("weights", len(CONTENT), hashlib.sha256(CONTENT).hexdigest()),)
)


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


def test_a_damaged_file_falls_back_with_one_line_and_install_mends_it(run, state, base_folder):
    run("model", "install", "--from", base_folder)
    with (FULL.folder(state / "models") / "model.safetensors").open("r+b") as file:
        file.seek(50_000_000)
        file.write(b"oops")
    reader, (warning,) = reader_used(run)
    assert reader == "light"
    assert "damaged" in warning
    run("model", "install", "--from", base_folder)
    assert reader_used(run) == ("full", [])


def test_a_missing_library_falls_back_with_one_line(run, base_folder, monkeypatch):
    run("model", "install", "--from", base_folder)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    reader, (warning,) = reader_used(run)
    assert reader == "light"
    assert "onnxruntime" in warning


def test_a_folder_with_the_wrong_files_is_refused(run, state, tmp_path):
    assert "has no tokenizer.json" in run("model", "install", "--from", tmp_path, code=1).refusal
    (tmp_path / "tokenizer.json").write_text("{}")
    assert "checksum differs" in run("model", "install", "--from", tmp_path, code=1).refusal
    assert FULL.condition(state / "models") == "missing"


@pytest.fixture
def hub(monkeypatch):
    """Serves one small file, misbehaving as each entry of `script` says in turn."""

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            manner = server.script.pop(0)
            server.headers = self.headers
            server.ranges.append(self.headers["Range"])
            start = 0 if manner == "ignore ranges" else int((self.headers["Range"] or "bytes=0-")[6:-1])
            body = CONTENT[start:][::-1] if manner == "corrupt" else CONTENT[start:]
            body = b"" if manner == "missing" else body
            self.send_response(404 if manner == "missing" else 206 if start else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Hub)
    server.ranges = []
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("time.sleep", lambda _: None)  # between the library's retries
    huggingface_hub.close_session()  # it remembers the proxies
    yield server
    huggingface_hub.close_session()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("manner", ["whole", "ignore ranges"])
def test_an_interrupted_download_carries_on_and_reports_progress(hub, tmp_path, manner):
    hub.script, steps = [manner], []
    SMALL.folder(tmp_path).mkdir()
    (SMALL.folder(tmp_path) / "weights.part").write_bytes(CONTENT[:200_000])
    assert SMALL.condition(tmp_path) == "missing"
    SMALL.install(tmp_path, None, lambda task, done, total: steps.append(done / total))
    assert SMALL.condition(tmp_path, checksums=True) == "installed"
    assert (hub.ranges, steps[-1]) == (["bytes=200000-"], 1)


@pytest.mark.parametrize(("manner", "cause"), [("corrupt", "wrong checksum"), ("missing", "answered 404")])
def test_a_bad_download_is_never_installed(hub, tmp_path, manner, cause):
    hub.script = [manner, "whole"]
    with pytest.raises(RecapError, match=cause):
        SMALL.install(tmp_path)
    assert SMALL.condition(tmp_path) == "missing"
    SMALL.install(tmp_path)
    assert SMALL.condition(tmp_path) == "installed"


def test_a_download_sends_no_token_and_writes_only_in_the_models_folder(hub, tmp_path, monkeypatch):
    hub.script = ["whole"]
    monkeypatch.setenv("HF_TOKEN", "hf_invented")
    SMALL.install(tmp_path / "models")
    assert "Authorization" not in hub.headers
    assert [path.name for path in tmp_path.iterdir()] == ["models"]
    assert [path.name for path in SMALL.folder(tmp_path / "models").iterdir()] == ["weights"]


@pytest.mark.parametrize(
    ("target", "failure", "cause"),
    [
        ("socket.getaddrinfo", socket.gaierror(-2, "Name or service not known"), "may be no network"),
        ("ssl.SSLContext.wrap_socket", ssl.SSLCertVerificationError("self-signed"), "SSL_CERT_FILE"),
    ],
)
def test_a_failed_connection_names_its_cause(hub, tmp_path, monkeypatch, target, failure, cause):
    monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{hub.server_port}")
    monkeypatch.setattr(target, Mock(side_effect=failure))
    with pytest.raises(RecapError, match=f"{cause}.*--from DIR"):
        SMALL.install(tmp_path)


def test_a_proxy_that_does_not_answer_is_named(hub, tmp_path, monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        monkeypatch.delenv("no_proxy")
        with pytest.raises(RecapError, match=r"at your proxy.*HTTP_PROXY"):
            SMALL.install(tmp_path)
