"""The corpus as training sees it: readings reconciled, and split by writer."""

from __future__ import annotations

import statistics
from collections import Counter
from functools import cache

from lab.corpus import store
from lab.corpus.store import Record
from lab.example import Example, Split

AROUSAL = {"low": 0.2, "mid": 0.6, "high": 0.95}


def split_of(message_id: str) -> Split:
    """By the writer's number, so that every theme is in every split. The starter set has no writers."""
    if message_id.startswith("r"):  # these writers share sentence frames, so they stay together
        return "train"
    return {"05": "test", "10": "test", "08": "dev"}.get(message_id[1:3], "train")


def examples(split: Split) -> list[Example]:
    """Short texts recur, so one that is also in hard.jsonl, or in an earlier split, is left out."""
    earlier = {"train": [], "dev": ["train"], "test": ["train", "dev"]}[split]
    seen = {_same(each["text"]) for each in store.read(store.FOLDER / "hard.jsonl")}
    seen |= {_same(each.text) for name, each in _settled().items() if split_of(name) in earlier}
    return [each for name, each in _settled().items() if split_of(name) == split and _same(each.text) not in seen]


def _same(text: str) -> str:
    return " ".join(text.lower().split())


@cache
def _settled() -> dict[str, Example]:
    """The messages whose two readings agree on polarity."""
    second = store.second_readings()
    return {
        first["id"]: _merged(first, [first, second[first["id"]]])
        for first in store.first_readings()
        if second.get(first["id"], {}).get("polarity") == first["polarity"]
    }


def _merged(first: Record, agreeing: list[Record]) -> Example:
    """Arousal is the mean. Emotions are each reading's strongest. A target needs agreement."""
    labelled = [each for each in agreeing if "arousal" in each]
    named = Counter(name for each in labelled for name in each["emotions"])
    strongest = [name for each in labelled for name in each["emotions"][:1]]
    targets = {each["target"] for each in labelled}
    return Example(
        text=first["text"],
        register="prompt",
        polarity=agreeing[0]["polarity"],
        emotions=tuple(dict.fromkeys([*strongest, *(name for name in named if named[name] == len(labelled))]))[:2],
        target=targets.pop() if len(targets) == 1 else None,
        arousal=statistics.mean(AROUSAL[each["arousal"]] for each in labelled),
        part=first["part"],
    )


def main() -> None:
    first, second = store.first_readings(), store.second_readings()
    twice = [each for each in first if each["id"] in second]
    agreed = sum(each["polarity"] == second[each["id"]]["polarity"] for each in twice)
    print(f"{len(first)} written, {len(twice)} read twice, {agreed} agreed and kept")
    for split in ("train", "dev", "test"):
        for part in ("starter", "natural", "contrast"):
            if chosen := [each for each in examples(split) if each.part == part]:
                words = statistics.median(len(each.text.split()) for each in chosen)
                print(
                    split, part, len(chosen), dict(Counter(each.polarity for each in chosen)), f"median {words} words"
                )


if __name__ == "__main__":
    main()
