"""The corpus's JSON Lines files."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
Record = dict[str, Any]


def read(*paths: Path) -> list[Record]:
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").split("\n") if line]


def first_readings() -> list[Record]:
    """Every single message, with its labels. The starter set has none for a feeling."""
    starter = [{"id": "everyday-0", "part": "starter", **row} for row in read(FOLDER / "everyday.jsonl")]
    return starter + read(*sorted(FOLDER.glob("writers/*.jsonl")))
