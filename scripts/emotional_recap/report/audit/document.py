"""A page, parsed the way that a browser parses it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import cssselect2
import tinyhtml5

from emotional_recap.privacy.anonymiser import Anonymiser
from emotional_recap.report.audit.cascade import Cascade
from emotional_recap.report.audit.stylesheet import inline_rule, rules_in

Element = Any  # a cssselect2.ElementWrapper

# The embedded fonts are most of the file, and slow to parse.
_FONT_DATA = re.compile(r"font/woff2;base64,[A-Za-z0-9+/=]+")


class Document:
    def __init__(self, html: str, anonymiser: Anonymiser) -> None:
        self.anonymiser = anonymiser
        self._found: dict[str, list[Element]] = {}
        self.root = cssselect2.ElementWrapper.from_html_root(
            tinyhtml5.parse(_FONT_DATA.sub("font/woff2;base64,", html))
        )
        self.elements: list[Element] = list(self.root.iter_subtree())
        sheets = [rule for each in self.all("style") for rule in rules_in(each.etree_element.text or "")]
        inline = {
            each: inline_rule(place(each), value) for each in self.elements if (value := attribute(each, "style"))
        }
        self.rules = [*sheets, *inline.values()]
        self.cascade = Cascade(sheets, inline)

    def all(self, selector: str) -> list[Element]:
        if selector not in self._found:
            self._found[selector] = list(filter(_test_for(selector), self.elements))
        return self._found[selector]

    def sections(self, first: int, last: int) -> list[Element]:
        """By position, which item 7 holds to be their numbers too."""
        return self.all("section")[first - 1 : last]


def within(element: Element, selector: str) -> list[Element]:
    return list(filter(_test_for(selector), _subtree(element)))


def attribute(element: Element, name: str) -> str:
    return str(element.etree_element.get(name, ""))


def text(element: Element) -> str:
    return " ".join("".join(element.etree_element.itertext()).split())


def has_own_text(element: Element) -> bool:
    node = element.etree_element
    return any((part or "").strip() for part in (node.text, *(child.tail for child in node)))


def outward(element: Element) -> Iterator[Element]:
    while element is not None:
        yield element
        element = element.parent


def place(element: Element) -> str:
    """Such as `svg.square in #map`. It never holds the page's text, which may be private."""
    name = ".".join([element.local_name, *attribute(element, "class").split()[:2]])
    return next((f"{name} in #{each.id}" for each in outward(element) if each.id), name)


@lru_cache(maxsize=32)
def _subtree(element: Element) -> list[Element]:
    """Several checks look inside each section, and every walk wraps the elements anew."""
    return list(element.iter_subtree())


@cache
def _test_for(selector: str) -> Any:
    return cssselect2.compile_selector_list(f":is({selector})")[0].test
