"""The skill inside the real Claude Code, as a clone and as a plugin."""

import json
import re
import time
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from emotional_recap.app.weekly_line import LINE
from emotional_recap.ledger import database, recall
from emotional_recap.preferences.values import WEEKDAYS
from tests.client import launching
from tests.histories import user

RATING = "feedback --tone-fit warm --accuracy matched --usefulness insightful --design fine"
WRITTEN = ["--dry-run", "help", "config show", "config set window 7d tone direct", "feedback", RATING]
WRITTEN += ["resume --for-agent", "explain", "checkin good", "reset", "reset --yes"]


@pytest.fixture(autouse=True)
def _history(claude):
    lately = datetime.now(timezone.utc) - timedelta(hours=1)
    claude.write(*(user(text, lately) for text in ("add a test", "perfect, thank you!", "ugh, so frustrating")))


def test_a_plain_recap_is_one_short_call_and_the_other_commands_need_no_permission(client, state):
    first = client.say("/emotional-recap", launching("--for-agent"))
    (summary,) = first.results
    assert first.denials == []
    assert "3 messages" in summary
    assert "Note: first time" in summary
    assert len(summary.encode()) < 2000
    report = Path(re.search(r"Saved: (.*\.html)", summary)[1])

    def reading(prompt):
        return "Read", {"file_path": re.search(r"`([^`]+/frameworks\.md)`", prompt)[1]}

    later = client.say("/emotional-recap config", reading, *map(launching, WRITTEN))
    said = dict(zip(["read", *WRITTEN], later.results, strict=True))
    assert later.denials == []
    assert all(f"`{command}`" in later.prompt for command in WRITTEN)
    assert "The user's arguments: config" in later.prompt
    assert "valence" in said["read"].lower()
    assert "3 messages" in said["--dry-run"]  # the recap's own turn is not counted
    assert "Current preferences" in said["help"]
    assert "tone: direct" in said["config set window 7d tone direct"]
    assert "is saved" in said[RATING]
    assert "nothing to resume" in said["resume --for-agent"]
    assert "Nothing is reset yet" in said["reset"]
    assert not (state / "preferences.md").exists()
    assert report.exists()


def test_labels_reach_the_second_look_through_the_heredoc(client, run, state):
    run("config", "set", "second_look", "yes")
    run()
    name = run("second-look", "show").stdout.partition(":")[0]
    turn = client.say("/emotional-recap", launching(f"second-look apply <<'LABELS'\n{name}: plain\nLABELS"))
    assert (turn.denials, turn.results) == ([], ["Labels stored: 1. Run the recap again to use them."])


def test_only_the_launcher_is_approved_and_on_a_later_turn_only_by_the_doctors_rule(client):
    first = client.say("/emotional-recap doctor", launching("doctor --json"), lambda _: "python3 -c 'print(1)'")
    assert len(first.denials) == 1
    assert len(client.say("and now?", launching("help"), resume=first.session).denials) == 1
    client.allow(*json.loads(first.results[0])["settings"]["permissions"]["allow"])
    assert client.say("and now?", launching("help"), resume=first.session).denials == []


@pytest.mark.parametrize("client", ["clone"], indirect=True)
@pytest.mark.parametrize("manifest", ["plugin.json", "marketplace.json"])
def test_the_manifests_are_valid_and_warned_only_of_the_version_left_out(client, manifest):
    said = client.run("plugin", "validate", str(client.bundle / ".claude-plugin" / manifest))
    assert ("passed" in said, re.findall(r"Found (\d+) warning", said)) == (True, ["1"])
    assert "No version specified" in said


def remembered(state):
    with database.scratch_copy(state) as ledger:
        return len(recall.keys(ledger))


def until(condition):
    """The hook's capture outlives the session."""
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)
    return condition()


def test_the_hook_captures_only_after_a_first_recap_and_the_model_hears_nothing_of_it(client, claude, state, tmp_path):
    def pause(_):  # long enough for a background hook to finish, and its output to be passed on
        return "sleep 2"

    client.say("hello", pause)
    assert (state.exists(), (tmp_path / "home" / ".cache" / "emotional-recap").exists()) == (False, False)

    assert "Note: capture" in client.say("/emotional-recap", launching("--for-agent")).results[0]
    assert remembered(state) == 3
    claude.write(user("and one more thing", datetime.now(timezone.utc)))
    client.model.heard.clear()
    turn = client.say("hello again", pause)
    assert until(lambda: remembered(state) == 4)
    assert {(hook["outcome"], hook["output"]) for hook in turn.hooks} == {("success", "")}
    assert [request for request in client.model.heard if re.search("SessionStart|one more thing", request)] == []


def test_the_weekly_line_is_for_the_person_and_comes_once(client, run):
    run("config", "set", "weekly_line", WEEKDAYS[datetime.now(timezone.utc).weekday()])
    client.environment["TZ"] = "UTC"
    first = client.say("hello")
    second = client.say("and again", resume=first.session)
    said = [[json.loads(hook["stdout"]) for hook in turn.hooks if hook["stdout"]] for turn in (first, second)]
    assert said == [[{"systemMessage": LINE}], []]
    assert client.model.heard
    assert [request for request in client.model.heard if "week is ready" in request] == []


@pytest.mark.parametrize("client", ["git"], indirect=True)
def test_a_new_commit_arrives_as_an_update_and_the_doctors_rules_outlast_it(client):
    before = client.say("/emotional-recap doctor", launching("doctor --json"))
    client.allow(*json.loads(before.results[0])["settings"]["permissions"]["allow"])
    package = client.bundle / "scripts" / "emotional_recap" / "__init__.py"
    package.write_text(re.sub(r'__version__ = ".*"', '__version__ = "99.0"', package.read_text()))
    client.commit()
    client.run("plugin", "marketplace", "update", "emotional-recap")
    client.run("plugin", "update", "emotional-recap@emotional-recap")

    for skill, command in [("emotional-recap", "--version"), ("emotional-memo", "--help")]:
        begun = client.say(f"/emotional-recap:{skill}")
        assert launching("")(begun.prompt) != launching("")(before.prompt)
        later = client.say("and now?", launching(command), lambda _: "python3 -c 'print(1)'", resume=begun.session)
        assert [denial["tool_input"]["command"] for denial in later.denials] == ["python3 -c 'print(1)'"]
        assert ("99.0" if command == "--version" else "Usage") in later.results[0]
