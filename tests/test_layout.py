"""A quick command loads little, and another agent is one module and one line."""

import json
import os
import subprocess
import sys

import pytest

from emotional_recap.sources import registry
from tests.conftest import FIXED, ROOT
from tests.histories import ago

LISTING = """
import atexit, json, sys
before = set(sys.modules)
atexit.register(lambda: print(json.dumps(sorted(set(sys.modules) - before))))
from emotional_recap.cli import main
main()
"""
OWN = "emotional_recap."
SETTINGS = {"click", "msgspec", "webencodings"}
LEDGER = {*SETTINGS, "filelock"}


def loaded_by(*arguments):
    """Our own packages, and the libraries."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    printed = subprocess.check_output([sys.executable, "-c", LISTING, *arguments], env=environment, text=True)
    names = json.loads(printed.splitlines()[-1])
    libraries = {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"emotional_recap"}
    own = {name.removeprefix(OWN) for name in names if name.startswith(OWN)}
    return own, {name for name in libraries if not name.startswith(("_", "cython", "typing_ext"))}


@pytest.mark.parametrize(
    ("command", "libraries", "never"),
    [
        (["--version"], set(), {"app", "affect", "ledger", "preferences", "report", "runs"}),
        (["config", "show"], SETTINGS, {"affect", "ledger", "report", "sources.claude_code"}),
        (["config", "set", "tone", "direct"], LEDGER, {"affect", "ledger", "report", "sources.claude_code"}),
        (["feedback"], SETTINGS, {"affect", "ledger", "report.page", "sources.claude_code"}),
        (["checkin", "good"], {*LEDGER, "yaml"}, {"affect.readers", "report.page", "sources.claude_code"}),
        (["extract", *FIXED], {*SETTINGS, "xxhash"}, {"affect.reading", "report"}),
        (["history", *FIXED], {*LEDGER, "xxhash", "yaml", "numpy"}, {"affect.reading", "report.page"}),
    ],
    ids=lambda value: " ".join(value[:2]) if isinstance(value, list) else "",
)
def test_a_quick_command_imports_only_what_it_needs(claude, recap, command, libraries, never):
    claude.write("add a test")
    recap("--window", "50y")
    own, found = loaded_by(*command)
    assert (found - libraries, own & never) == (set(), set())


def test_a_recap_with_nothing_new_loads_no_reader(claude, recap, run, base_folder):
    claude.write("why is this still failing?", "perfect, thank you!")
    run("model", "install", "--from", base_folder)
    recap()
    own, libraries = loaded_by(*FIXED)
    assert not (own | libraries) & {"affect.reading", "textstat", "nltk", "onnxruntime", "tokenizers", "jsonschema"}


NOTEBOOK = f'''
from datetime import datetime
from pathlib import Path

from emotional_recap.sources.model import Conversation, Excerpt, Landmark, Message, Source, Stamp

LABEL, AT = "Notebook", datetime.fromisoformat("{ago(hours=1).isoformat()}")


class Notebook(Source):
    agent = "notebook"

    def conversations(self):
        return {{"page": Stamp("1", AT)}}

    def read(self, ref, cursor):
        messages = (Message("1", AT, "add a footer"), Message("2", AT, "we argued"))
        memo = Landmark("skill", "emotional-memo", AT, after=1)
        return Excerpt(Conversation(ref, "/work/shop", messages), landmarks=[memo])


def sources(preferences):
    return [Notebook(Path(__file__).parent)]
'''


def test_an_agent_is_one_module_and_one_line_in_the_registry(claude, run, recap, typed, tmp_path, monkeypatch):
    (tmp_path / "notebook_agent.py").write_text(NOTEBOOK)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(registry.AGENTS, "notebook", "notebook_agent")
    claude.write("add a test")
    assert typed() == ["add a test"]
    run("config", "set", "agents", "claude-code, notebook")
    assert typed() == ["add a test", "add a footer"]
    assert [recap()[key] for key in ("messages", "projects")] == [2, 1]
