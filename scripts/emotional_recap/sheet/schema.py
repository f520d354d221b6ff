"""reference/sheet.schema.json, which is the one list of the format's fields and limits."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from emotional_recap.core.bundle import REFERENCE
from emotional_recap.sheet.values import Record, Route, listed, record

VERSION = "1.7.5"
ELEMENTS = ("air", "fire", "earth", "water")
VITALS = ("health", "mana")


@cache
def whole() -> Record:
    return record(json.loads((REFERENCE / "sheet.schema.json").read_text(encoding="utf-8")))


def rule_at(route: Route) -> Record:
    """Empty for a key that the format does not know."""
    rule = whole()
    for step in route:
        rule = rule.get("items", {}) if isinstance(step, int) else rule.get("properties", {}).get(step, {})
        if "$ref" in rule:
            rule = {**whole()["$defs"][rule["$ref"].rpartition("/")[2]], **rule}
            del rule["$ref"]
    return rule


def fields_at(route: Route) -> list[str]:
    return list(rule_at(route).get("properties", ()))


def unknown_in(value: Any, route: Route) -> Iterator[Route]:
    """The outermost keys in the value that the format does not know."""
    if not rule_at(route):
        yield route
        return
    steps: list[tuple[str | int, Any]] = [*record(value).items(), *enumerate(listed(value))]
    for step, inner in steps:
        yield from unknown_in(inner, (*route, step))
