"""The public sets, which people labelled. They are read from a folder and never copied here."""

from __future__ import annotations

import gzip
import hashlib
import json
from pathlib import Path
from typing import Any

from lab.example import Example, Split

FORUMS = ("github", "senti4sd", "premo")

_POLARITY_OF_EKMAN = {
    "joy": "positive",
    "anger": "negative",
    "disgust": "negative",
    "fear": "negative",
    "sadness": "negative",
}
# GoEmotions' fine labels that Plutchik would not call joy.
_PLUTCHIK_OF_FINE = {
    "gratitude": "trust",
    "approval": "trust",
    "caring": "trust",
    "optimism": "anticipation",
    "desire": "anticipation",
}
_CLEAR_FINE = {
    *("anger", "annoyance", "disgust", "fear", "nervousness", "sadness", "disappointment", "embarrassment"),
    *("admiration", "joy", "excitement", "love", "relief", "pride", "neutral", "curiosity"),
}


def rows(folder: Path, name: str) -> list[dict[str, Any]]:
    path = folder / f"{name}.jsonl.gz"
    if not path.is_file():
        raise SystemExit(f"{path} is missing. docs/accuracy.md says where each public set comes from.")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def examples(folder: Path, name: str, split: Split) -> list[Example]:
    """`dev` is a tenth of the published training split; `test` is the published test split."""
    convert = _casual if name == "goemotions" else _forum
    return [convert(row) for row in rows(folder, name) if _split_of(row) == split]


def _split_of(row: dict[str, Any]) -> Split:
    if row["split"] == "test":
        return "test"
    return "dev" if hashlib.sha256(row["text"].encode()).digest()[0] % 10 == 0 else "train"


def _forum(row: dict[str, Any]) -> Example:
    return Example(row["text"], "forum", row["label"])


def _casual(row: dict[str, Any]) -> Example:
    polarities = {_POLARITY_OF_EKMAN[name] for name in row["label"] if name in _POLARITY_OF_EKMAN}
    emotions = set(row["label"]) - {"neutral"}
    emotions |= {_PLUTCHIK_OF_FINE[fine] for fine in row["fine"] if fine in _PLUTCHIK_OF_FINE}
    if all(fine in _PLUTCHIK_OF_FINE for fine in row["fine"]):
        emotions.discard("joy")
    polarity = None if len(polarities) > 1 else next(iter(polarities), "neutral")
    clear = polarity is not None and set(row["fine"]) <= _CLEAR_FINE
    return Example(row["text"], "casual", polarity, emotions=tuple(sorted(emotions)), holds_as_prompt=clear)
