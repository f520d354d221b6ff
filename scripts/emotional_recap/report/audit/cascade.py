"""The style of each element on each screen: specificity, inheritance and variables."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import cssselect2
import tinycss2

from emotional_recap.report.audit.stylesheet import Rule, Screen, Token

_INHERITED = ("color", "fill", "stroke", "fill-opacity", "font-weight")
_ATTRIBUTES = ("fill", "stroke", "color", "opacity", "fill-opacity")
_LENGTH = re.compile(r"(?<![\w.#-])(\d*\.?\d+)(px|rem|em|pt|%)")
_DEEPEST_VARIABLE = 12
_LONGEST_VALUE = 2000


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """Values have their variables filled in. `opacity` includes that of the elements around."""

    values: Mapping[str, str]
    variables: Mapping[str, str]
    font_size: float
    opacity: float

    def pixels(self, name: str, whole: float = 0) -> float:
        return pixels_in(self.values.get(name, ""), self.font_size, whole) or 0


_INITIAL = Style({"color": "black", "fill": "black"}, {}, 16, 1)


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """All that decides a style. Hundreds of marks are of one kind, which is worked out once."""

    parent: Kind | None
    attributes: tuple[str | None, ...]
    rules: tuple[Rule, ...]


class Cascade:
    def __init__(self, rules: Sequence[Rule], inline: Mapping[Any, Rule]) -> None:
        self._inline, self._matcher = inline, cssselect2.Matcher()
        self._matches: dict[Any, list[Any]] = {}
        self._kind_of: dict[tuple[Any, str | None], Kind] = {}
        self._kinds: dict[tuple[Any, ...], Kind] = {}
        self._styles: dict[tuple[Kind, Screen], Style] = {}
        for rule in rules:
            with suppress(cssselect2.SelectorError):  # a browser drops such a rule too
                for selector in cssselect2.compile_selector_list(rule.selector):
                    self._matcher.add_selector(selector, rule)

    def style(self, element: Any, screen: Screen, pseudo: str | None = None) -> Style:
        return self._style_of(self.kind(element, pseudo), screen)

    def kind(self, element: Any, pseudo: str | None = None) -> Kind:
        if (key := (element.etree_element, pseudo)) not in self._kind_of:
            above = element if pseudo else element.parent
            rules = [rule for _, _, part, rule in self._matched(element) if part == pseudo]
            rules += [self._inline[element]] if element in self._inline and not pseudo else []
            parts = (
                None if above is None else self.kind(above),
                tuple(map(element.etree_element.get, _ATTRIBUTES)),
                tuple(rules),
            )
            self._kind_of[key] = self._kinds.setdefault(parts, Kind(*parts))
        return self._kind_of[key]

    def pseudo_elements(self, element: Any) -> set[str]:
        return {part for _, _, part, _ in self._matched(element) if part}

    def _style_of(self, kind: Kind, screen: Screen) -> Style:
        if (style := self._styles.get((kind, screen))) is None:
            parent = self._style_of(kind.parent, screen) if kind.parent else _INITIAL
            rules = [rule for rule in kind.rules if rule.applies_on(screen)]
            style = _computed(parent, zip(_ATTRIBUTES, kind.attributes, strict=True), rules)
            self._styles[kind, screen] = style
        return style

    def _matched(self, element: Any) -> list[Any]:
        if element.etree_element not in self._matches:
            self._matches[element.etree_element] = self._matcher.match(element)
        return self._matches[element.etree_element]


def pixels_in(value: str, font_size: float, whole: float) -> float | None:
    """The first length, which in a clamp() is the least."""
    if not (length := _LENGTH.search(value)):
        return None
    return float(length[1]) * {"px": 1, "rem": 16, "em": font_size, "pt": 4 / 3, "%": whole / 100}[length[2]]


def number_in(value: str, otherwise: float) -> float:
    try:
        return float(value.removesuffix("%")) / (100 if value.endswith("%") else 1)
    except ValueError:
        return otherwise


def _computed(parent: Style, attributes: Iterable[tuple[str, str | None]], rules: Sequence[Rule]) -> Style:
    declarations = sorted((each for rule in rules for each in rule.declarations), key=lambda each: each.important)
    own = {each.name: each.value for each in declarations if each.name.startswith("--")}
    filled = {name: _filled(value, own, parent.variables) for name, value in own.items()}
    variables = {**parent.variables, **filled} if filled else parent.variables
    values = {name: parent.values[name] for name in _INHERITED if name in parent.values}
    written = [(name, tinycss2.parse_component_value_list(value)) for name, value in attributes if value]
    written += [(each.lower_name, each.value) for each in declarations if each.name not in own]
    size = parent.font_size
    for name, tokens in written:
        name, value = name.replace("background-color", "background"), _filled(tokens, {}, variables)
        if value in ("", "inherit", "unset"):
            value = parent.values.get(name, "") if value == "inherit" or name in _INHERITED else ""
        if name in ("font", "font-size"):
            size = pixels_in(value, parent.font_size, parent.font_size) or parent.font_size
        if name == "font":
            values["font-weight"] = "bold" if re.search(r"\b(bold|[7-9]00)\s", value) else "normal"
        values[name] = value
    return Style(values, variables, size, parent.opacity * number_in(values.get("opacity", ""), 1))


def _filled(tokens: Iterable[Token], own: Mapping[str, Any], inherited: Mapping[str, str], depth: int = 0) -> str:
    """A variable that is undefined, or defined by itself, gives its fallback or nothing."""
    parts = []
    for token in tokens if depth < _DEEPEST_VARIABLE else ():
        if token.type != "function":
            parts.append(token.serialize())
        elif token.lower_name != "var":
            parts.append(f"{token.name}({_filled(token.arguments, own, inherited, depth + 1)})")
        elif arguments := [each for each in token.arguments if each.type != "whitespace"]:
            name = arguments[0].serialize()
            value = _filled(own[name], own, inherited, depth + 1) if name in own else inherited.get(name)
            parts.append(value or _filled(arguments[2:], own, inherited, depth + 1))
    return "".join(parts).strip()[:_LONGEST_VALUE]
