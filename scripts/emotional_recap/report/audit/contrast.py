"""Colours, what lies behind a piece of text, and WCAG's contrast ratio."""

from __future__ import annotations

import math
from functools import lru_cache

import tinycss2
from tinycss2.color3 import parse_color

from emotional_recap.report.audit.cascade import Cascade, Style, number_in
from emotional_recap.report.audit.document import Element, attribute, outward
from emotional_recap.report.audit.stylesheet import Screen

Colour = tuple[float, ...]  # red, green, blue and alpha, from 0 to 1

_CANVAS = {"light": (1.0, 1.0, 1.0, 1.0), "dark": (0.07, 0.07, 0.07, 1.0)}
_CHART_WIDTH = 720


@lru_cache(maxsize=512)
def colour_in(value: str) -> Colour | None:
    """The first colour in a value."""
    colours = (parse_color(token) for token in tinycss2.parse_component_value_list(value))
    return next((tuple(each) for each in colours if each and each != "currentColor"), None)


def painted(style: Style, name: str) -> Colour | None:
    value = style.values.get(name, "")
    colour = colour_in(style.values["color"] if value.lower() == "currentcolor" else value)
    faded = style.opacity * (number_in(style.values.get("fill-opacity", ""), 1) if name == "fill" else 1)
    return (*colour[:3], colour[3] * faded) if colour else None


def over(top: Colour | None, below: Colour) -> Colour:
    return (*(top[i] * top[3] + below[i] * (1 - top[3]) for i in range(3)), 1.0) if top else below


def surface_of(element: Element, cascade: Cascade, screen: Screen) -> Colour:
    """The backgrounds of the element and those around it, and in a chart the shapes drawn under it."""
    colour: Colour = _CANVAS[screen.theme]
    for each in reversed(list(outward(element))):
        colour = over(painted(cascade.style(each, screen), "background"), colour)
    if element.local_name == "text":
        for shape in _shapes_under(element):
            colour = over(painted(cascade.style(shape, screen), "fill"), colour)
    return colour


@lru_cache(maxsize=512)
def ratio(text: Colour, surface: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (over(text, surface), surface)))
    return (lighter + 0.05) / (darker + 0.05)


def length(element: Element, name: str, whole: float = _CHART_WIDTH) -> float:
    value = attribute(element, name)
    return number_in(value.removesuffix("px"), 0) * (whole if value.endswith("%") else 1)


def _shapes_under(label: Element) -> list[Element]:
    x, y, shapes, sibling = length(label, "x"), length(label, "y") - 3, [], label.previous
    while sibling is not None:
        if sibling.local_name == "circle":
            covers = math.dist((x, y), (length(sibling, "cx"), length(sibling, "cy"))) <= length(sibling, "r")
        else:
            across, down = x - length(sibling, "x"), y - length(sibling, "y")
            covers = 0 <= across < length(sibling, "width") and 0 <= down < length(sibling, "height")
        shapes += [sibling] if covers else []
        sibling = sibling.previous
    return shapes[::-1]


def _luminance(colour: Colour) -> float:
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour[:3]]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
