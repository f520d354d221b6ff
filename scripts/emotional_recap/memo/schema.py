"""Check a value against one of the memo's schemas, in words that name the field and quote none of its text."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import fastjsonschema

from emotional_recap.core.bundle import REFERENCE


def problem_with(value: Any, schema_name: str) -> str | None:
    """The first one. The library's own messages are not used, since a value may be private."""
    try:
        _validator(schema_name)(value)
    except fastjsonschema.JsonSchemaValueException as error:
        field = error.name.removeprefix("data").removeprefix(".")
        if error.rule == "required":
            missing = next(key for key in error.rule_definition if key not in error.value)
            return f"{field}.{missing} is missing".removeprefix(".")
        return f"{field or 'the input'} must be {error.definition['description']}"
    return None


@cache
def _validator(schema_name: str) -> Callable[[Any], object]:
    # jsonschema takes over a second on 5,000 entries, and every command checks the whole file.
    validator: Callable[[Any], object] = fastjsonschema.compile(json.loads((REFERENCE / schema_name).read_bytes()))
    return validator
