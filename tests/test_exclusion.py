"""What is excluded, denied, muted or forgotten stays out."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.conftest import FIXED
from tests.histories import ago, user


@pytest.fixture
def listed(run):
    return lambda key: json.loads(run("config", "show", "--json").stdout)[key]


@pytest.mark.parametrize("key", ["exclude", "deny_list", "muted"])
def test_a_name_leaves_a_list_only_by_being_removed(run, listed, key):
    run("config", "set", key, "diary")
    run("config", "set", key, "taxes; Acme")
    assert f"config remove {key}" in run("config", "set", key, "none", code=1).refusal
    run("reset", "--yes")
    assert sorted(listed(key)) == ["Acme", "diary", "taxes"]
    run("config", "remove", key, "acme")
    assert sorted(listed(key)) == ["diary", "taxes"]
    assert "is not in" in run("config", "remove", key, "acme", code=1).refusal


def test_removing_a_name_finds_it_in_any_tier_and_keeps_the_rest_of_the_file(run, listed, state):
    state.mkdir()
    (file := state / "preferences.md").write_text("- exclude: a, b # mine\n## Profile\nexclude:\n  - b\n  - c\n")
    run("config", "remove", "exclude", "b")
    assert file.read_text() == "- exclude: a # mine\n## Profile\nexclude:\n  - c\n"


@pytest.mark.parametrize("folder", ["/clients/acme", r"D:\clients\acme", "/home/dev/clients/acme/web", "/clients"])
def test_a_folders_name_covers_what_is_inside_it_at_any_depth(claude, run, typed, folder):
    claude.write("private", cwd=folder)
    claude.write("open", cwd="/work/clientside")
    assert typed("--exclude", "clients") == ["open"]
    assert run("config", "set", "exclude", "clients").stderr == ""
    assert typed() == ["open"]


def test_an_exclusion_that_matches_nothing_is_pointed_out_until_it_does(claude, run, recap):
    claude.write("open")
    assert "“dairy” matches no project" in run("config", "set", "exclude", "dairy").stderr
    assert "matches no project" in recap()["warnings"][0]
    path = claude.write("private", cwd="/work/dairy")
    assert recap()["warnings"] == []
    path.unlink()
    assert recap()["warnings"] == []


@pytest.fixture
def wandering(claude):
    def write(text, minutes, folder="/work/shop"):
        claude.write(user(text, ago(hours=3, minutes=-minutes), cwd=folder), name="one", mode="a")

    write("in the shop", 0)
    write("ugh, so frustrating", 1, "/work/diary")
    return write


def test_a_conversation_is_left_out_from_where_it_goes_into_an_excluded_project(wandering, run, recap, typed, state):
    run("config", "set", "exclude", "diary")
    recap()
    wandering("back in the shop, still on that subject", 2)
    assert (recap()["messages"], typed()) == (1, ["in the shop"])
    assert b"diary" not in (state / "ledger.sqlite3").read_bytes()
    run("config", "remove", "exclude", "diary")
    assert recap()["messages"] == 3


def test_so_is_one_that_was_remembered_before_the_exclusion_or_went_in_before_the_window(wandering, recap, run):
    wandering("back in the shop", 170)
    assert recap()["messages"] == 3
    assert recap("--exclude", "diary")["messages"] == 1
    assert recap("--exclude", "diary", "--window", "1h")["messages"] == 0
    run("forget", "--project", "diary", "--yes", *FIXED)
    assert recap()["messages"] == 1


@pytest.mark.parametrize("excluded_first", [True, False])
def test_a_removed_worktree_is_still_its_projects(claude, run, recap, typed, tmp_path, excluded_first):
    main, tree = tmp_path / "diary", tmp_path / "hotfix"
    main.mkdir()
    git = ["git", "-C", main, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["commit", "--allow-empty", "-m", "start"], ["worktree", "add", tree]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    claude.write("private", cwd=tree, name="one")
    claude.write("open")
    if excluded_first:
        run("config", "set", "exclude", "diary")
    recap()
    subprocess.run([*git, "worktree", "remove", tree], check=True)
    run("config", "set", "exclude", "diary", "exclude", "other")
    claude.write("more", cwd=tree, name="one", mode="a")
    claude.write("another conversation there", cwd=tree)
    assert (typed(), recap()["messages"]) == (["open"], 1)


def test_explain_and_the_second_look_leave_out_a_muted_topic(claude, run, recap):
    claude.write("ugh, so frustrating, the sleep timer is broken", "ugh, so frustrating, the tests are broken")
    run("config", "set", "muted", "sleep", "second_look", "yes")
    recap()
    shown = run("explain", "2026-08-05", "--all", "--verbatim", *FIXED).stdout + run("second-look", "show").stdout
    assert ("sleep" in shown, "the tests are broken" in shown) == (False, True)


def test_imported_text_is_never_shown(claude, run, recap):
    claude.write("add a test")
    logged = {"display": "love it, looks great", "timestamp": ago(days=1).timestamp() * 1000, "sessionId": "gone"}
    (claude.folder / "history.jsonl").write_text(json.dumps({**logged, "project": "/work/shop"}))
    run("history", "--import", *FIXED)
    found = recap()
    shown = run("explain", "2026-08-04", "--all", "--verbatim", *FIXED).stdout
    shown += Path(found["reports"]["md"]).read_text(encoding="utf-8")
    assert (found["pleased"], "love" in shown) == (1, False)


@pytest.mark.parametrize("what", [("--project", "diary"), ("--all",), ("--since", "2026-08-05")])
def test_forget_can_be_repeated_to_delete_the_reports_wherever_they_lie(claude, run, recap, tmp_path, what):
    claude.write("private", cwd="/work/diary")
    reports = list(recap("--report-dir", tmp_path / "mine")["reports"].values())
    run("reset", "--yes")
    shutil.rmtree(claude.folder)
    assert all(report in run("forget", *what, "--yes", *FIXED).stdout for report in reports)
    run("forget", *what, "--yes", "--delete-reports", *FIXED)
    assert not any(Path(report).exists() for report in reports)
