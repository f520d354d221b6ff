"""The three ways in: a clone with only Python, a wheel, and a git URL."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from _bootstrap import environments
from tests.conftest import FIXED, ROOT


def call(*command, **options):
    result = subprocess.run([str(each) for each in command], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a fresh repository."""
    folder = tmp_path_factory.mktemp("clone") / "emotional recap"
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All"],
    ):
        call("git", *step, cwd=folder)
    return folder


@pytest.fixture
def bare_python(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "bare")
    return environments.python_in(tmp_path / "bare")


def assert_both_reports(output, state):
    written = [Path(path) for path in json.loads(output)["reports"].values()]
    assert [(path.parent, path.stat().st_size > 1000) for path in written] == [(state / "reports", True)] * 2


def test_a_clone_sets_itself_up_once_despite_a_broken_start_and_a_race(clone, bare_python, claude, state, tmp_path):
    claude.write("perfect, thanks")
    half_built = tmp_path / "cache/emotional-recap/environments" / "py{}.{}-light".format(*sys.version_info) / "bin"
    half_built.mkdir(parents=True)
    (half_built / "python").write_text("left by an interrupted run")
    command = [bare_python, clone / "scripts" / "recap.py", *FIXED, "--json"]
    racers = [subprocess.Popen(command, stdout=-1, stderr=-1, text=True, cwd=tmp_path) for _ in range(2)]
    outputs, messages = zip(*(each.communicate() for each in racers), strict=True)
    assert [each.returncode for each in racers] == [0, 0], messages
    assert "".join(messages).count("Installing") == 1
    for output in outputs:
        assert_both_reports(output, state)
    assert subprocess.run(command, capture_output=True).stderr == b""
    assert call("git", "status", "--porcelain", cwd=clone) == ""


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_brings_its_own_templates_and_weights(clone, claude, state, tmp_path, route):
    claude.write("perfect, thanks")
    package = f"git+{clone.as_uri()}"
    if route == "wheel":  # by way of the sdist
        call(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
        (package,) = (tmp_path / "dist").glob("*.whl")
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", package)
    options = {"env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}, "cwd": tmp_path}
    assert "site" in call(sys.executable, "-c", "from emotional_recap.core.bundle import ROOT; print(ROOT)", **options)
    assert_both_reports(call(tmp_path / "site" / "bin" / "emotional-recap", *FIXED, "--json", **options), state)
