"""The preferences, and the ways in which people write their values."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from emotional_recap.core.times import parse_length
from emotional_recap.sources.registry import AGENTS

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_HOUR = re.compile(r"0?(\d|1[0-2])(?:[:.]00)?\s*(am)?")
_SEPARATOR = re.compile(r'("[^"]*")|[;，；、]')  # outside quotes
_DECORATION = "\"'“”‘’*` "


@dataclass(frozen=True, slots=True)
class Preferences:
    """An empty `report_dir` means reports/ in the state folder. With no `day_starts`, it is found from the history."""

    window: str = "48h"
    scope: str = "all"
    format: str = "both"
    report_dir: str = ""
    auto_open: bool = True
    tone: str = "warm"
    citation_depth: str = "standard"
    framework: str = "combined"
    reader: str = "auto"
    quotes: bool = True
    second_look: bool = False
    auto_capture: bool = True
    weekly_line: str = "off"
    day_starts: int | None = None
    max_cards: int = 7
    lead_with: str = "findings"
    plain_counts: bool = True
    doubtful_sessions: str = "judge"
    agents: tuple[str, ...] = ("claude-code",)
    claude_folders: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    deny_list: tuple[str, ...] = ()
    muted: tuple[str, ...] = ()


def _one_of(*choices: str, **synonyms: str) -> Callable[[str], str]:
    def chosen(value: str) -> str:
        # "Warm & supportive" and "warm (default)" both mean warm.
        word = re.split(r"[^a-z]", value.lower().strip(_DECORATION))[0]
        if word not in (*choices, *synonyms):
            raise ValueError(", ".join(choices))
        return synonyms.get(word, word)

    return chosen


def _switch(value: str) -> bool:
    return _one_of("yes", "no", on="yes", true="yes", y="yes", off="no", false="no", n="no")(value) == "yes"


def _format(value: str) -> str:
    both = re.search(r"\b(?:md|markdown)\b", value.lower()) and "html" in value.lower()
    return "both" if both else _one_of("both", "md", "html", markdown="md")(value)


def _bare(value: str) -> str:
    return re.sub(r"\s\((?:the )?default\)$", "", value, flags=re.IGNORECASE).strip(_DECORATION)


def _window(value: str) -> str:
    parse_length(length := _bare(value).lower())
    return re.sub(r" ?([a-z])[a-z]*$", r"\1", length)


def _folder(value: str) -> str:
    path = _bare(value)
    # Claude Code guards the skill's folder, and an update can replace it.
    if path.lower() in ("", "default") or re.search(r"skills[\\/]emotional-recap[\\/]reports[\\/]?$", path):
        return ""
    if "\0" in path or not (path.startswith(("~/", "~\\")) or path == "~" or Path(path).is_absolute()):
        raise ValueError("a full path, one that starts with ~/, or default")
    return path


def _hour(value: str) -> int | None:
    if _bare(value).lower() in ("auto", "default"):
        return None
    if not (parts := _HOUR.fullmatch(_bare(value).lower())):
        raise ValueError("a whole hour from 0 to 12, such as 4 or 04:00, or auto")
    return int(parts[1]) % 12 if parts[2] else int(parts[1])


def _weekday(value: str) -> str:
    spellings = {spelling: day for day in WEEKDAYS for spelling in (day[:3], day[:4], day[:5], f"{day}s")}
    return _one_of("off", *WEEKDAYS, no="off", none="off", false="off", **spellings)(value)


def _card_count(value: str) -> int:
    if not re.fullmatch(r"[1-7]", _bare(value)):
        raise ValueError("a number from 1 to 7")
    return int(_bare(value))


def _names(value: str) -> tuple[str, ...]:
    listed = value.replace("“", '"').replace("”", '"').replace("\0", "").removeprefix("[").removesuffix("]")
    listed = _SEPARATOR.sub(lambda found: found[1] or ",", listed)
    try:
        names = [name.strip(" `'") for name in next(csv.reader([listed], skipinitialspace=True), [])]
    except csv.Error:
        raise ValueError("names separated by commas") from None
    return () if value.lower() in ("none", "(none)") else tuple(filter(None, names))


def _agents(value: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(name.lower().replace(" ", "-") for name in _names(_bare(value))))
    if not names or not set(names) <= {*AGENTS, "all"}:
        raise ValueError(f"{', '.join(AGENTS)} or all, separated by commas")
    return names


def _folders(value: str) -> tuple[str, ...]:
    if not all(name.startswith(("~/", "~\\")) or Path(name).is_absolute() for name in _names(value)):
        raise ValueError("full paths, or ones that start with ~/, separated by commas")
    return _names(value)


# Each raises ValueError with what it accepts.
PARSERS: dict[str, Callable[[str], Any]] = {
    "window": _window,
    "scope": _one_of("all", "current", "ask"),
    "format": _format,
    "report_dir": _folder,
    "auto_open": _switch,
    "tone": _one_of("warm", "clinical", "direct"),
    "citation_depth": _one_of("minimal", "standard", "academic"),
    "framework": _one_of("combined", "plutchik", "ekman", "russell", circumplex="russell"),
    "reader": _one_of("auto", "light", "full", "multilingual"),
    "quotes": _switch,
    "second_look": _switch,
    "auto_capture": _switch,
    "weekly_line": _weekday,
    "day_starts": _hour,
    "max_cards": _card_count,
    "lead_with": _one_of("findings", "rhythm"),
    "plain_counts": _switch,
    "doubtful_sessions": _one_of("judge", "read", "skip"),
    "agents": _agents,
    "claude_folders": _folders,
    "exclude": _names,
    "deny_list": _names,
    "muted": _names,
}
# These add up over the whole file, so that nothing hidden is shown again by another line.
LISTS = ("exclude", "deny_list", "muted", "claude_folders")


def key_for(name: str) -> str:
    key = re.sub(r"[ -]+", "_", name.strip().lower())
    return {"denylist": "deny_list", "deny": "deny_list", "mute": "muted", "muted_topics": "muted"}.get(key, key)


def written(value: object) -> str:
    """As it would be typed."""
    if isinstance(value, tuple):
        return ", ".join(f'"{name}"' if _SEPARATOR.search(name.replace(",", ";")) else name for name in value) or "none"
    if value is None:
        return "auto"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "default"
