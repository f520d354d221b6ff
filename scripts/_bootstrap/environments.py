"""The virtual environments in the user's cache. They hold libraries alone, so `git pull` is an upgrade.

Each has a file `ready`, written last, that lists what it was built for and is touched whenever it is used.
"""

from __future__ import annotations

import os
import sys
import time

READY = "ready"
# A clone and a plugin, or a session begun before an update, may want different lists for a while.
_SECONDS_KEPT_UNUSED = 7 * 24 * 3600


def home() -> str:
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    # The Store's Python has its writes to AppData diverted to where no other program finds them.
    if sys.platform == "win32" and "PythonSoftwareFoundation" not in sys.base_prefix:
        usual = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    cache = os.path.abspath(os.path.expanduser(os.environ.get("XDG_CACHE_HOME") or usual))
    return os.path.join(cache, "emotional-recap", "environments")


def python_in(folder: str) -> str:
    return os.path.join(folder, "Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def folders() -> list[str]:
    paths = [os.path.join(home(), name) for name in os.listdir(home())] if os.path.isdir(home()) else []
    return [path for path in paths if os.path.isdir(path)]


def kind_of(folder: str) -> str:
    return "full" if "-full" in os.path.basename(folder) else "light"


def finished() -> list[str]:
    """The most recently used first."""
    used = {folder: _last_used(folder) for folder in folders()}
    return sorted((folder for folder in used if used[folder]), key=used.__getitem__, reverse=True)


def runnable() -> list[str]:
    """An upgrade of Python can take away the interpreter that an environment links to."""
    parts = {folder: (python_in(folder), os.path.join(folder, "pyvenv.cfg")) for folder in finished()}
    return [folder for folder in parts if all(map(os.path.exists, parts[folder]))]


def built_for(requirements: list[str]) -> str | None:
    """Whichever Python made it, so that a project's own Python does not cause another install."""
    for folder in runnable():
        try:
            with open(os.path.join(folder, READY), encoding="utf-8", errors="replace") as file:
                if file.read().splitlines() == requirements:
                    return folder
        except OSError:
            continue
    return None


def note_use(folder: str) -> None:
    """And clear away those that have not been used for a week."""
    try:
        os.utime(os.path.join(folder, READY))
        for other in finished():
            is_replaced = kind_of(folder) in ("full", kind_of(other))
            if is_replaced and time.time() - _last_used(other) > _SECONDS_KEPT_UNUSED:
                import shutil

                os.remove(os.path.join(other, READY))
                shutil.rmtree(other, ignore_errors=True)
    except OSError:  # a sandbox may run it, and not write to it
        pass


def _last_used(folder: str) -> float:
    try:
        return os.path.getmtime(os.path.join(folder, READY))
    except OSError:
        return 0
