"""The invented conversations: one author a file, in the form that GUIDE.md describes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from emotional_recap.affect.heads import TARGETS
from emotional_recap.affect.model import EMOTIONS, MOVES, TURNS_BEFORE
from lab.example import Example, Split

FOLDER = Path(__file__).parent / "conversations"

_TONES = {".": "neutral", "-": "negative", "+": "positive"}
_AROUSALS = {"l": 0.2, "m": 0.6, "h": 0.95}


def split_of(author: str) -> Split:
    """By the author's number, so that every language is in every split."""
    return "dev" if author.endswith("3") else "test" if author.endswith("06") else "train"


def examples(split: Split) -> list[Example]:
    return [example for example in everything() if split_of(example.author) == split]


@cache
def everything() -> list[Example]:
    return [example for path in sorted(FOLDER.glob("*.txt")) for example in read(path)]


def read(path: Path) -> Iterator[Example]:
    before: tuple[str, ...] = ()
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        if not line.strip():
            before = ()
        elif not line.startswith("#"):
            try:
                example = _example(line, path.stem, before)
            except ValueError as error:
                raise ValueError(f"{path.name}, line {number}: {error}") from None
            yield example
            before = (*before, example.text)[-TURNS_BEFORE:]


def _example(line: str, author: str, before: tuple[str, ...]) -> Example:
    label, _, text = line.partition(" | ")
    tone, move, *feeling = label.split() if " " in label.strip() else ("", "")
    if tone not in _TONES or move not in MOVES or not text.strip():
        raise ValueError("a message must have the form `TONE MOVE | text`")
    emotions: tuple[str, ...] | None = () if tone == "." else None
    arousal, target = _AROUSALS["l"] if tone == "." else None, None
    if feeling:
        if tone == "." or len(feeling) != 3:
            raise ValueError("arousal, emotions and target must come together, and only with a charged tone")
        arousal, emotions, target = _AROUSALS.get(feeling[0]), tuple(feeling[1].split("+")), feeling[2]
        if arousal is None or not set(emotions) <= set(EMOTIONS) or target not in TARGETS:
            raise ValueError(f"a feeling must be one of l m h, some of {EMOTIONS}, and one of {TARGETS}")
    language = author.partition("-")[0]
    typed = text.replace("\\n", "\n")
    return Example(typed, "prompt", _TONES[tone], emotions, target, arousal, move, before, author, language)
