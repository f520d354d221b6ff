"""The checks on colour. Each yields the places where it fails."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

from emotional_recap.report.audit.cascade import Style
from emotional_recap.report.audit.contrast import colour_in, over, painted, ratio, surface_of
from emotional_recap.report.audit.document import Document, attribute, has_own_text, place
from emotional_recap.report.audit.stylesheet import SCREENS, Token, tokens_in

_PAINT = ("fill", "stroke", "stop-color")
_COLOUR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
_NO_HUE = ("transparent", "currentcolor")
_NOT_SHOWN = {"title", "desc", "style", "script"}
_NORMAL, _LARGE = 4.5, 3.0


def no_mixing(document: Document) -> Iterator[str]:
    for where, _, value in (*_declared(document), *_paint_attributes(document)):
        if any(token.type == "function" and token.lower_name == "color-mix" for token in tokens_in(value)):
            yield f"color-mix() in {where}"


def paint_from_tokens(document: Document) -> Iterator[str]:
    for where, name, value in (*_declared(document), *_paint_attributes(document)):
        if name in _PAINT and (literal := _literal_in(value)):
            yield f"{name} is {literal} in {where}"


def themes_alike(document: Document) -> Iterator[str]:
    tokens: dict[bool, set[str]] = {False: set(), True: set()}
    for rule in document.rules:
        for each in rule.declarations:
            if not (literal := _literal_in(each.value)):
                continue
            if rule.selector == ":root" and each.name.startswith("--"):
                tokens[not rule.applies_on(SCREENS[0]) and rule.applies_on(SCREENS[1])].add(each.name)
            elif each.lower_name not in ("font", "font-family", "counter-reset", "counter-increment"):
                yield f"{each.name} is {literal} in {rule.selector}"
    if not tokens[True]:
        yield "there is no dark theme"
    yield from (f"{name} has a colour in only one theme" for name in sorted(tokens[False] ^ tokens[True]))


def tokens_legible(document: Document) -> Iterator[str]:
    """Whether or not this page happens to use them. A hue's text tone must also suit its own fill."""
    used = {
        token.value
        for _, name, value in _declared(document)
        if name in ("color", "--text")
        for token in tokens_in(value)
        if token.type == "ident"
    }
    for screen in SCREENS[:2]:
        variables = document.cascade.style(document.root, screen).variables
        for body in document.all("body"):
            paper = surface_of(body, document.cascade, screen)
            for name in sorted(used & variables.keys()):
                fill = over(colour_in(variables.get(name.replace("-text", "-fill"), "")), paper)
                surfaces = (paper, fill) if name.endswith("-text") else (paper,)
                colour = colour_in(variables[name])
                if colour and (lowest := min(ratio(colour, each) for each in surfaces)) < _NORMAL:
                    yield f"{name} has a contrast of {lowest:.2f} in the {screen.theme} theme"


def pairs_legible(document: Document) -> Iterator[str]:
    cascade, checked = document.cascade, set()
    for element in document.elements:
        parts: list[str | None] = [None] if has_own_text(element) and element.local_name not in _NOT_SHOWN else []
        for part in [*parts, *sorted(cascade.pseudo_elements(element))]:
            # A chart's label also depends on the shapes that lie under it.
            if (kind := cascade.kind(element, part)) in checked and element.local_name != "text":
                continue
            checked.add(kind)
            for screen in SCREENS:
                style = cascade.style(element, screen, part)
                if part and not style.values.get("content", "").strip("\"'"):
                    continue
                surface = surface_of(element, cascade, screen)
                surface = over(painted(style, "background"), surface) if part else surface
                colour = painted(style, "fill" if element.local_name in ("text", "tspan") else "color")
                if colour is None:
                    yield f"the colour of {place(element)} cannot be worked out"
                elif (found := ratio(colour, surface)) < (needed := _needed(style)):
                    yield f"{place(element)} has a contrast of {found:.2f} in the {screen.theme} theme, under {needed}"


def _needed(style: Style) -> float:
    is_bold = style.values.get("font-weight") in ("bold", "700", "800", "900")
    return _LARGE if style.font_size >= (14 if is_bold else 18) * 4 / 3 else _NORMAL


def _declared(document: Document) -> Iterator[tuple[str, str, Any]]:
    return ((rule.selector, each.lower_name, each.value) for rule in document.rules for each in rule.declarations)


def _paint_attributes(document: Document) -> Iterator[tuple[str, str, Any]]:
    for element in document.elements:
        for name in _PAINT:
            if value := attribute(element, name):
                yield place(element), name, tinycss2.parse_component_value_list(value)


def _literal_in(value: list[Token]) -> str | None:
    for token in tokens_in(value):
        is_named = token.type == "ident" and token.lower_value not in _NO_HUE and parse_color(token)
        if is_named or token.type == "hash" or (token.type == "function" and token.lower_name in _COLOUR_FUNCTIONS):
            return str(token.serialize())
    return None
