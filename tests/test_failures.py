"""Whatever goes wrong around a run: no traceback, no half-written file, nothing lost, and no connection."""

import json
import os
import shutil
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path

import pytest

from tests.conftest import FIXED, ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and resource limits")

KILLED_AT_A_WRITE = """
import os, sys
left = int(sys.argv.pop(1))
def count(*_):
    global left
    if (left := left - 1) == 0:
        os._exit(9)
sys.addaudithook(lambda event, _: event in ("os.rename", "tempfile.mkstemp") and count())
import sqlite3
connect = sqlite3.connect
def watched(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(lambda statement: statement == "COMMIT" and count())
    return db
sqlite3.connect = watched
"""


def launched(prelude, *arguments):
    program = [sys.executable, "-c", f"{prelude}\nfrom emotional_recap.cli import main\nmain()", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts"), "PYTHONDONTWRITEBYTECODE": "1"}
    result = subprocess.run(program, env=environment, capture_output=True, text=True)
    assert "Traceback" not in result.stderr
    return result


@pytest.fixture
def remembered(claude, run):
    """Three messages that only the ledger has, and one that is new."""
    gone = claude.write("one", "two", "three")
    run("config", "set", "tone", "direct")
    run(*FIXED)
    gone.unlink()
    claude.write("perfect, thank you!")


def assert_whole(state, recap):
    endings = {".html": "</html>", ".md": "people to talk to."}
    assert all(path.read_text("utf-8").rstrip().endswith(endings[path.suffix]) for path in state.glob("reports/2*"))
    result = recap()
    assert (result["messages"], result["warnings"]) == (4, [])


@pytest.mark.parametrize(
    "arguments", [FIXED, ("feedback", "--design", "fine"), ("checkin", "good")], ids=lambda each: each[0]
)
def test_a_kill_at_each_write_loses_nothing(remembered, recap, state, tmp_path, arguments):
    before = shutil.copytree(state, tmp_path / "before")
    for write in count(1):
        code = launched(KILLED_AT_A_WRITE, write, *arguments).returncode
        assert_whole(state, recap)
        if code != 9:
            break
        shutil.rmtree(state)
        shutil.copytree(before, state)
    assert (code, write > 2) == (0, True)


def test_a_draft_that_a_killed_run_left_is_cleared_later(remembered, recap, state):
    (draft := state / "reports" / ".abc.emotional-recap-draft").write_text("private")
    os.utime(draft, (0, 0))
    recap()
    assert not draft.exists()


@pytest.mark.parametrize("room", [0, 30_000, 120_000])
def test_a_full_disk_is_an_error_and_loses_nothing(remembered, recap, state, room):
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    result = launched(full, *FIXED)
    assert (result.returncode, result.stderr[:7], str(state) in result.stderr) == (1, "Error: ", True)
    assert not [*state.rglob("*draft"), *state.glob("*.part")]
    assert_whole(state, recap)


def test_a_read_only_state_is_named_and_a_dry_run_still_works(remembered, run, state, monkeypatch):
    opened = os.open

    def refusing(path, flags, *rest, **others):
        if flags & (os.O_WRONLY | os.O_RDWR) and Path(path).is_relative_to(state):
            raise OSError(30, "Read-only file system")
        return opened(path, flags, *rest, **others)

    monkeypatch.setattr(os, "open", refusing)  # root can write to any real folder
    assert f"Cannot write to {state}" in run(*FIXED, code=1).refusal
    assert "4 messages" in run(*FIXED, "--dry-run").stdout


def test_an_unreadable_transcript_is_counted_and_read_once_it_can_be(claude, recap, tmp_path):
    claude.write("one")
    path = claude.write("two")
    real = path.rename(tmp_path / "elsewhere")
    path.symlink_to(tmp_path / "target")
    result = recap()
    assert (result["messages"], "1 transcript file could not be opened" in result["warnings"][0]) == (1, True)
    real.rename(tmp_path / "target")
    assert recap()["messages"] == 2


def test_a_transcript_that_grows_while_it_is_read_is_counted_once(claude, recap):
    path = claude.write(*(f"step {number}" for number in range(300)))
    content = path.read_bytes()
    path.write_bytes(b"")

    def grow():
        with path.open("ab", buffering=0) as file:
            for start in range(0, len(content), 97):
                file.write(content[start : start + 97])
                threading.Event().wait(0.001)

    (writer := threading.Thread(target=grow)).start()
    while writer.is_alive():
        assert recap("--format", "md")["messages"] <= 300
    result = recap()
    assert (result["messages"], result["warnings"]) == (300, [])


@pytest.mark.parametrize(("room", "is_forgotten"), [(0, False), (5_000, True)])
def test_forgetting_on_a_full_disk_says_truly_whether_it_took_effect(remembered, recap, room, is_forgotten):
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    error = launched(full, "forget", "--all", "--yes", *FIXED).stderr
    assert ("It is recorded as forgotten" if is_forgotten else "Nothing was forgotten") in error
    assert recap()["messages"] == (0 if is_forgotten else 4)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("filler", ["word ", '\\"é😀\n'], ids=["words", "escapes"])
def test_a_90_megabyte_line_is_cut_before_any_other_work(claude, filler):
    path = claude.write("look at this FILLER and tell me why")
    piece = json.dumps(filler, ensure_ascii=False)[1:-1].encode()
    path.write_bytes(path.read_bytes().replace(b"FILLER", piece * (90_000_000 // len(piece))))
    capped = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))"
    text = json.loads(launched(capped, "extract", *FIXED).stdout)["text"]
    assert (text[:12], text[-15:], len(text) <= 200_000) == ("look at this", "and tell me why", True)
    assert json.loads(launched(capped, *FIXED, "--json").stdout)["messages"] == 1
