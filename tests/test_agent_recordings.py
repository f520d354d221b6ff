"""Extraction, against what was really typed into ten versions of four other agents."""

import hashlib
import json
import shutil
from collections import Counter
from datetime import datetime, timezone
from pathlib import Path

import pytest

from emotional_recap.app.capture import capture_unread
from emotional_recap.app.workspace import Workspace
from emotional_recap.ledger import recall
from emotional_recap.sources.model import Span
from tests.agents import RECORDINGS, WHOLE_RECORDING, really_typed, restore

DECEMBER = Span(datetime(2026, 12, 1, tzinfo=timezone.utc), datetime(2027, 1, 1, tzinfo=timezone.utc))
NEWEST = ["codex-0.177.3", "gemini-0.72.0", "opencode-2.2.5", "copilot-1.0.102"]
MERGED = "this is taking forever, I'm getting impatient\n\nand I need a coffee"
COMMAND_BODY = "COMMAND-BODY: write a gloomy standup about shipped the cart, feeling proud"
AS_STORED_BY_1_1 = [
    "First line, typed by hand\nsecond line, also by hand \ufffd\ufffd café 日本語",
    "Have a look at @cart.pyand tell me if it's fine",
]


@pytest.mark.parametrize(
    ("recording", "exact", "others"),
    [
        ("codex-0.177.3", 24, []),
        ("codex-0.130.0", 19, []),
        ("codex-0.130.0-migrated", 18, []),
        ("codex-0.63.0", 17, []),
        ("gemini-0.72.0", 21, [MERGED]),
        ("gemini-0.36.0", 20, [MERGED]),
        ("opencode-2.2.5", 21, [COMMAND_BODY]),
        ("opencode-1.19.5", 20, [COMMAND_BODY]),
        ("opencode-1.1.34", 17, [*AS_STORED_BY_1_1, COMMAND_BODY]),
        ("copilot-1.0.102", 19, []),
    ],
)
def test_what_is_read_is_what_was_typed(typed, recording, exact, others):
    got, wanted = Counter(typed("--agent", restore(recording), *WHOLE_RECORDING)), Counter(really_typed(recording))
    assert (got & wanted).total() == exact
    first_paste, second_paste, *rest = sorted(
        (got - wanted).elements(), key=lambda text: text[:3] not in ("Ugh", "Trè")
    )
    assert first_paste in ("Ugh, this again:", "Ugh, this again:\nwhy does it keep breaking?")
    assert second_paste.endswith(" about these")
    assert rest == others


@pytest.mark.parametrize(
    ("recording", "interruptions", "rejections", "outages", "errors"),
    [
        ("codex-0.177.3", 2, 1, 1, 3),
        ("codex-0.130.0", 2, 0, 0, 2),
        ("codex-0.63.0", 1, 1, 0, 2),
        ("gemini-0.72.0", 2, 1, 1, 2),
        ("gemini-0.36.0", 2, 1, 1, 2),
        ("opencode-2.2.5", 1, 1, 1, 2),
        ("opencode-1.19.5", 1, 1, 1, 2),
        ("opencode-1.1.34", 1, 1, 1, 2),
        ("copilot-1.0.102", 1, 1, 1, 3),
    ],
)
def test_events_count_once_though_a_fork_copies_them(recording, interruptions, rejections, outages, errors):
    with Workspace.open(agents=[restore(recording)]) as workspace:
        capture_unread(workspace)
        conversations = recall.conversations(workspace.ledger, workspace.sources, DECEMBER)
    kinds = Counter(event.kind for conversation in conversations for event in conversation.events)
    assert (kinds["interruption"], kinds["rejection"], kinds["locked_out"]) == (interruptions, rejections, outages)
    assert (kinds["compaction"], kinds["tool_error"]) == (1, errors)


def test_a_history_mixed_from_all_five_counts_each_message_once_in_one_project(extract, recap, tmp_path):
    shutil.copytree(RECORDINGS.parent / "recordings" / "2.1.358", tmp_path / "claude")
    agents = ["claude-code", *map(restore, NEWEST)]
    window = ("--since", "2026-01-01", "--now", "2027-01-01")
    alone = [row for agent in agents for row in extract("--agent", agent, *window)]
    assert Counter(row["agent"] for row in alone) == dict(zip(agents, (60, 26, 24, 24, 21), strict=True))

    together = extract("--agent", "all", *window)
    assert sorted(map(json.dumps, together)) == sorted(map(json.dumps, alone))
    assert {row["project"] for row in together} == {"shop-api"}
    assert [recap("--agent", "all", *window)["messages"] for _ in range(2)] == [155, 155]


def test_no_file_of_an_agent_is_changed_or_added(recap):
    def files():
        found = (path for path in Path.home().rglob("*") if path.is_file())
        return {path: (path.stat().st_mtime_ns, hashlib.sha256(path.read_bytes()).digest()) for path in found}

    for recording in NEWEST:
        restore(recording)
    before = files()
    assert recap("--agent", "all", *WHOLE_RECORDING)["messages"] == 95
    assert files() == before


def test_codex_migrating_its_files_adds_no_message_and_loses_none(recap):
    restore("codex-0.130.0")
    assert recap("--agent", "codex", *WHOLE_RECORDING)["messages"] == 21
    restore("codex-0.130.0-migrated")
    assert recap("--agent", "codex", *WHOLE_RECORDING)["messages"] == 21


@pytest.mark.parametrize("recording", ["codex-0.130.0", "codex-0.130.0-migrated"])
def test_an_older_codex_fork_whose_parent_has_gone_gives_only_its_own_message(typed, recording):
    restore(recording)
    for path in (Path.home() / ".codex").rglob("rollout-*"):
        if "13-55-51" not in path.name:
            path.unlink()
    assert typed("--agent", "codex", *WHOLE_RECORDING) == ["In the fork: let's try a bolder idea"]


def test_a_gemini_store_that_an_upgrade_copied_counts_once(typed):
    restore("gemini-0.36.0")
    stores = Path.home() / ".gemini" / "tmp"
    older = shutil.copytree(stores / "shop-api", stores / hashlib.sha256(b"/home/dev/shop-api").hexdigest())
    (older / ".project_root").unlink()
    assert len(typed("--agent", "gemini", *WHOLE_RECORDING)) == 23
    shutil.rmtree(stores / "shop-api")
    assert len(typed("--agent", "gemini", "--scope", "shop-api", *WHOLE_RECORDING)) == 23


def test_opencodes_three_generations_are_read_side_by_side_and_a_copied_database_adds_nothing(typed):
    restore("opencode-1.19.5")
    folder = Path.home() / ".local" / "share" / "opencode"
    shutil.copy(folder / "opencode.db", folder / "opencode-beta.db")
    shutil.copy(folder / "opencode.db", folder / "opencode-stable.db")
    restore("opencode-1.1.34")
    restore("opencode-2.2.5")
    assert len(typed("--agent", "opencode", *WHOLE_RECORDING)) == 23 + 22 + 24


@pytest.mark.parametrize("line_end", ["\n", "  \r\n"])
def test_of_an_opencode_command_only_the_arguments_are_read_while_its_file_is_there(typed, line_end):
    restore("opencode-2.2.5")
    command = Path.home() / ".config" / "opencode" / "commands" / "standup.md"
    command.parent.mkdir(parents=True)
    lines = ["---", "description: Standup", "---", "COMMAND-BODY: write a gloomy standup about $ARGUMENTS", ""]
    command.write_bytes(line_end.join(lines).encode())
    texts = typed("--agent", "opencode", *WHOLE_RECORDING)
    assert "shipped the cart, feeling proud" in texts
    assert COMMAND_BODY not in texts


@pytest.mark.parametrize("recording", ["codex-0.177.3", "opencode-2.2.5", "opencode-1.19.5", "copilot-1.0.102"])
def test_scripted_runs_are_read_when_the_preference_says_so(typed, run, recording):
    run("config", "set", "doubtful_sessions", "read")
    texts = typed("--agent", restore(recording), *WHOLE_RECORDING)
    assert sum("Summarise the cart module" in text for text in texts) == 1
