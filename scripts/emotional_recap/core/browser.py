"""Open a page that the bundle has written."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def open_in_browser(page: Path) -> None:
    """Without waiting, and without a word if it fails.

    The standard `webbrowser` falls back on text browsers, which would take over the terminal.
    """
    with suppress(OSError, ValueError):
        if chosen := os.environ.get("BROWSER", "").split(os.pathsep)[0]:
            opener = [chosen] if Path(chosen).exists() else [part for part in shlex.split(chosen) if part != "%s"]
        elif sys.platform == "win32":
            os.startfile(page)
            return
        else:
            opener = ["open" if sys.platform == "darwin" else "xdg-open"]
        quiet = subprocess.DEVNULL
        subprocess.Popen([*opener, str(page)], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
