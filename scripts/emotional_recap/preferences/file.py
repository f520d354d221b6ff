"""preferences.md: standing choices in three tiers, in a file that people edit."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from emotional_recap.core.files import locked, read_text, write_private
from emotional_recap.preferences.values import LISTS, PARSERS, Preferences, key_for, written

NAME = "preferences.md"
_TIERS = ("defaults", "profile", "learned")  # later ones win
_TEMPLATE = "# /emotional-recap preferences\n\n## Defaults\n\n## Profile\n\n## Learned\n"
_HEADING = re.compile(
    r"(?:#{1,6}\s*[*_]*|\*\*)(defaults?|profile|learned)\b|(defaults|profile|learned):?$", re.IGNORECASE
)
_BULLET = re.compile(r"(?:[-*+•–]\s|[-+•–]|\d+[.)])?\s*")
_SETTING = re.compile(r"[*`]*([A-Za-z][A-Za-z_ -]{0,30})[*`]*\s?[:=][*`]*(.*)")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_PLEASE_MUTE = re.compile(
    r"\b(?:(?:do ?n[o'’]?t|never) (?:ever )?(?:mention|bring up|talk about)|"
    r"(?:avoid|stop) (?:mentioning|talking about))"
    r" (?:my |the )?([a-z]+(?: (?:or|and|nor) [a-z]+| (?:nights?|off|patches))?)(?= ?(?:$|[.;(-]|, (?:i|it|please)\b))"
)


@dataclass(frozen=True, slots=True)
class Line:
    """`key` is empty for a line of free text, which is then the `value`."""

    index: int
    tier: str
    key: str
    value: str


@dataclass(slots=True)
class Settings:
    """`tiers` says where each stated value came from. `profile` holds the free lines that no script understood."""

    chosen: Preferences = field(default_factory=Preferences)
    tiers: dict[str, str] = field(default_factory=dict)
    learned: dict[str, Any] = field(default_factory=dict)
    profile: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def load(folder: Path) -> Settings:
    settings = Settings()
    for line in sorted(
        _understood((read_text(folder / NAME) or "").splitlines()), key=lambda each: _TIERS.index(each.tier)
    ):
        where = f"{folder / NAME}, line {line.index + 1}"
        if not line.key:
            settings.profile += [line.value] if line.tier == "profile" else []
            if near := _misspelt(line.value):
                settings.warnings.append(f"{where}: this sets nothing. Did you mean {near}?")
            continue
        try:
            value = PARSERS[line.key](line.value)
        except ValueError as accepted:
            settings.warnings.append(
                f"{where}: {line.key} cannot be {line.value[:80]!r}, so that line is ignored. It accepts {accepted}."
            )
            continue
        if line.key in LISTS:
            value = tuple(dict.fromkeys(getattr(settings.chosen, line.key) + value))
        elif line.tier == "learned":
            settings.learned[line.key] = value
        settings.chosen, settings.tiers[line.key] = replace(settings.chosen, **{line.key: value}), line.tier
    return settings


def held(folder: Path) -> AbstractContextManager[None]:
    """Keeps two writers of the preferences or the journal apart."""
    return locked(folder / "preferences.lock")


def put(folder: Path, tier: str, key: str, value: str | None, keep_earlier: bool = False) -> None:
    """Set a key in one tier, or with None remove it. Every other line stays as the person left it."""
    text = read_text(folder / NAME) or _TEMPLATE
    lines = text.splitlines()
    earlier = [each.index for each in _understood(lines) if (each.tier, each.key) == (tier, key) and not keep_earlier]
    headings = [index for index, line in enumerate(_uncommented(lines)) if _tier_of(line) == tier]
    if value is not None and not earlier and not headings:
        lines += ["", f"## {tier.capitalize()}"]
    place = earlier[0] if earlier else headings[0] + 1 if headings else len(lines)
    remark = re.search(r"\s(?:#\s|<!--).*", lines[place]) if earlier else None
    lines = [line for index, line in enumerate(lines) if index not in earlier]
    lines[place:place] = [] if value is None else [f"- {key}: {value}{remark[0] if remark else ''}"]
    _write(folder, lines, text)


def take_out(folder: Path, key: str, names: Set[str]) -> None:
    """Remove names, given in lower case, from every line that lists them."""
    text = read_text(folder / NAME) or ""
    lines: list[str | None] = list(text.splitlines())
    for line in _understood(text.splitlines()):
        listed = PARSERS[key](line.value) if line.key == key else ()
        if (kept := tuple(name for name in listed if name.casefold() not in names)) != listed:
            raw = text.splitlines()[line.index]
            rewritten = raw.replace(line.value, written(kept)) if line.value in raw else f"- {key}: {written(kept)}"
            lines[line.index] = rewritten if kept else None
    _write(folder, [line for line in lines if line is not None], text)


def start_afresh(folder: Path, chosen: Preferences) -> None:
    """A file that holds only the lists."""
    lists = "".join(f"- {key}: {written(getattr(chosen, key))}\n" for key in LISTS if getattr(chosen, key))
    write_private((folder / NAME).resolve(), _TEMPLATE.replace("## Defaults\n", f"## Defaults\n{lists}"))


def _write(folder: Path, lines: list[str], earlier_text: str) -> None:
    newline = "\r\n" if "\r\n" in earlier_text else "\n"
    write_private((folder / NAME).resolve(), newline.join(lines) + newline)


def _tier_of(line: str) -> str | None:
    heading = _HEADING.match(line.strip())
    return (
        next(tier for tier in _TIERS if tier.startswith(heading[heading.lastindex or 1].lower())) if heading else None
    )


def _uncommented(lines: list[str]) -> list[str]:
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), "\n".join(lines)).split("\n")


def _understood(lines: list[str]) -> Iterator[Line]:
    """A list with nothing after its colon takes the bullets under it."""
    tier, listing, depth = "defaults", "", 0
    for index, raw in enumerate(_uncommented(lines)):
        tidy, indent = " ".join(raw.split()), len(raw) - len(raw.lstrip())
        line = _BULLET.sub("", tidy, count=1)
        setting = _SETTING.fullmatch(line)
        if heading := _tier_of(tidy):
            tier, listing = heading, ""
        elif setting and (key := key_for(setting[1])) in PARSERS:
            value = setting[2].partition(" # ")[0].strip()
            # Under a bullet the items must be indented; under a bare line they need not be.
            listing, depth = key if key in LISTS and not value else "", indent + (line != tidy)
            yield Line(index, tier, key, value)
        elif listing and line != tidy and indent >= depth:
            depth = indent
            yield Line(index, tier, listing, line)
        elif line:
            listing = ""
            if tier == "profile" and (request := _PLEASE_MUTE.search(line.lower())) and not line.startswith("("):
                yield Line(index, tier, "muted", re.sub(r" (?:or|and|nor) ", ", ", request[1]))
            elif not line.startswith(("#", "(")):
                yield Line(index, tier, "", line)


def _misspelt(line: str) -> str | None:
    from difflib import get_close_matches

    setting = _SETTING.fullmatch(line)
    return next(iter(get_close_matches(key_for(setting[1]), PARSERS, 1, 0.75)), None) if setting else None
