"""feedback-journal.md: a section of `- key: value` lines for each recap that was rated."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.core.files import read_text, write_private

NAME = "feedback-journal.md"
_HEADING = re.compile(r"\s*#+\s*(\d{4}-\d\d-\d\d-\d{4}(?:-\d+)?)\s*")
_FIELD = re.compile(r"[\s*+•-]*([A-Za-z][A-Za-z_ -]{0,20}):(.*)")


@dataclass(slots=True)
class Section:
    """`recap` is the run's name. It is empty for what stands above the first heading."""

    recap: str
    lines: list[str]

    def values(self, key: str) -> list[str]:
        return [field[2].strip() for field in map(_FIELD.fullmatch, self.lines) if field and _key(field) == key]

    def add(self, key: str, value: str) -> None:
        end = max((index + 1 for index, line in enumerate(self.lines) if line.strip()), default=0)
        self.lines.insert(end, f"- {key}: {value}")

    def drop(self, key: str) -> None:
        self.lines = [line for line in self.lines if not ((field := _FIELD.fullmatch(line)) and _key(field) == key)]


def load(folder: Path) -> list[Section]:
    sections = [Section("", [])]
    for line in (read_text(folder / NAME) or "# Feedback journal").splitlines():
        if heading := _HEADING.fullmatch(line):
            sections.append(Section(heading[1], []))
        sections[-1].lines.append(line)
    return sections


def section_for(sections: list[Section], recap: str) -> Section:
    """Added at the end if the recap has not been rated before."""
    if not (rated := [each for each in sections if each.recap == recap]):
        sections[-1].lines += [""] if sections[-1].lines[-1:] != [""] else []
        sections.append(Section(recap, [f"## {recap}"]))
    return rated[-1] if rated else sections[-1]


def save(folder: Path, sections: list[Section]) -> None:
    write_private((folder / NAME).resolve(), "".join(f"{line}\n" for each in sections for line in each.lines))


def _key(field: re.Match[str]) -> str:
    return re.sub(r"[ -]", "_", field[1].strip().lower())
