import os
import subprocess
import sys
from pathlib import Path

import pytest

from emotional_recap.app import recap as making
from emotional_recap.cli import terminal
from tests.conftest import FIXED, ROOT
from tests.histories import ago, user


@pytest.fixture
def ten_files(claude, tmp_path):
    for number in range(10):
        folder = tmp_path / ("shop" if number % 2 else "blog")
        folder.mkdir(exist_ok=True)
        claude.write(user("perfect, thank you!", ago(days=number / 2, hours=1)), cwd=folder)
    return tmp_path / "shop"


def text_of(printed):
    return Path(printed.split("Saved: ")[1].splitlines()[0]).read_text(encoding="utf-8")


@pytest.mark.parametrize("step", ["capture.read_and_store", "recap.analyse", "recap._save"])
def test_a_killed_run_resumes_to_the_same_report_from_any_folder(ten_files, run, state, monkeypatch, step):
    flags = [*FIXED, "--window", "7d", "--scope", "current", "--tone", "direct", "--format", "md"]
    dying = (
        "import os; from emotional_recap.app import capture, recap; from emotional_recap import cli\n"
        f"{step} = lambda *_: os._exit(9)\ncli.main()"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    assert subprocess.run([sys.executable, "-c", dying, *flags], env=environment, cwd=ten_files).returncode == 9
    resumed = text_of(run("resume").stdout)
    assert not (state / "resume-state.md").exists()
    monkeypatch.chdir(ten_files)
    assert resumed == text_of(run(*flags).stdout)
    assert "5 messages" in resumed


def interrupt(run, monkeypatch, *flags):
    def halt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(making, "analyse", halt)
        run(*FIXED, *flags, code=1)


def test_a_fresh_run_mentions_the_interrupted_one_once_and_leaves_it_to_resume(ten_files, run, monkeypatch):
    interrupt(run, monkeypatch, "--window", "7d")
    assert "interrupted" in run(*FIXED).stderr
    assert "10 messages" in run("resume").stdout
    interrupt(run, monkeypatch)
    assert ["interrupted" in run(*FIXED).stderr for _ in range(2)] == [True, False]


def test_a_small_run_keeps_no_state(claude, run, monkeypatch):
    claude.write("hi")
    interrupt(run, monkeypatch)
    assert "nothing to resume" in run("resume").stdout


def test_a_damaged_state_is_named_and_blocks_nothing(claude, run, state):
    state.mkdir()
    (state / "resume-state.md").write_text("- format_version: 1\n- window: 7\n")
    assert "damaged" in run("resume", code=1).refusal
    run(*FIXED)


OWN = ["memo/memo.json", "sheet/data.json", "reports/my-notes.md", "sessions/diary.md", "todo.txt"]


@pytest.fixture
def used(claude, recap, run, state, tmp_path):
    claude.write("hi")
    recap()
    recap("--report-dir", tmp_path / "elsewhere")
    run("config", "set", "tone", "direct")
    run("feedback", "--design", "fine")
    run("checkin", "good")
    for path in (*(state / each for each in OWN), tmp_path / "elsewhere" / "taxes.html"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    return lambda: {
        path.name for path in tmp_path.rglob("*") if path.is_file() and path.suffix not in (".lock", ".jsonl")
    }


def test_reset_asks_first_and_keeps_reports_and_the_ledger_unless_told(used, run):
    before = used()
    assert "4 report files" in run("reset", code=1).refusal
    assert used() == before
    run("reset", "--yes")
    assert before - used() == {"preferences.md", "feedback-journal.md", "2026-08-05-1200.md", "2026-08-05-1200-2.md"}


def test_the_fullest_reset_removes_only_what_we_made(used, run, monkeypatch):
    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    run("reset", input="y\ny\ny\n")
    assert used() == {Path(each).name for each in OWN} | {"taxes.html", "decisions.json"}


def test_forget_still_offers_the_reports_that_a_reset_kept(used, run, state):
    run("reset", "--yes")
    assert "1200-recap.html" in run("forget", "--all", *FIXED, code=1).refusal
