"""The checks on charts. Each yields the places where it fails."""

from __future__ import annotations

from collections.abc import Iterator

from emotional_recap.report.audit.contrast import length
from emotional_recap.report.audit.document import Document, Element, attribute, outward, place, text, within
from emotional_recap.report.audit.stylesheet import PHONE

_MOST_DOTS = 150
_TOUCH = 44
_PAGE_MARGINS = 40
MARKS = ".dot, .bin, .disc, .point, .petal, .mark, .weather li"


def labelled(document: Document) -> Iterator[str]:
    for svg in document.all("svg"):
        if attribute(svg, "role") != "img":
            yield f'{place(svg)} lacks role="img"'
        said = {child.local_name for child in svg.iter_children() if text(child)}
        yield from (f"{place(svg)} lacks a <{name}>" for name in ("title", "desc") if name not in said)


def not_overplotted(document: Document) -> Iterator[str]:
    for section in document.sections(6, 6):
        marks = within(section, "circle:not(.disc)")
        if len({(length(each, "cx"), length(each, "cy")) for each in marks}) < len(marks):
            yield f"two marks lie on one spot in {place(section)}"
        if (dots := sum("bin" not in each.classes for each in marks)) > _MOST_DOTS:
            yield f"{dots} dots are not gathered by density in {place(section)}"


def honest_when_sparse(document: Document) -> Iterator[str]:
    for section in document.sections(5, 10):
        if not (within(section, MARKS) or any(map(text, within(section, "p.quiet")))):
            yield f"{place(section)} has no data drawn, and no line that says why"
        for line in within(section, ".spark:not(.said)"):
            if len(within(line, ".point")) < 2:
                yield f"{place(line)} draws a line from fewer than two points"


def touchable(document: Document) -> Iterator[str]:
    for element in document.all("[tabindex], summary, button"):
        if element.local_name == "div":  # a region that scrolls, and not a target
            continue
        if (size := min(_width(document, element), _height(document, element))) < _TOUCH:
            yield f"{place(element)} measures {size:.0f} pixels on a narrow touch screen"


def _width(document: Document, element: Element) -> float:
    """By the widths given to it and to those around it."""
    width = float(PHONE.width - _PAGE_MARGINS)
    for each in reversed(list(outward(element))):
        style = document.cascade.style(each, PHONE)
        width = max(style.pixels("width", width) or length(each, "width", width) or width, style.pixels("min-width"))
    if element.local_name == "g":
        return max((length(each, "width", width) for each in element.iter_children()), default=0)
    return width


def _height(document: Document, element: Element) -> float:
    style = document.cascade.style(element, PHONE)
    given = style.pixels("height") or max(length(each, "height", 0) for each in (element, *element.iter_children()))
    keeps_proportions = bool(attribute(element, "viewBox")) and not given
    return _width(document, element) if keeps_proportions else max(given, style.pixels("min-height"))
