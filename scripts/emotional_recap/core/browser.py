"""Open a page that the bundle has written."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import write_private

# An opener that fails does so at once. One that is the browser itself goes on running.
_SECONDS_TO_FAIL = 0.5
_COPIES = "emotional-recap"


def open_in_browser(page: Path) -> str | None:
    """Returns a line for the person if it could not be opened.

    The standard `webbrowser` falls back on text browsers, which would take over the terminal.
    """
    try:
        if _opened(page):
            return None
    except (OSError, ValueError, RecapError, subprocess.SubprocessError):
        pass
    return f"No browser could be opened. The page is at {page}"


def drop_copies() -> None:
    """Of pages that were opened in a snap browser."""
    if runtime := os.environ.get("XDG_RUNTIME_DIR"):
        for folder in Path(runtime).glob(f"snap.*/{_COPIES}"):
            shutil.rmtree(folder, ignore_errors=True)


def _opened(page: Path) -> bool:
    if chosen := os.environ.get("BROWSER", "").split(os.pathsep)[0].strip():
        opener = [chosen] if Path(chosen).exists() else [part for part in shlex.split(chosen) if part != "%s"]
        program = Path(shutil.which(opener[0]) or "")
        snap = program.name if program.parent.parts[-2:] == ("snap", "bin") else _snap_named(program.name)
        return _started([*opener, str(_readable_by(snap, page))])
    if sys.platform == "win32":
        os.startfile(page)
        return True
    if sys.platform == "darwin":
        return _started(["open", str(page)])
    if os.environ.get("WSL_DISTRO_NAME") or os.environ.get("WSL_INTEROP"):
        explorer = shutil.which("explorer.exe") or _said("wslpath", "-u", r"C:\Windows\explorer.exe")
        _started([explorer, _said("wslpath", "-w", str(page))])
        return True  # Explorer exits with 1 even when it has worked
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return False
    return _started(["xdg-open", str(_readable_by(_default_snap(), page))])


def _default_snap() -> str | None:
    with suppress(OSError, subprocess.SubprocessError):
        return _snap_named(_said("xdg-mime", "query", "default", "text/html").partition("_")[0])
    return None


def _snap_named(name: str) -> str | None:
    """snapd calls each of its launchers SNAP_APP.desktop."""
    data_folders = [Path(folder) for folder in os.environ.get("XDG_DATA_DIRS", "").split(":") if "snapd" in folder]
    return name if name and any(any(folder.glob(f"applications/{name}_*.desktop")) for folder in data_folders) else None


def _readable_by(snap: str | None, page: Path) -> Path:
    """A snap reads the home folder, bar its hidden parts, and a runtime folder of its own.

    That one is the owner's alone, and is emptied when they log out.
    """
    page, home = page.resolve(), Path.home().resolve()
    if not snap or (page.is_relative_to(home) and not page.relative_to(home).parts[0].startswith(".")):
        return page
    if not (runtime := os.environ.get("XDG_RUNTIME_DIR")):
        raise RecapError("There is no private place for a copy.")
    drop_copies()
    copy = Path(runtime) / f"snap.{snap}" / _COPIES / page.name
    write_private(copy, page.read_bytes())
    return copy


def _said(*command: str) -> str:
    return os.fsdecode(subprocess.run(command, input=b"", capture_output=True, check=True, timeout=5).stdout).strip()


def _started(command: list[str]) -> bool:
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    try:
        return opener.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:
        return True
