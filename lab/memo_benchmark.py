"""Processor time of each memo command, start-up included: `python -m lab.memo_benchmark [ENTRIES]`."""

from __future__ import annotations

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta, timezone
from itertools import accumulate
from pathlib import Path

from emotional_recap.core.bundle import REFERENCE, ROOT
from emotional_recap.memo.entry import STATUSES, VISIBILITIES, stamp

_MOMENT = "event: He scrolled through dinner\nemotions: [lonely]\ntriggers: [phone at dinner]\nintensity: 3\n"
_COMMANDS = ["match", "record", "status 1 healing --note Better", "patterns", "timeline", "timeline --html", "export"]
_COMMANDS += ["news", "export --shared"]
_FEELINGS = "hurt lonely sad angry anxious ashamed tired dismissed unloved jealous guilty small"


def _notebook(size: int) -> dict[str, object]:
    """Stories of 30 words, drawn by Zipf's law from 7,700 English words, and 400 triggers."""
    draw, start = random.Random(0), datetime(2020, 1, 1, tzinfo=timezone.utc)
    words = (REFERENCE / "weights" / "english.txt").read_text(encoding="utf-8").split()
    draw.shuffle(words)
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def text(length: int) -> str:
        return " ".join(draw.choices(words, cum_weights=weights, k=length))

    triggers = [text(3) for _ in range(399)] + ["phone at dinner"]
    entries = [
        {
            "id": f"entry-{number + 1:03}",
            "timestamp": stamp(start + timedelta(hours=9 * number)),
            "reporter": ("Ada", "Ben")[number % 2],
            "about": ("Ben", "Ada")[number % 2],
            "event": text(30),
            "emotions": draw.sample(_FEELINGS.split(), 3),
            "underlying_need": text(7),
            "triggers": draw.sample(triggers, 2),
            "intensity": draw.randint(1, 5),
            "status": draw.choice(STATUSES),
            "follow_ups": [{"date": stamp(start + timedelta(hours=9 * number + 50)), "note": text(10)}],
            "visibility": draw.choice(VISIBILITIES),
        }
        for number in range(size)
    ]
    return {"couple": {"person_a": "Ada", "person_b": "Ben"}, "entries": entries, "patterns": []}


def _seconds(arguments: list[str], home: str) -> float:
    before = os.times()
    subprocess.run(
        [sys.executable, ROOT / "scripts" / "memo.py", *arguments, "--as", "Ada", "--file", Path(home) / "memo.json"],
        input=_MOMENT.encode(),
        stdout=subprocess.DEVNULL,
        env=os.environ | {"EMOTIONAL_RECAP_HOME": home},
        check=True,
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entries", type=int, nargs="?", default=5000)
    notebook = _notebook(parser.parse_args().entries)
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "memo.json").write_text(json.dumps(notebook, indent=2), encoding="utf-8")
        for command in _COMMANDS:
            print(f"{statistics.median(_seconds(command.split(), home) for _ in range(5)):.2f} s  {command}")


if __name__ == "__main__":
    main()
