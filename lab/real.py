"""Real prompts, model-labelled twice. They are read from a folder and never copied here."""

from __future__ import annotations

import json
from functools import cache
from itertools import groupby
from pathlib import Path

from emotional_recap.affect.model import TURNS_BEFORE
from lab.example import Example

# Never trained or tuned on: three English repositories, and one each in Chinese, Japanese and French.
TEST_GROUPS = frozenset({"g01", "g07", "g09", "g10", "g15", "g17"})
# The rest, in three parts. Each has one of the three large groups.
FOLDS = (
    frozenset({"g00", "g05", "g04", "g13"}),
    frozenset({"g02", "g14", "g08"}),
    frozenset({"g03", "g06", "g11", "g12", "g16"}),
)


def of_groups(folder: Path, groups: frozenset[str]) -> list[Example]:
    """A label is None where the two readings differ. `language` is the repository's main one."""
    return [example for example in _everything(folder) if example.author in groups]


@cache
def _everything(folder: Path) -> list[Example]:
    path = folder / "prompts.jsonl"
    if not path.is_file():
        raise SystemExit(f"{path} is missing. docs/accuracy.md says what it holds.")
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    examples = []
    for _, conversation in groupby(rows, lambda row: (row["group"], row["conversation"])):
        before: tuple[str, ...] = ()
        for row in conversation:
            tone, move = (first if first == second else None for first, second in (row["tone"], row["move"]))
            examples.append(
                Example(
                    row["text"], "prompt", tone, move=move, before=before, author=row["group"], language=row["lang"]
                )
            )
            before = (*before, row["text"])[-TURNS_BEFORE:]
    return examples
