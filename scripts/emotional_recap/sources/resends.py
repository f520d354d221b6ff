"""Tell a message that was sent again from a new one."""

from __future__ import annotations

_COMPARED_WORDS = 200
_LEAST_LIKENESS = 0.7


def is_resend(earlier: str, later: str) -> bool:
    """Whether the later is the earlier, perhaps mended or continued. Ask only if the earlier was taken back."""
    from difflib import SequenceMatcher

    first, second = (text.lower().split()[:_COMPARED_WORDS] for text in (earlier, later))
    is_continued = " ".join(second).startswith(" ".join(first)) and len(first) > 2
    return is_continued or SequenceMatcher(None, first, second, autojunk=False).ratio() >= _LEAST_LIKENESS
