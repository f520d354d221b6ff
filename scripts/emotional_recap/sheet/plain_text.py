"""The format holds plain text only, so that any program can show it safely."""

from __future__ import annotations

import re
import unicodedata

from emotional_recap.sheet.values import CONTROLS

MOST_CHARACTERS = 5000
_FAULTS = (
    (re.compile(r"</?[A-Za-z][\w:-]{0,60}(?:[\s/][^<>]*)?>|<!--|<![A-Za-z]"), "holds an HTML tag"),
    (CONTROLS, "holds a control character"),
    (
        re.compile(
            r"(?<![\w*])\*{1,3}[^\s*](?:[^*\n]{0,300}[^\s*])?\*{1,3}(?![\w*])"
            r"|(?<!\w)_{1,3}[^\s_](?:[^_\n]{0,300}[^\s_])?_{1,3}(?!\w)"
            r"|~~[^~\n]{1,300}~~|`[^`\n]{1,300}`|```|\[[^\[\]\n]{1,300}\]\([^()\s]{1,2000}\)"
            r"|^ {0,3}(?:#{1,6}|[-*]) ",
            re.MULTILINE,
        ),
        "holds Markdown",
    ),
)
_EMOJI_PARTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG_OR_KEYCAP = re.compile("[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\u20e3")


def faults(words: str) -> list[str]:
    if len(words) > MOST_CHARACTERS:
        return [f"is over {MOST_CHARACTERS:,} characters"]
    found = [fault for pattern, fault in _FAULTS if pattern.search(words)]
    if "—" in words and not _needs_its_dashes(words):
        found.append("holds an em dash (use a comma, a colon or a full stop)")
    return [f"{fault}; only plain text is allowed" for fault in found]


def _needs_its_dashes(words: str) -> bool:
    """The rule is about English style. In Chinese, Japanese or Russian the dash is ordinary punctuation."""
    return any(letter.isalpha() and not unicodedata.name(letter, "").startswith("LATIN") for letter in words)


def is_one_emoji(icon: str) -> bool:
    bare = _EMOJI_PARTS.sub("", icon)
    # An emoji newer than this Python is unassigned (Cn) to it.
    return bool(_FLAG_OR_KEYCAP.fullmatch(bare)) or all(
        len(part) == 1 and not part.isascii() and unicodedata.category(part) in ("So", "Sm", "Cn")
        for part in bare.split("\u200d")
    )
