"""Capture in the background, and the weekly line."""

import json
import os
import shutil
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from emotional_recap.app import background
from emotional_recap.app.weekly_line import LINE, due_line
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import database, recall, worktrees
from emotional_recap.preferences.values import WEEKDAYS
from tests.conftest import FIXED, ROOT
from tests.histories import user

HOOKS = json.loads((ROOT / "hooks" / "hooks.json").read_text())["hooks"]["SessionStart"][0]["hooks"]


@pytest.fixture
def captures(run, claude, state):
    """Whether `capture` takes in a new message. It must be silent either way."""

    def remembered():
        with database.scratch_copy(state) as ledger:
            return len(recall.keys(ledger))

    def check():
        before = remembered()
        claude.write(user("one more thing", datetime.now(timezone.utc)))
        assert run("capture").output == ""
        return remembered() > before

    claude.write("hello")
    return check


def test_capture_begins_once_a_recap_has_told_of_it(run, captures, state):
    assert not captures()
    assert not state.exists()
    for command in (["--dry-run"], ["--demo", "--format", "md"], ["history"]):
        assert "auto_capture" not in run(*command).output
    assert not captures()
    assert ["auto_capture no" in run(*FIXED).stderr for _ in range(2)] == [True, False]
    assert captures()


def test_someone_who_used_the_last_release_is_told_before_it_begins(run, captures, state):
    shutil.copytree(ROOT / "tests" / "data" / "recap-format-1" / "state", state)
    before = (state / "ledger.sqlite3").read_bytes()
    assert (captures(), (state / "ledger.sqlite3").read_bytes()) == (False, before)
    assert "Note: capture." in run(*FIXED, "--for-agent").stdout
    assert captures()


def test_the_notice_does_not_crowd_the_support_note(run, claude, captures):
    claude.write("I want to kill myself")
    assert ["auto_capture" in run(*FIXED).output for _ in range(2)] == [False, True]


def test_a_preference_turns_it_off_and_a_reset_does_not_turn_it_on_unsaid(run, captures):
    run(*FIXED)
    run("reset", "--yes")
    assert captures()
    run("config", "set", "auto_capture", "no")
    assert not captures()
    run("reset", "--yes")
    assert not captures()


def test_a_deleted_ledger_is_not_refilled_until_the_next_recap(run, captures, state):
    run(*FIXED)
    assert "until you run another recap" in run("reset", "--yes", "--ledger").stdout
    assert (captures(), list(state.glob("*.sqlite3"))) == (False, [])
    assert "auto_capture no" in run(*FIXED).stderr


@pytest.mark.parametrize("held", [database.held, background.held])
def test_it_gives_way_to_another_run(run, captures, state, held):
    run(*FIXED)
    with held(state):
        assert not captures()
    assert captures()


def test_damaged_state_is_no_error_at_the_start_of_a_session(run, captures, state):
    run(*FIXED)
    (state / "decisions.json").write_text("{")
    assert not captures()


def test_it_remembers_whose_worktree_a_session_starts_in(run, state, tmp_path, monkeypatch):
    shop, branch = tmp_path / "shop", tmp_path / "quick-fix"
    (shop / ".git" / "worktrees" / "fix").mkdir(parents=True)
    (shop / ".git" / "worktrees" / "fix" / "gitdir").write_text(f"{branch}/.git\n")
    branch.mkdir()
    (branch / ".git").write_text(f"gitdir: {shop}/.git/worktrees/fix\n")
    run(*FIXED)
    monkeypatch.chdir(branch)
    run("capture")
    with database.scratch_copy(state) as ledger:
        assert list(worktrees.owners(ledger).values()) == [shop.as_posix()]


def lines_on(days, is_headless=False):
    """Counted from a Monday."""
    lines = []
    for day in days:
        with Workspace.open(now=datetime(2026, 8, 3, 12).astimezone() + timedelta(days=day)) as workspace:
            lines.append(due_line(workspace, is_headless))
    return lines


def test_the_weekly_line_is_off_until_chosen_and_then_comes_once_on_its_day(run):
    assert not any(lines_on(range(7)))
    assert run("config", "set", "weekly_line", "Fridays").stdout == "weekly_line: friday\n"
    assert lines_on([3, 4, 4, 5, 11]) == [None, LINE, None, None, LINE]


def test_a_script_does_not_use_up_the_weekly_line(run):
    run("config", "set", "weekly_line", "mon")
    assert lines_on([0, 0], is_headless=True) + lines_on([0, 0]) == [LINE, None, LINE, None]


@pytest.mark.parametrize("shell", ["sh", "bash", "pwsh"])
def test_the_hooks_get_past_a_store_stub_and_say_nothing_with_no_python(run, tmp_path, shell):
    if not (program := shutil.which(shell)) or sys.platform == "win32":
        pytest.skip(f"There is no {shell}, or no way to make a stub.")
    programs = tmp_path / "programs"
    programs.mkdir()
    for name in ("sh", "dirname"):
        (programs / name).symlink_to(shutil.which(name))
    (programs / "python3").write_text("#!/bin/sh\necho 'Python was not found'\nexit 49\n")
    (programs / "python3").chmod(0o700)
    run("config", "set", "weekly_line", WEEKDAYS[datetime.now().weekday()])

    def said(hook):
        environment = os.environ | {"PATH": str(programs), "CLAUDE_PLUGIN_ROOT": str(ROOT)}
        done = subprocess.run([program, "-c", hook["command"]], env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    assert [said(hook) for hook in HOOKS] == ["", ""]
    (programs / "python").write_text(f'#!/bin/sh\nexec "{Path(sys.executable)}" "$@"\n')
    (programs / "python").chmod(0o700)
    assert [(hook.get("async"), said(hook)) for hook in HOOKS] == [
        (True, ""),
        (None, json.dumps({"systemMessage": LINE})),
    ]
