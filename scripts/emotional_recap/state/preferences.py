"""preferences.md: standing choices, in a file that people edit."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from emotional_recap.core.files import read_text, write_private, writing_to

NAME = "preferences.md"
_TIERS = ("defaults", "profile", "learned")  # later ones win
_TEMPLATE = "# /emotional-recap preferences\n\n## Defaults\n\n## Profile\n\n## Learned\n"
_HEADING = re.compile(r"\s*#{1,6}\s*[*_]*(defaults|profile|learned)\b", re.IGNORECASE)
_SETTING = re.compile(r"\s*(?:[-*+•–]|\d+[.)])?\s*[*`]*([A-Za-z][A-Za-z_ -]{0,30})[*`]*\s*[:=][*`]*(.*)")
_HOUR = re.compile(r"0?(\d|1[0-2])(?:[:.]00)?\s*(am)?")


@dataclass(frozen=True, slots=True)
class Preferences:
    tone: str = "warm"
    citation_depth: str = "standard"
    day_starts: int = 6
    exclude: tuple[str, ...] = ()


def _one_of(*choices: str) -> Callable[[str], str]:
    def chosen(value: str) -> str:
        # "Warm & supportive" and "warm (default)" both mean warm.
        word = re.split(r"[^a-z]", value.lower().strip("\"'“”‘’*` "))[0]
        if word not in choices:
            raise ValueError(", ".join(choices))
        return word

    return chosen


def _hour(value: str) -> int:
    if not (parts := _HOUR.fullmatch(value.lower().strip("\"'*` "))):
        raise ValueError("a whole hour from 0 to 12, such as 4 or 04:00")
    return int(parts[1]) % 12 if parts[2] else int(parts[1])


def _projects(value: str) -> tuple[str, ...]:
    listed = value.replace("“", '"').replace("”", '"').removeprefix("[").removesuffix("]")
    names = (name.strip(" `'") for name in next(csv.reader([listed], skipinitialspace=True), []))
    return () if value.lower() in ("none", "(none)") else tuple(filter(None, names))


PARSERS: dict[str, Callable[[str], Any]] = {
    "tone": _one_of("warm", "clinical", "direct"),
    "citation_depth": _one_of("minimal", "standard", "academic"),
    "day_starts": _hour,
    "exclude": _projects,
}


def load(folder: Path) -> tuple[Preferences, list[str]]:
    """What is in force, and a warning for each bad value. Exclusions add up, so that none is overruled."""
    preferences, warnings = Preferences(), []
    settings = _settings((read_text(folder / NAME) or "").splitlines())
    for index, _, key, value in sorted(settings, key=lambda setting: _TIERS.index(setting[1])):
        try:
            parsed = PARSERS[key](value)
        except ValueError as accepted:
            warnings.append(
                f"{folder / NAME}, line {index + 1}: {key} cannot be {value!r}, so that line is ignored. "
                f"It accepts {accepted}."
            )
        else:
            preferences = replace(preferences, **{key: preferences.exclude + parsed if key == "exclude" else parsed})
    return preferences, warnings


def set_default(folder: Path, key: str, value: str) -> None:
    """Change one setting under Defaults. Every other line stays as the person left it."""
    with writing_to(folder), FileLock(folder / "preferences.lock", mode=0o600):
        text = read_text(folder / NAME) or _TEMPLATE
        lines = text.splitlines()
        earlier = [index for index, tier, name, _ in _settings(lines) if (tier, name) == ("defaults", key)]
        headings = [index for index, line in enumerate(lines) if _tier_of(line) == "defaults"]
        if not earlier and not headings:
            lines += ["", "## Defaults"]
        place = earlier[0] if earlier else headings[0] + 1 if headings else len(lines)
        lines = [line for index, line in enumerate(lines) if index not in earlier]
        lines.insert(place, f"- {key}: {value}")
        newline = "\r\n" if "\r\n" in text else "\n"
        write_private((folder / NAME).resolve(), newline.join(lines) + newline)


def key_for(name: str) -> str:
    return re.sub(r"[ -]+", "_", name.strip().lower())


def _tier_of(line: str) -> str | None:
    heading = _HEADING.match(line)
    return heading[1].lower() if heading else None


def _settings(lines: list[str]) -> Iterator[tuple[int, str, str, str]]:
    """Index, tier, key and value. A setting with nothing after its colon takes the list indented under it."""
    tier, listing = "defaults", False
    for index, line in enumerate(lines):
        tier = _tier_of(line) or tier
        if (setting := _SETTING.fullmatch(line)) and (key := key_for(setting[1])) in PARSERS:
            value = re.split(r"\s(?:#\s|<!--)", setting[2])[0].replace("\u00a0", " ").strip()
            listing = key == "exclude" and not value
            yield index, tier, key, value
        elif listing := listing and bool(re.match(r"\s+[-*+•]\s", line)):
            yield index, tier, "exclude", line.strip()[1:].strip()
