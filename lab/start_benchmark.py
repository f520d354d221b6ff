"""Time the commands that must be quick: `python -m lab.start_benchmark FOLDER`. The launcher installs into FOLDER."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import time
import venv
from collections import defaultdict
from datetime import datetime, timedelta, timezone
from pathlib import Path
from uuid import uuid4

from emotional_recap.core.bundle import ROOT
from lab import pages

_TURNS, _OUTPUTS_A_TURN, _OUTPUT_BYTES = 500, 20, 10_000
_BARE = "A bare Python start"


def rows_of_a_turn(text: str, at: datetime) -> str:
    output = [
        {"type": "tool_result", "tool_use_id": "call", "content": "one line of a file.\n" * (_OUTPUT_BYTES // 21)}
    ]
    common = {"type": "user", "timestamp": at.isoformat(), "cwd": "/work/shop", "entrypoint": "cli"}
    rows = [
        {**common, "uuid": str(uuid4()), "message": {"role": "user", "content": content}}
        for content in (text, *[output] * _OUTPUTS_A_TURN)
    ]
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)


def write_transcript(path: Path) -> None:
    """A message every three minutes, up to now."""
    path.parent.mkdir(parents=True, exist_ok=True)
    now = datetime.now(timezone.utc)
    with path.open("w", encoding="utf-8") as file:
        for turn in range(_TURNS):
            file.write(rows_of_a_turn(f"add a test for case {turn}", now - timedelta(minutes=3 * (_TURNS - turn))))


def cost_of(command: list[str | Path], environment: dict[str, str], given: str) -> tuple[float, float]:
    """Processor and clock milliseconds."""
    began = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0)
    with process.stdin as status:
        status.write(given.encode())
    _, failure, usage = os.wait4(process.pid, 0)
    if failure:
        raise SystemExit(f"{command} failed.")
    return 1000 * (usage.ru_utime + usage.ru_stime), 1000 * (time.perf_counter() - began)


def costs(folder: Path, rounds: int) -> dict[str, list[float]]:
    """Medians. A first round, which is not counted, installs the libraries and compiles the Python."""
    state, transcript = folder / "state", folder / "claude" / "projects" / "-work-shop" / "long.jsonl"
    venv.create(folder / "bare", symlinks=True)
    write_transcript(transcript)
    places = {"CLAUDE_CONFIG_DIR": "claude", "EMOTIONAL_RECAP_HOME": "state", "XDG_CACHE_HOME": "cache"}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {name: str(folder / place) for name, place in places.items()}
    python, status = folder / "bare" / "bin" / "python", json.dumps({"transcript_path": str(transcript)})
    measured = defaultdict(list)

    def measure(name: str, *arguments: str | Path, given: str = "") -> None:
        measured[name].append(cost_of([python, *arguments], environment, given))
        while any(state.glob("statusline/*.asked")):  # so that the second process slows no other row
            time.sleep(0.05)

    def type_one_more() -> None:
        with transcript.open("a", encoding="utf-8") as file:
            file.write(rows_of_a_turn("it is still failing", datetime.now(timezone.utc)))

    recap = ROOT / "scripts" / "recap.py"
    for _ in range(rounds + 1):
        shutil.rmtree(state, ignore_errors=True)
        measure(_BARE, "-c", "pass")
        measure("`--version`", recap, "--version")
        measure("The weekly line's hook, while it is off", ROOT / "scripts" / "hook.py", "weekly-line")
        measure("`statusline`, at first sight", recap, "statusline", given=status)
        measure("`statusline`, with nothing new", recap, "statusline", given=status)
        type_one_more()
        measure("`statusline`, after a new message", recap, "statusline", given=status)
        type_one_more()
        measure("Its second process, for that message", recap, "statusline", "--read", transcript)
    return {name: list(map(statistics.median, zip(*runs[1:], strict=True))) for name, runs in measured.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--write", action="store_true", help="also put the table in docs/performance.md")
    arguments = parser.parse_args()
    found = costs(arguments.folder.absolute(), arguments.rounds)
    rows = [["Run", "Processor ms", "Times a bare start", "Clock ms"]]
    for name, (processor, clock) in found.items():
        rows.append([name, f"{processor:.0f}", f"{processor / found[_BARE][0]:.1f}", f"{clock:.0f}"])
    pages.show("performance.md", {"start": rows}, arguments.write)


if __name__ == "__main__":
    main()
