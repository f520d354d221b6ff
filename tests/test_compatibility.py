"""What an earlier release stored still opens whole, and what it printed keeps its shape.

The samples are never regenerated. A new format gets a new folder beside them.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.conftest import ROOT
from tests.histories import NOW

SAMPLES = {number: ROOT / "tests" / "data" / f"recap-format-{number}" for number in (1, 2)}
PRINTED = {number: json.loads((folder / "printed.json").read_text("utf-8")) for number, folder in SAMPLES.items()}


@pytest.fixture
def sample():
    return 1


@pytest.fixture(autouse=True)
def _stored(sample, state, tmp_path, monkeypatch):
    """Its transcripts are long gone, and it is on another computer."""
    shutil.copytree(SAMPLES[sample] / "state", state)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


def lost_from(old, new, path=""):
    """The keys that are gone or have changed type. Values may differ, since readers improve."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            lost
            for key in old
            for lost in (lost_from(old[key], new[key], f"{path}.{key}") if key in new else [f"{path}.{key}"])
        ]
    if isinstance(old, list) and isinstance(new, list):
        return [lost for pair in zip(old, new, strict=False) for lost in lost_from(*pair, f"{path}[]")]
    return [] if type(old) is type(new) or None in (old, new) else [path]


def test_the_comparison_sees_a_lost_key_and_a_changed_type():
    assert lost_from({"a": [{"b": 1, "c": 1}]}, {"a": [{"b": "1"}], "new": 1}) == [".a[].b", ".a[].c"]


@pytest.mark.parametrize(("sample", "command"), [(number, each) for number in PRINTED for each in PRINTED[number]])
def test_each_json_key_is_still_printed(claude, run, sample, command):
    if command.startswith("extract"):
        claude.write("add a test")
    printed = run(*command.split(), input='{"id": 1, "text": "perfect, thank you!"}').stdout
    assert lost_from(PRINTED[sample][command], json.loads(printed.splitlines()[0])) == []


def test_the_ledger_and_the_decisions_give_the_same_counts(recap, claude):
    claude.write("from the forgotten project", cwd="/work/diary")
    result = recap()
    assert [result[key] for key in ("messages", "pleased", "plain", "tense", "warnings")] == [6, 2, 3, 1, []]
    assert result["set_aside"] == {"tool_output": 1}
    assert "good" in Path(result["reports"]["md"]).read_text(encoding="utf-8").split("## 02")[0]


@pytest.mark.parametrize("sample", [2])
def test_moves_events_zones_and_notes_are_kept(claude, run):
    claude.write("from the forgotten project", cwd="/work/diary")
    result = json.loads(run("--now", NOW.isoformat(), "--json").stdout)
    assert (result["messages"], result["progress"]["commits"], result["friction"]["sticking_points"]) == (6, 1, 1)
    assert result["hours"][12] == 4  # noon in Tokyo
    assert "the export is done" in Path(result["reports"]["md"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_preferences_mean_the_same(run):
    shown = json.loads(run("config", "show", "--json").stdout)
    assert shown == shown | {"window": "7d", "tone": "direct", "muted": ["sleep"], "deny_list": ["Northwind"]}


def test_the_journal_and_the_run_log_carry_on(run, recap):
    assert "6 messages, no finding, in the direct tone" in run("feedback").stdout
    recap()
    assert "citation_depth: minimal" in run("feedback", "--design", "cluttered").stdout


def test_an_unfinished_run_resumes(run):
    assert json.loads(run("resume", "--json").stdout)["messages"] == 6
