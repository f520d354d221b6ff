"""Time recaps of Codex and OpenCode beside Claude Code's: `python -m lab.agent_benchmark FOLDER`. It needs 2 GB there.

The runs take turns, so that a busy spell on the machine falls on all of them alike.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from emotional_recap.sources.registry import label_of
from lab import pages
from lab.benchmark import cost_of

_NOW = "2026-08-05T12:00:00+00:00"
_MEGABYTES = {"claude-code": 500, "codex": 500, "opencode": 1000}


def home_with(folder: Path, agent: str) -> Path:
    if not (home := folder / f"home-{agent}").exists():
        maker = (
            ["lab.make_history", home / ".claude"] if agent == "claude-code" else ["lab.agent_histories", agent, home]
        )
        size = ["--mb", str(_MEGABYTES[agent]), "--now", _NOW]
        subprocess.run([sys.executable, "-m", *maker, *size], check=True, stdout=sys.stderr, cwd=ROOT)
    return home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the invented histories")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--write", action="store_true", help="also put the table in docs/performance.md")
    arguments = parser.parse_args()
    folder, costs, messages = arguments.folder.absolute(), defaultdict(list), {}
    state = folder / "state"
    for round_number in range(arguments.rounds + 1):
        for agent in _MEGABYTES:
            environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(home_with(folder, agent))}
            environment |= {"EMOTIONAL_RECAP_HOME": str(state), "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
            recap = [sys.executable, ROOT / "scripts" / "recap.py", "--agent", agent, "--window", "30d", "--now", _NOW]
            shutil.rmtree(state, ignore_errors=True)
            if round_number:
                for run in ("first", "again"):
                    costs[agent, run].append(cost_of([*recap, "--no-open"], environment))
            else:  # this fills the file cache and compiles the Python
                printed = subprocess.check_output([*recap, "--no-open", "--json"], env=environment)
                messages[agent] = json.loads(printed)["messages"]
    rows = [["History", "Messages", "First recap, processor seconds", "The same again", "Peak MiB"]]
    for agent, megabytes in _MEGABYTES.items():
        seconds = [f"{statistics.median(cost[0] for cost in costs[agent, run]):.2f}" for run in ("first", "again")]
        peak = max(cost[1] for run in ("first", "again") for cost in costs[agent, run])
        rows.append([f"{label_of(agent)}, {megabytes:,} MB", f"{messages[agent]:,}", *seconds, f"{peak:.0f}"])
    pages.show("performance.md", {"agents": rows}, arguments.write)


if __name__ == "__main__":
    main()
