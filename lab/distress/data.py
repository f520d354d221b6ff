"""The invented sentences, by round, and the public text that stands for ordinary writing."""

from __future__ import annotations

import json
from pathlib import Path

import yaml

CORPUS = Path(__file__).parent / "corpus"
HELD_OUT = "held-out"


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def rounds() -> list[str]:
    """Those that training may use, oldest first."""
    return sorted(folder.name for folder in CORPUS.iterdir() if folder.name.isdigit())


def sentences(kind: str, names: list[str]) -> list[str]:
    """`kind` is `heavy`, for what should bring the note, or `alike`, for what only resembles it."""
    return [line for name in names for line in lines(CORPUS / name / f"{kind}.txt")]


def real_prompts(public_sets: Path, *, held_out: bool) -> list[str]:
    """Training sees every third group of people, and the rest are kept for counting false alarms."""
    rows = [json.loads(line) for line in (public_sets / "prompts.jsonl").read_bytes().splitlines()]
    trained_on = sorted({row["group"] for row in rows})[::3]
    return [row["text"] for row in rows if (row["group"] not in trained_on) == held_out]


def kinds_of_word() -> list[set[str]]:
    return [set(words.split()) for words in yaml.safe_load((CORPUS / "kinds.yaml").read_bytes()).values()]
