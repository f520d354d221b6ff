"""Measure the memo's matching on invented pairs: `python -m lab.memo_matching development|held-out [--misses]`.

A pair is an old entry and a later moment that touches the same wound. Each couple's old entries make one notebook.
The later moment is tried twice: against that notebook, and against it without its own entry, where all is unrelated.

The pairs in memo-pairs/ are model-written. A line is `event | triggers | emotions`, and `---` parts the couples.
"""

from __future__ import annotations

import argparse
from collections import Counter
from datetime import datetime, timezone
from pathlib import Path

from emotional_recap.memo import changes
from emotional_recap.memo.matching import Match, matches
from emotional_recap.memo.notebook import Notebook
from emotional_recap.memo.view import View

SETS = {
    name: (Path(__file__).parent / "memo-pairs" / f"{name}.txt").read_text(encoding="utf-8").split("\n---\n")
    for name in ("development", "held-out")
}
_NOW = datetime(2026, 3, 1, tzinfo=timezone.utc)


def _fields(line: str) -> dict[str, object]:
    event, triggers, emotions = line.split(" | ")
    return {"event": event, "triggers": triggers.split("; "), "emotions": emotions.split(", ")}


def _found(old_lines: list[str], new_line: str) -> list[Match]:
    notebook = Notebook(changes.new_document("Ada", "Ben"))
    for line in old_lines:
        changes.record(notebook, changes.drafted(notebook, "Ada", _fields(line), _NOW))
    return matches(
        View(notebook, "Ada"), notebook.parsed(changes.drafted(notebook, "Ada", _fields(new_line), _NOW), "")
    )


def measure(couples: list[str]) -> tuple[Counter[str], list[str]]:
    counts: Counter[str] = Counter()
    misses = []
    for couple in couples:
        lines = list(filter(None, couple.splitlines()))
        olds = lines[::2]
        for old, new in zip(olds, lines[1::2], strict=True):
            right = [each for each in _found(olds, new) if each.entry.event == _fields(old)["event"]]
            reminded = any(each.remind for each in right)
            wrong = [each for each in _found([each for each in olds if each != old], new) if each.remind]
            counts.update(pairs=1, top_three=len(right), reminded=int(reminded), wrongly_reminded=int(bool(wrong)))
            misses += [] if reminded else [f"{'Faint' if right else 'Missed'}: {new}"]
            misses += [f"Unrelated: {new}\n  brought up: {each.entry.event} {each.reasons}" for each in wrong[:1]]
    return counts, misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--misses", action="store_true", help="List them. Do not tune on those of the held-out set.")
    arguments = parser.parse_args()
    counts, misses = measure(SETS[arguments.set])
    for key, label in [
        ("top_three", "Right entry in the top three"),
        ("reminded", "... and marked for a reminder"),
        ("wrongly_reminded", "Reminder on an unrelated event"),
    ]:
        print(f"{label}: {counts[key]} of {counts['pairs']} ({counts[key] / counts['pairs']:.0%})")
    if arguments.misses:
        print(*misses, sep="\n")


if __name__ == "__main__":
    main()
