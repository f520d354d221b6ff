"""Pictures of the report, to look at after changing it: `python -m lab.screenshots DIR [SCENE]...`.

The scene `demo` is the first screen that the README shows.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import browser, scenes
from tests.histories import NOW, Claude


def _report(name: str, folder: Path) -> str:
    chosen = ["--demo"] if name == "demo" else ["--window", scenes.write(Claude(folder / "claude"), name)]
    fixed = ["--now", NOW.isoformat(), "--timezone", "UTC", "--no-open", "--json", "--report-dir", str(folder)]
    scratch = {"CLAUDE_CONFIG_DIR": str(folder / "claude"), "EMOTIONAL_RECAP_HOME": str(folder / "state")}
    printed = subprocess.check_output(
        [sys.executable, "-m", "emotional_recap", *chosen, *fixed], env=os.environ | scratch
    )
    return json.loads(printed)["reports"]["html"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", default=[*scenes.NAMES, "demo"])
    arguments = parser.parse_args()
    with browser.chromium() as chromium, tempfile.TemporaryDirectory() as scratch:
        for name in arguments.scenes:
            report = _report(name, Path(scratch) / name)
            for theme, width in [("light", 860)] if name == "demo" else browser.VIEWS:
                with browser.visit(chromium, report, theme, width) as (page, _):
                    page.screenshot(path=arguments.folder / f"{name}-{theme}-{width}.png", full_page=name != "demo")


if __name__ == "__main__":
    main()
