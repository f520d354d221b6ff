"""The short form in which labels are typed, as GUIDE.md describes it."""

from __future__ import annotations

from typing import Any

POLARITIES = {".": "neutral", "-": "negative", "+": "positive"}
AROUSALS = {"l": "low", "m": "mid", "h": "high"}
EMOTIONS = ("joy", "trust", "fear", "surprise", "sadness", "disgust", "anger", "anticipation")
TARGETS = ("agent", "work", "self")


def parse_label(short: str) -> dict[str, Any]:
    """Turn `- m anger+disgust agent` into its fields, or raise ValueError."""
    fields = short.split()
    if len(fields) < 2 or fields[0] not in POLARITIES or fields[1] not in AROUSALS:
        raise ValueError(f"{short!r} must start with one of . - + and then one of l m h")
    label = {"polarity": POLARITIES[fields[0]], "arousal": AROUSALS[fields[1]]}
    if fields[0] == ".":
        if len(fields) > 2:
            raise ValueError(f"{short!r}: a plain message has no emotion or target")
        return {**label, "emotions": [], "target": None}
    emotions = fields[2].split("+") if len(fields) == 4 else []
    if not 1 <= len(emotions) <= 2 or set(emotions) - set(EMOTIONS) or fields[3] not in TARGETS:
        raise ValueError(f"{short!r} needs one or two of {EMOTIONS} and one of {TARGETS}")
    return {**label, "emotions": emotions, "target": fields[3]}
