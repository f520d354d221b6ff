"""Find a Python that is new enough, when the one that was called is not. macOS comes with 3.9."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from glob import glob

# A program that was started from the Dock has none of these on its PATH.
_USUAL_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/Library/Frameworks/Python.framework/Versions/*/bin",
    "~/.local/bin",
    "~/.pyenv/versions/*/bin",
)
_UV = "uv.exe" if sys.platform == "win32" else "uv"
_PROBE = "import sys; sys.version_info >= (3, 10) and sys.stdout.buffer.write(sys.executable.encode())"


def newer() -> str | None:
    for command in _candidates():
        try:
            said = subprocess.run([*command, "-I", "-c", _PROBE], input=b"", capture_output=True, timeout=20)
        except (OSError, subprocess.TimeoutExpired):
            continue
        if said.returncode == 0 and said.stdout:
            return os.fsdecode(said.stdout)
    return None


def uv() -> str | None:
    """Never one in the working folder, where Windows looks first and which may be anyone's project."""
    return next(filter(None, (shutil.which(os.path.join(folder, _UV)) for folder in _folders())), None)


def _folders() -> list[str]:
    usual = [folder for pattern in _USUAL_FOLDERS for folder in glob(os.path.expanduser(pattern))]
    return [folder for folder in dict.fromkeys([*os.get_exec_path(), *usual]) if os.path.isabs(folder)]


def _candidates() -> Iterator[list[str]]:
    if sys.platform == "win32":
        yield from ([os.path.join(folder, "py.exe"), "-3"] for folder in _folders())
        return
    for folder in _folders():
        for name in ("python3", "python3.[1-9][0-9]"):
            yield from ([path] for path in sorted(glob(os.path.join(folder, name)), reverse=True))
