"""Where state is kept, and how a page is opened, on machines that are only imitated here."""

import os
import sys
from pathlib import Path

import pytest

from emotional_recap.core import browser, state_places
from emotional_recap.core.paths import state_folder
from emotional_recap.core.state_move import move_if_at_risk
from tests.conftest import FIXED

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It imitates with links and shell scripts.")

USUAL, IN_SNAP = ".local/share/emotional-recap", "snap/code/current/.local/share/emotional-recap"
IN_STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_x/LocalCache/Local/emotional-recap"


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("EMOTIONAL_RECAP_HOME", "DEVCONTAINER", "REMOTE_CONTAINERS", "CODESPACES", "BROWSER", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("WSL_DISTRO_NAME", "WSL_INTEROP", "WAYLAND_DISPLAY", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("HOME", str(tmp_path / "person"))
    return tmp_path / "person"


def with_memo(folder, text="ours"):
    (folder / "memo").mkdir(parents=True)
    (folder / "memo" / "memo.json").write_text(text)
    return folder


def memo():
    return (state_folder() / "memo" / "memo.json").read_text()


def test_new_state_does_not_follow_a_snap_editor_but_does_follow_the_person(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "snap/code/174/.local/share"))
    assert state_folder() == home / USUAL
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    assert state_folder() == home / "data" / "emotional-recap"


def test_state_in_a_snap_is_found_from_a_terminal_and_moved_to_where_it_lasts(home, monkeypatch):
    with_memo(home / IN_SNAP)
    assert memo() == "ours"
    assert "have moved" in move_if_at_risk()
    assert (state_folder(), memo(), move_if_at_risk()) == (home / USUAL, "ours", None)
    monkeypatch.setenv("XDG_DATA_HOME", str((home / IN_SNAP).parent))
    assert (state_folder(), (home / IN_SNAP / "memo" / "memo.json").read_text()) == (home / USUAL, "ours")


def test_state_that_has_already_split_is_left_whole_and_the_doctor_names_it(home, monkeypatch, run):
    with_memo(home / USUAL, "terminal")
    with_memo(home / IN_SNAP, "editor")
    assert (move_if_at_risk(), memo()) == (None, "terminal")
    assert str(home / IN_SNAP) in run("doctor").stdout
    monkeypatch.setenv("XDG_DATA_HOME", str((home / IN_SNAP).parent))
    assert (move_if_at_risk(), memo()) == (None, "editor")


def test_the_stores_python_and_another_share_one_folder(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert state_folder() == home / "AppData/Local/emotional-recap"
    with monkeypatch.context() as store:
        store.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x")
        assert state_folder() == home / ".emotional-recap"
        with_memo(home / IN_STORE)
        assert move_if_at_risk()
    assert (state_folder(), memo()) == (home / ".emotional-recap", "ours")


@pytest.mark.parametrize("is_same_disk", [True, False])
def test_a_dev_container_keeps_state_in_claudes_folder(home, monkeypatch, tmp_path, is_same_disk):
    def only_within_a_disk(path, target):
        if not is_same_disk and (home in path.parents) != (home in target.parents):
            raise OSError("Invalid cross-device link")
        return rename(path, target)

    rename = Path.rename
    monkeypatch.setattr(Path, "rename", only_within_a_disk)
    monkeypatch.setattr(state_places, "_is_in_the_containers_layer", lambda folder: home in folder.parents)
    monkeypatch.setenv("DEVCONTAINER", "true")
    with_memo(home / USUAL)
    assert move_if_at_risk()
    assert (state_folder(), memo()) == (tmp_path / "claude" / "emotional-recap", "ours")
    assert [path.is_symlink() for path in (home / USUAL).parent.iterdir()] == [True]


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Makes a program, which notes its arguments in the file that is returned."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setattr(browser, "_SECONDS_TO_FAIL", 30)

    def make(name, then=""):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\nprintf %s "$*" > "{tmp_path / name}"\n{then}\n')
        (tmp_path / "bin" / name).chmod(0o700)
        return tmp_path / name

    return make


def test_under_wsl_windows_gets_a_path_of_its_own(home, program, monkeypatch):
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    program("wslpath", r"printf '%s\n' '\\wsl.localhost\Ubuntu\my recap.html'")
    explorer = program("explorer.exe", "exit 1")
    assert browser.open_in_browser(home / "my recap.html") is None
    assert explorer.read_text() == r"\\wsl.localhost\Ubuntu\my recap.html"


def test_a_snap_browser_gets_a_private_copy_that_goes_with_the_report(home, program, monkeypatch, run, claude):
    launchers = home / "snapd" / "desktop" / "applications"
    launchers.mkdir(parents=True)
    (launchers / "firefox_firefox.desktop").touch()
    for name, value in {"DISPLAY": ":0", "XDG_DATA_DIRS": launchers.parent, "XDG_RUNTIME_DIR": home / "run"}.items():
        monkeypatch.setenv(name, str(value))
    program("xdg-mime", "echo firefox_firefox.desktop")
    opened = program("xdg-open")
    claude.write("hello")
    run(*FIXED)
    copy = Path(opened.read_text())
    assert copy.read_bytes() == (home / USUAL / "reports" / copy.name).read_bytes()
    assert copy.parents[1] == home / "run" / "snap.firefox"
    assert [path.stat().st_mode & 0o077 for path in (copy, *copy.parents[:2])] == [0, 0, 0]
    run("reset", "--yes", "--reports")
    assert not copy.exists()
    run(*FIXED, "--report-dir", home / "Desktop")
    assert Path(opened.read_text()).parent == home / "Desktop"


@pytest.mark.parametrize("setting", [{}, {"DISPLAY": ":0"}, {"BROWSER": "no-such-browser"}])
def test_one_line_says_where_a_page_is_that_could_not_be_opened(home, program, monkeypatch, run, claude, setting):
    program("xdg-mime")
    program("xdg-open", "exit 3")
    for name, value in setting.items():
        monkeypatch.setenv(name, value)
    claude.write("hello")
    last_line = run(*FIXED).stderr.splitlines()[-1]
    assert last_line == f"No browser could be opened. The page is at {next((home / USUAL).glob('reports/*.html'))}"
