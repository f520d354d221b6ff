"""The 16 checks of DESIGN.md, made on the finished HTML. They know nothing of how it was rendered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from emotional_recap.privacy.anonymiser import Anonymiser
from emotional_recap.report.audit import charts, colour, content
from emotional_recap.report.audit.document import Document

ITEMS: dict[int, tuple[str, Callable[[Document], Iterator[str]]]] = {
    1: ("Every SVG has a role, a title and a description", charts.labelled),
    2: ("Decoration is hidden from screen readers", content.decoration_hidden),
    3: ("No color-mix()", colour.no_mixing),
    4: ("Nothing is told only in a tooltip", content.no_tooltips),
    5: ("The affect map is not overplotted", charts.not_overplotted),
    6: ("Quotes are anonymised", content.anonymised),
    7: ("Sections run from 01 to 12", content.numbered),
    8: ("The hero number has its legend", content.hero_legend),
    9: ("Text tokens are legible on the page", colour.tokens_legible),
    10: ("SVG paint comes from tokens", colour.paint_from_tokens),
    11: ("Too little data is said, and not drawn", charts.honest_when_sparse),
    12: ("Touch targets measure 44 pixels", charts.touchable),
    13: ("Every chart names its source", content.sourced),
    14: ("Suggestions are cited and not prescriptive", content.suggestions_sound),
    15: ("Colours are written only as tokens, for both themes", colour.themes_alike),
    16: ("All text is legible on its surface, in both themes", colour.pairs_legible),
}


@dataclass(frozen=True, slots=True)
class Failure:
    item: int
    name: str
    places: tuple[str, ...]

    def __str__(self) -> str:
        more = f" (and {len(self.places) - 1} more)" if len(self.places) > 1 else ""
        return f"Item {self.item}, {self.name}: {self.places[0]}{more}."


def audit(html: str, anonymiser: Anonymiser | None = None) -> list[Failure]:
    document = Document(html, anonymiser or Anonymiser())
    found = {item: tuple(dict.fromkeys(check(document))) for item, (_, check) in ITEMS.items()}
    return [Failure(item, ITEMS[item][0], places) for item, places in found.items() if places]
