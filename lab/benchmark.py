"""Time whole recaps beside grep and ccusage: `python -m lab.benchmark FOLDER`. It needs npm, and 6 GB in FOLDER.

The runs take turns, so that a busy spell on the machine falls on all of them alike.
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
from collections import defaultdict
from datetime import datetime, timezone
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from lab import pages

CCUSAGE = "ccusage@20.0.24"
_NOW = datetime(2026, 8, 5, 12, tzinfo=timezone.utc)
_LAUNCHER, _FIXED = ROOT / "scripts" / "recap.py", ("--now", _NOW.isoformat(), "--no-open")
_WITH_FULL_READER = "48 hours again, with the full reader"
Cost = tuple[float, float]  # processor seconds, and peak MiB


def cost_of(command: list[str | Path], environment: dict[str, str]) -> Cost:
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
    with process.stdout as output:  # grep would stop at its first match if it wrote to the null device
        output.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def history(folder: Path, megabytes: int) -> Path:
    if not (place := folder / f"history-{megabytes}").exists():
        making = [sys.executable, ROOT / "lab" / "make_history.py", place, "--mb", str(megabytes)]
        subprocess.run([*making, "--now", _NOW.isoformat()], check=True, stdout=sys.stderr)
    return place


def native_ccusage(folder: Path) -> Path:
    """The program itself, without the Node.js process that starts it."""
    subprocess.run(["npm", "install", "--silent", "--prefix", folder / "ccusage", CCUSAGE], check=True)
    (program,) = (folder / "ccusage").glob("node_modules/@ccusage/*/bin/ccusage")
    program.chmod(0o755)
    return program


def costs(
    folder: Path, claude: Path, rounds: int, ccusage: Path | None, pythons: list[str], full: bool
) -> dict[str, Cost]:
    """Medians. A first round, which is not counted, fills the file cache and compiles the Python."""
    state = folder / "state"
    folders = {"HOME": folder, "CLAUDE_CONFIG_DIR": claude, "EMOTIONAL_RECAP_HOME": state}
    folders["PYTHONPYCACHEPREFIX"] = folder / "compiled"
    environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **{name: str(each) for name, each in folders.items()}}
    commands = {"grep": ["grep", "-rc", '"type":"user"', claude]}
    for python in pythons:
        version = subprocess.check_output([python, "--version"], text=True).rpartition(".")[0]
        recap = [python, _LAUNCHER, "--window", "30d", *_FIXED]
        commands |= {f"First recap, {version}": recap, f"The same again, {version}": recap}
    commands |= {"ccusage": [ccusage, "claude", "daily", "--offline", "--json"]} if ccusage else {}
    commands |= {_WITH_FULL_READER: [pythons[0], _LAUNCHER, *_FIXED, "--reader", "full"]} if full else {}
    measured = defaultdict(list)
    for _ in range(rounds + 1):
        for name, command in commands.items():
            if name.startswith("First"):
                shutil.rmtree(state, ignore_errors=True)
            own = {"EMOTIONAL_RECAP_HOME": str(folder / "state-full")} if name == _WITH_FULL_READER else {}
            measured[name].append(cost_of(command, environment | own))
    return {name: tuple(map(statistics.median, zip(*each[1:], strict=True))) for name, each in measured.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the invented histories")
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--also", action="append", default=[], metavar="PYTHON", help="another with the libraries")
    parser.add_argument("--base-model", type=Path, metavar="DIR", help="to time the full reader too")
    parser.add_argument("--quick", action="store_true", help="leave out the 5 GB history")
    parser.add_argument("--write", action="store_true", help="also put the table in docs/performance.md")
    arguments = parser.parse_args()
    folder = arguments.folder.absolute()
    if arguments.base_model:
        shutil.rmtree(folder / "state-full", ignore_errors=True)
        scratch = {"CLAUDE_CONFIG_DIR": str(folder / "none"), "EMOTIONAL_RECAP_HOME": str(folder / "state-full")}
        installing = [sys.executable, _LAUNCHER, "model", "install", "--from", arguments.base_model]
        subprocess.run(installing, env=os.environ | scratch, check=True, stdout=sys.stderr)
    rows = [["History", "Run", "Processor seconds", "Times grep", "Peak MiB"]]
    for megabytes in (500,) if arguments.quick else (500, 5000):
        peer, rounds = (native_ccusage(folder), arguments.rounds) if megabytes == 500 else (None, 3)
        pythons = [sys.executable, *arguments.also]
        found = costs(folder, history(folder, megabytes), rounds, peer, pythons, bool(peer and arguments.base_model))
        rows += [
            [f"{megabytes:,} MB", name, f"{seconds:.2f}", f"{seconds / found['grep'][0]:.1f}", f"{memory:.0f}"]
            for name, (seconds, memory) in found.items()
            if name != "grep"
        ]
        rows.append([f"{megabytes:,} MB", "grep", f"{found['grep'][0]:.2f}", "1", ""])
    pages.show("performance.md", {"recap": rows}, arguments.write)


if __name__ == "__main__":
    main()
