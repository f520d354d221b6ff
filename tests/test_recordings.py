"""Extraction, against what was really typed into six versions of Claude Code."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from tests.conftest import ROOT

RECORDINGS = ROOT / "tests" / "data" / "recordings"
WHOLE_RECORDING = ("--since", "2026-01-01", "--now", "2027-06-01")


@pytest.fixture
def compare(typed, monkeypatch):
    def missing_and_extra(version):
        monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(RECORDINGS / version))
        entered = json.loads((RECORDINGS / version / "truth.json").read_text(encoding="utf-8"))["entered"]
        wanted = Counter(each["prose"] for each in entered if each.get("prose") and not each.get("headless"))
        got = Counter(typed(*WHOLE_RECORDING))
        return wanted.total(), sorted((wanted - got).elements()), sorted((got - wanted).elements())

    return missing_and_extra


def test_the_newest_client_is_exact_but_for_a_paste_inside_a_sentence(compare):
    assert compare("2.1.358") == (
        60,
        ["It says  and I'm confused"],
        ["It says PASTED: invalid token, access denied and I'm confused"],
    )


@pytest.mark.parametrize("version", ["2.0.34", "2.1.90", "2.1.161", "2.1.247"])
def test_older_clients_are_exact(compare, version):
    assert compare(version) == (10, [], [])


def test_version_one_neither_stores_a_queued_message_nor_marks_a_scripted_run(compare):
    assert compare("1.0.68") == (
        10,
        ["this is taking forever, I'm getting impatient"],
        ["Good, now the tax rules please", "Summarise the cart module for me, thanks"],
    )


def test_a_generated_history_gives_the_count_that_its_generator_prints(claude, recap):
    make = [sys.executable, ROOT / "lab" / "make_history.py", claude.folder, "--mb", "40", "--now", "2026-08-05T12:00Z"]
    count = int(subprocess.run(make, capture_output=True, text=True, check=True).stdout)
    assert count > 200
    assert recap("--window", "31d", "--dry-run")["messages"] == count
