"""Claude's other histories: Cowork's, and the config folders that the person names."""

import shutil
from pathlib import Path

import pytest

from tests.conftest import FIXED
from tests.histories import Claude, user

PLACES = [
    "Library/Application Support",
    ".config",
    "AppData/Roaming",
    "AppData/Local/Packages/Claude_abc123/LocalCache/Roaming",
]


def cowork_task(place, name, *texts):
    task = Path.home() / place / "Claude" / "local-agent-mode-sessions" / "account" / "team" / f"local_{name}"
    rows = [user(text, entrypoint="local-agent") for text in texts]
    shutil.copy(Claude(task / ".claude").write(*rows, cwd=f"/sessions/{name}"), task / "audit.jsonl")


@pytest.mark.parametrize("place", PLACES)
def test_coworks_tasks_are_read_once_each_as_one_project(place, extract, run, monkeypatch):
    monkeypatch.delenv("CLAUDE_CONFIG_DIR")
    cowork_task(place, "brave-otter", "tidy these slides")
    cowork_task(place, "calm-heron", "now the budget")
    assert [(row["project"], row["text"]) for row in extract()] == [
        ("Cowork", "tidy these slides"),
        ("Cowork", "now the budget"),
    ]
    assert "Warning" not in run(*FIXED, "--json").stderr
    assert extract("--exclude", "Cowork") == []


def test_beside_another_account_cowork_is_read_only_once_it_is_named(claude, typed, run):
    claude.write("rename the cart")
    cowork_task(".config", "brave-otter", "tidy these slides")
    assert typed() == ["rename the cart"]
    run("config", "add", "claude_folders", "~/.config/Claude")
    assert typed() == ["rename the cart", "tidy these slides"]


def test_named_folders_add_up_and_what_they_share_counts_once(claude, typed, run, tmp_path):
    claude.write("rename the cart")
    second = Claude(shutil.copytree(claude.folder, tmp_path / "second account"))
    second.write("now the basket")
    for folder in (second.folder, claude.folder):
        run("config", "add", "claude_folders", folder)
    assert typed() == ["rename the cart", "now the basket"]
    assert f"2 in {second.folder}" in run("doctor").stdout
    run("config", "remove", "claude_folders", second.folder)
    assert typed() == ["rename the cart"]


def test_a_named_folder_that_is_missing_is_reported_and_a_relative_one_refused(claude, run, tmp_path):
    claude.write("rename the cart")
    run("config", "add", "claude_folders", tmp_path / "unplugged")
    assert "unplugged does not exist" in run(*FIXED, "--json").stderr
    assert "full paths" in run("config", "add", "claude_folders", "second", code=2).output
