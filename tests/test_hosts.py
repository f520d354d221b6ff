"""People who type through an editor or a wrapper are read, and what their hosts add is not."""

import json
import os
import sys
from importlib.resources import files

import pytest

from tests.conftest import FIXED, ROOT
from tests.histories import ago, answer, remembered, reply, result, row, user

CASES = sorted((ROOT / "tests" / "data" / "hosts").iterdir())
THEN = ("--now", "2026-12-26T12:00Z")
PREAMBLE = "<system_instruction>\nYou are inside an app.\n</system_instruction>\n\n"


def through_sdk(text, minutes=0, entrypoint="sdk-ts", **fields):
    return user(text, ago(hours=3, minutes=-minutes), entrypoint=entrypoint, **fields)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_each_host_gives_what_was_typed(case, typed, extract, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(case))
    expected = json.loads((case / "expected.json").read_text(encoding="utf-8"))
    if "want" in expected:
        assert typed(*THEN) == expected["want"]
    else:
        assert [found["project"] for found in extract(*THEN)] == ["shop"] * 4


@pytest.mark.parametrize(
    "sign",
    [through_sdk("and a header", 1), through_sdk("[Request interrupted by user]", 1), answer("Postgres")],
    ids=["another prompt", "an interruption", "an answer"],
)
def test_a_doubtful_session_is_read_from_its_start_once_it_shows_a_person(claude, recap, typed, sign):
    claude.write(through_sdk("add a footer"), name="one")
    assert recap()["messages"] == 0
    claude.write(sign, name="one", mode="a")
    assert "headless" not in recap()["set_aside"]
    assert typed()[0] == "add a footer"


def test_a_script_with_several_turns_stays_a_script(claude, typed):
    claude.write(through_sdk("review this", 0, "sdk-py"), through_sdk("now summarise it", 9, "sdk-py"))
    assert typed() == []


def test_a_host_that_marks_typing_is_believed_about_the_rest(claude, typed):
    claude.write(through_sdk("add a footer", origin={"kind": "human"}), through_sdk("The build failed again", 5))
    assert typed() == ["add a footer"]


def test_a_wrappers_buttons_are_not_typing_but_the_same_words_in_a_terminal_are(claude, typed):
    buttons = ["Create a PR", "Commit and push all changes", "Fix the failing CI actions. The logs are attached."]
    claude.write(through_sdk(f"{PREAMBLE}add a footer"), *(through_sdk(text, 5) for text in buttons))
    claude.write(user("Create a PR", ago(hours=1)))
    assert typed() == ["add a footer", "Create a PR"]


def test_setting_most_prompts_aside_is_said_and_a_preference_settles_it(claude, recap, run):
    for day in range(6):
        claude.write(user("add a footer", ago(days=day, hours=1), entrypoint="sdk-cli"))
    doubted = recap("--window", "7d")
    assert "config set doubtful_sessions read" in doubted["warnings"][0]
    assert ("quiet" in doubted["summary"], doubted["rhythm"]["days_off"]) == (False, 0)
    run("config", "set", "doubtful_sessions", "read")
    assert [recap("--window", "7d")[key] for key in ("messages", "warnings")] == [6, []]
    run("config", "set", "doubtful_sessions", "skip")
    assert recap("--window", "7d")["messages"] == 0


@pytest.mark.parametrize(
    ("between", "count"),
    [
        ([user("[Request interrupted by user]")], 1),
        ([reply("API Error: 401") | {"isApiErrorMessage": True}], 1),
        ([reply("Done.")], 2),
        ([reply("Working on it."), user("[Request interrupted by user]")], 2),
    ],
    ids=["cancelled", "locked out", "answered", "stopped part-way"],
)
def test_a_message_sent_again_counts_once_unless_it_had_been_answered(claude, recap, between, count):
    claude.write("start", user("the footer is still in the wrong place", ago(hours=2)), name="one")
    recap()
    claude.write(*between, user("the footer is still in the wrong place, see css", ago(hours=1)), name="one", mode="a")
    assert recap()["messages"] == 1 + count


def test_a_missing_folder_is_named_at_either_level(claude, recap):
    assert f"{claude.folder} does not exist" in recap()["summary"]
    claude.folder.mkdir()
    assert f"{claude.folder / 'projects'} does not exist" in recap()["warnings"][0]


@pytest.mark.parametrize("closed", ["projects", "-work-shop"])
def test_an_unreadable_folder_is_named_and_its_days_are_not_called_quiet(claude, recap, monkeypatch, closed):
    claude.write(user("add a test", ago(days=6)))
    claude.write(user("add a post", ago(days=20)), cwd="/work/blog")
    listing = os.scandir

    def refusing(path):  # root can read any real folder
        if str(path).endswith(closed):
            raise PermissionError(13, "Permission denied")
        return listing(path)

    monkeypatch.setattr("os.scandir", refusing)
    found = recap("--window", "7d")
    assert "could not be read (Permission denied)" in found["summary"]
    assert ("quiet" in found["summary"], found["rhythm"]["days_off"]) == (False, 0)


def test_with_the_config_folder_scrubbed_another_account_is_never_read(claude, run, typed, tmp_path, monkeypatch):
    claude.folder = tmp_path / "home" / ".claude"
    claude.write("the other account")
    claude.folder = tmp_path / "second"
    claude.write("this account", name="abc-123")
    monkeypatch.delenv("CLAUDE_CONFIG_DIR")
    for name, value in (("HOME", tmp_path / "home"), ("CLAUDE_CODE_SUBPROCESS_ENV_SCRUB", 1)):
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "abc-123")
    assert "may be another account's" in run(*FIXED, code=1).refusal
    monkeypatch.setattr(sys, "argv", [str(claude.folder / "skills" / "emotional-recap" / "scripts" / "recap.py")])
    assert typed() == ["this account"]


@pytest.mark.parametrize("zone", ["copied", "JST-9"])
def test_a_time_zone_with_no_name_is_used(claude, run, local_zone, tmp_path, zone):
    (tmp_path / "copied").write_bytes((files("tzdata") / "zoneinfo" / "Asia" / "Tokyo").read_bytes())
    local_zone(f":{tmp_path / zone}" if zone == "copied" else zone)
    for _ in range(10):
        claude.write(user("add a test", "2026-08-05T01:00:00Z"))
    assert json.loads(run(*FIXED[:2], "--json").stdout)["hours"][10] == 10
    run("explain")


def shell(command, output, call="call"):
    use = {"type": "tool_use", "id": call, "name": "Bash", "input": {"command": command}}
    done = {"type": "tool_result", "tool_use_id": call, "content": output}
    return [row("assistant", message={"role": "assistant", "content": [use]}), user([done])]


def link(number):
    return row("pr-link", prUrl=f"https://example.org/shop/pull/{number}")


@pytest.mark.parametrize(
    ("rows", "kinds"),
    [
        (shell("git commit -m x", "[main 1a2b3c4] Add a footer") * 2, ["commit"]),
        (shell("git commit -m x", "hook ok\n[fix/it (root-commit) 1a2b3c4] Start"), ["commit"]),
        (shell("git commit --amend", "[main 1a2b3c4] Add a footer"), []),
        (shell("git commit -m x", "nothing to commit"), []),
        (shell("cat notes.txt", "[main 1a2b3c4] Add a footer\n3 passed"), []),
        ([*shell("gh pr create", "https://example.org/shop/pull/7"), link(7), link(7)], ["pull_request"]),
        ([link(8), link(8)], ["pull_request"]),
        ([*shell("gh pr view 9", "https://example.org/shop/pull/9"), link(9), user("next"), link(9)], []),
        (shell("pytest | tail -1", "1 failed, 9 passed in 0.2s"), ["tests_failed"]),
        (shell("bun test", " 9 pass\n 0 fail"), ["tests_passed"]),
        (shell("go test ./...", "ok  \texample.org/a\t0.1s\nFAIL\texample.org/b\t0.2s"), ["tests_failed"]),
        (shell("go test ./...", "ok  \texample.org/a\t(cached)"), ["tests_passed"]),
        (shell("cargo test", "test result: ok. 4 passed; 0 failed"), ["tests_passed"]),
        ([reply("API Error: 529") | {"isApiErrorMessage": True}], ["locked_out"]),
        ([row("system", subtype="turn_duration", durationMs=90_000)], ["waiting"]),
        ([result("fine")], []),
    ],
)
def test_how_the_work_went_is_kept_without_its_text(claude, state, rows, kinds):
    claude.write("go", *rows)
    assert [event.kind for conversation in remembered() for event in conversation.events] == kinds
    assert not any(word in (state / "ledger.sqlite3").read_bytes() for word in (b"footer", b"example.org", b"1a2b3c4"))
