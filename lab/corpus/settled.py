"""The single messages, whose two readings of tone agreed, split by writer."""

from __future__ import annotations

from functools import cache

from lab.corpus import store
from lab.example import Example, Split


def split_of(writer: str) -> Split:
    """By the writer's number, so that every theme is in every split."""
    if writer.startswith("r"):  # these writers share sentence frames, so they stay together
        return "train"
    return {"05": "test", "10": "test", "08": "dev"}.get(writer[1:], "train")


def examples(split: Split) -> list[Example]:
    """Short texts recur, so one that is also in hard.jsonl, or in an earlier split, is left out."""
    earlier = {"train": [], "dev": ["train"], "test": ["train", "dev"]}[split]
    seen = {_same(case["text"]) for case in store.read(store.FOLDER / "hard.jsonl")}
    seen |= {_same(example.text) for example in _everything() if split_of(example.author) in earlier}
    return [one for one in _everything() if split_of(one.author) == split and _same(one.text) not in seen]


def _same(text: str) -> str:
    return " ".join(text.lower().split())


@cache
def _everything() -> list[Example]:
    return [
        Example(
            row["text"],
            "prompt",
            row["polarity"],
            tuple(row["emotions"]) if "emotions" in row else None,
            row.get("target"),
            row.get("arousal"),
            row.get("move"),
            author=row["id"].rpartition("-")[0],
            part=row["part"],
        )
        for row in store.first_readings()
    ]
