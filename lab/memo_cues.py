"""Measure reminders across the couple: `python -m lab.memo_cues development|later|six-cues|chance|blind [--misses]`.

Ada's hurts allow only reminders, ten to a notebook, and Ben describes each moment from his side. He gives the event
alone, with no trigger or feeling. Each unrelated event is tried against every notebook. All of it is model-written.
The blind halves were written from a neutral note of each moment, by a model that saw no entry and no cue.
Only `blind` is held out. `chance` tries its hurts against the other sets' unrelated events, and sets the threshold.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timezone
from functools import partial
from pathlib import Path

from emotional_recap.memo import changes
from emotional_recap.memo.matching import matches
from emotional_recap.memo.notebook import Notebook
from emotional_recap.memo.view import View

_PAIRS = Path(__file__).parent / "memo-pairs"
_NOW, _IN_A_NOTEBOOK = datetime(2026, 3, 1, tzinfo=timezone.utc), 10


def _rows(name: str, separator: str = " | ") -> list[list[str]]:
    return [line.split(separator) for line in (_PAIRS / name).read_text(encoding="utf-8").splitlines() if line]


def development(later: bool = False) -> tuple[list[list[str]], list[str]]:
    """Pairs as event, triggers, emotions, cues and the other half; and the unrelated events.

    The other half is the same moment or, with `later`, another of its kind, worded to avoid the cues.
    """
    rows = _rows("cues-development.txt")
    pairs = [[*row[:4], row[5 if later else 4]] for row in rows if len(row) > 1]
    return pairs, [row[0] for row in rows if len(row) == 1 and row != ["---"]]


def in_halves(name: str) -> tuple[list[list[str]], list[str]]:
    halves = _rows(f"{name}-halves.txt", "\t")
    hurts = {key: hurt for key, *hurt in _rows(f"{name}-hurts.txt")}
    pairs = [[*hurts[key], half] for key, half in halves if key != "none"]
    return pairs, [half for key, half in halves if key == "none"]


def chance() -> tuple[list[list[str]], list[str]]:
    """The blind set's hurts, with a dozen cues each and without their halves."""
    hurts = [[*hurt, ""] for _, *hurt in _rows("blind-hurts.txt")]
    return hurts, development()[1] + in_halves("six-cues")[1]


_SETS: dict[str, Callable[[], tuple[list[list[str]], list[str]]]] = {
    "development": development,
    "later": partial(development, later=True),
    "six-cues": partial(in_halves, "six-cues"),
    "chance": chance,
    "blind": partial(in_halves, "blind"),
}


def _notebook(pairs: list[list[str]], with_cues: bool) -> Notebook:
    document = changes.new_document("Ada", "Ben")
    for number, (event, triggers, emotions, cues, _) in enumerate(pairs):
        entry = {"id": str(number), "uid": str(number), "timestamp": _NOW.isoformat(), "reporter": "Ada"}
        entry |= {"event": event, "status": "active", "visibility": "reminders", "kind": "hurt"}
        lists = {"triggers": triggers.split("; "), "emotions": emotions.split(", ")}
        document["entries"].append(entry | lists | {"cues": cues.split("; ") if with_cues else []})
    return Notebook(document)


def _reminded(notebook: Notebook, event: str) -> list[str]:
    new = {"id": "", "timestamp": _NOW.isoformat(), "reporter": "Ben", "event": event, "status": "active"}
    return [match.entry.uid for match in matches(View(notebook, "Ben"), notebook.parsed(new, "")) if match.remind]


def measure(pairs: list[list[str]], unrelated: list[str], with_cues: bool = True) -> tuple[Counter[str], list[str]]:
    counts: Counter[str] = Counter()
    misses = []
    for start in range(0, len(pairs), _IN_A_NOTEBOOK):
        notebook = _notebook(some := pairs[start : start + _IN_A_NOTEBOOK], with_cues)
        for number, (*_, half) in enumerate(some):
            if not half:
                continue
            found = _reminded(notebook, half)
            counts.update(pairs=1, reminded=int(str(number) in found), first=int(found[:1] == [str(number)]))
            counts.update(another=int(bool(set(found) - {str(number)})))
            misses += [] if str(number) in found else [f"Missed: {half}"]
        for event in unrelated:
            found = _reminded(notebook, event)
            counts.update(unrelated=1, wrongly_reminded=int(bool(found)))
            misses += [f"Unrelated: {event}\n  brought up: {some[int(number)][0]}" for number in found[:1]]
    return counts, misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=_SETS)
    parser.add_argument("--misses", action="store_true", help="List them. Do not tune on those of the blind set.")
    parser.add_argument("--without-cues", action="store_true")
    arguments = parser.parse_args()
    pairs, unrelated = _SETS[arguments.set]()
    counts, misses = measure(pairs, unrelated, not arguments.without_cues)
    for key, among, label in [
        ("reminded", "pairs", "Reminded of the right hurt"),
        ("first", "pairs", "... and it came first"),
        ("another", "pairs", "Reminded of another hurt, as well or instead"),
        ("wrongly_reminded", "unrelated", "Reminder on an unrelated event"),
    ]:
        if counts[among]:
            print(f"{label}: {counts[key]} of {counts[among]} ({counts[key] / counts[among]:.0%})")
    if arguments.misses:
        print(*misses, sep="\n")


if __name__ == "__main__":
    main()
