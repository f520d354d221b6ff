"""The skill inside the real Claude Code, as a clone and as a plugin."""

import json
import re
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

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
