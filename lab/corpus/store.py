"""The corpus on disk: first readings and blind second readings."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
SECOND_PASS = FOLDER / "second-pass"
Record = dict[str, Any]


def read(*paths: Path) -> list[Record]:
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").split("\n") if line]


def write(path: Path, records: Iterable[Record]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records), encoding="utf-8")


def first_readings() -> list[Record]:
    """The starter set has a polarity but no other label, and no writers."""
    starter = read(FOLDER / "everyday.jsonl")
    numbered = [{"id": f"everyday-{number}", "part": "starter", **each} for number, each in enumerate(starter, 1)]
    return numbered + read(*sorted(FOLDER.glob("writers/*.jsonl")))


def second_readings() -> dict[str, Record]:
    return {each["id"]: each for each in read(*sorted(SECOND_PASS.glob("*.jsonl")))}
