"""A page, parsed the way that a browser parses it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

import cssselect2
import tinyhtml5

from emotional_recap.report.anonymiser import Anonymiser
from emotional_recap.report.audit.cascade import Cascade
from emotional_recap.report.audit.stylesheet import inline_rule, rules_in

Element = Any  # a cssselect2.ElementWrapper


class Document:
    def __init__(self, html: str, anonymiser: Anonymiser) -> None:
        self.anonymiser = anonymiser
        self.root = cssselect2.ElementWrapper.from_html_root(tinyhtml5.parse(html))
        self.elements: list[Element] = list(self.root.iter_subtree())
        sheets = [rule for each in self.all("style") for rule in rules_in(each.etree_element.text or "")]
        inline = {
            each: inline_rule(place(each), value) for each in self.elements if (value := attribute(each, "style"))
        }
        self.rules = [*sheets, *inline.values()]
        self.cascade = Cascade(sheets, inline)

    def all(self, selector: str) -> list[Element]:
        tests = _compiled(selector)
        return [each for each in self.elements if any(test(each) for test in tests)]

    def sections(self, first: int, last: int) -> list[Element]:
        """By position, which item 7 holds to be their numbers too."""
        return self.all("section")[first - 1 : last]


def within(element: Element, selector: str) -> list[Element]:
    tests = _compiled(selector)
    return [each for each in element.iter_subtree() if any(test(each) for test in tests)]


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


@cache
def _compiled(selector: str) -> list[Any]:
    return [each.test for each in cssselect2.compile_selector_list(selector)]
