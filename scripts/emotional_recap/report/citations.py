"""Turn citation keys into text, and remember which were used."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from emotional_recap.core.bundle import reference_yaml

_KEY = re.compile(r"\[([a-z]+\d{4})\]")


@dataclass(frozen=True, slots=True)
class Reference:
    key: str
    text: str
    link: str
    note: str = ""


class Bibliography:
    def __init__(self) -> None:
        self._used: set[str] = set()

    def cite(self, wording: str) -> str:
        """Replace each `[key]`. Call it on our own wording, before any of the user's text goes in."""
        self._used.update(keys_in(wording))
        return _KEY.sub(lambda key: f"({_in_text(works()[key[1]])})", wording)

    def references(self, depth: str) -> list[Reference]:
        """The works cited, and no others: a line each, in APA style, or with what each found and its limits."""
        return [_at_depth(reference(key), depth) for key in sorted(self._used)]


def works() -> dict[str, dict[str, Any]]:
    listed: dict[str, dict[str, Any]] = reference_yaml("citations.yaml")
    return listed


def keys_in(wording: str) -> list[str]:
    return _KEY.findall(wording)


def cited_in(text: str) -> list[str]:
    """The keys of the works that finished text cites."""
    return [key for key, work in works().items() if f"({_in_text(work)})" in text]


def reference(key: str) -> Reference:
    """In APA style, from the fields that were confirmed."""
    work = works()[key]
    *others, last = work["authors"]
    authors = f"{', '.join(others)}, & {last}" if others else last
    volume = work.get("volume", "") + (f"({work['issue']})" if "issue" in work else "")
    place = ", ".join(filter(None, (work["venue"], volume, work.get("pages", "").replace("-", "–"))))
    title = work["title"] if work["title"].endswith("?") else work["title"] + "."
    link = f"https://doi.org/{work['doi']}" if "doi" in work else ""
    return Reference(key, f"{authors} ({work['year']}). {title} {place}.", link)


def _at_depth(full: Reference, depth: str) -> Reference:
    work = works()[full.key]
    if depth == "minimal":
        return Reference(full.key, f"{_in_text(work)}: {work['title']}", "")
    return replace(full, note=f"{work['finding']} Limits: {work['limits']}") if depth == "academic" else full


def _in_text(work: dict[str, Any]) -> str:
    surnames = [author.partition(",")[0] for author in work["authors"]]
    return f"{' & '.join(surnames) if len(surnames) <= 2 else surnames[0] + ' et al.'}, {work['year']}"
