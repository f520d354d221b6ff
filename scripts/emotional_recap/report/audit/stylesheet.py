"""CSS as a flat list of rules, each with the conditions under which it applies."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import tinycss2

Token = Any


class Screen(NamedTuple):
    theme: str
    width: int
    pointer: str


PHONE, DESKTOP = Screen("light", 320, "coarse"), Screen("light", 1280, "fine")
SCREENS = (DESKTOP, Screen("dark", 1280, "fine"), PHONE, Screen("dark", 320, "coarse"))


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    selector: str
    declarations: tuple[Any, ...]
    media: tuple[str, ...] = ()

    def applies_on(self, screen: Screen) -> bool:
        return all(any(_holds(query, screen) for query in queries.split(",")) for queries in self.media)


def rules_in(css: str) -> Iterator[Rule]:
    return _flattened(tinycss2.parse_stylesheet(css, True, True), ())


def inline_rule(where: str, css: str) -> Rule:
    return Rule(where, _declarations(tinycss2.parse_blocks_contents(css, True, True)))


def tokens_in(value: Iterable[Token]) -> Iterator[Token]:
    """At any depth."""
    for token in value:
        yield token
        yield from tokens_in(getattr(token, "arguments", None) or getattr(token, "content", None) or ())


def _flattened(nodes: Iterable[Any], media: tuple[str, ...]) -> Iterator[Rule]:
    for node in nodes:
        if node.type in ("qualified-rule", "at-rule") and node.content is not None:
            prelude = tinycss2.serialize(node.prelude).strip()
            inside = tinycss2.parse_blocks_contents(node.content, True, True)
            if node.type == "qualified-rule":
                yield Rule(prelude, _declarations(inside), media)
            is_media = node.type == "at-rule" and node.lower_at_keyword == "media"
            yield from _flattened(inside, (*media, prelude.lower()) if is_media else media)


def _declarations(nodes: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(node for node in nodes if node.type == "declaration")


def _holds(query: str, screen: Screen) -> bool:
    results = ["print" not in query]
    for feature, value in re.findall(r"\(\s*([\w-]+)\s*:\s*([\w.-]+)\s*\)", query):
        if feature.endswith("-width") and (size := re.fullmatch(r"(\d+(?:\.\d+)?)(px|r?em)", value)):
            pixels = float(size[1]) * (1 if size[2] == "px" else 16)
            results.append(screen.width >= pixels if feature == "min-width" else screen.width <= pixels)
        else:
            known = {"prefers-color-scheme": screen.theme, "pointer": screen.pointer, "any-pointer": screen.pointer}
            results.append(known.get(feature) == value)
    return all(results) != query.strip().startswith("not ")
