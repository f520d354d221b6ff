"""Read and check a person's words, which come as YAML or JSON."""

from __future__ import annotations

import io
import unicodedata
from typing import Any, BinaryIO

import click

from emotional_recap.core.errors import RecapError
from emotional_recap.core.yaml_input import read_input
from emotional_recap.memo.schema import problem_with

ENTRY_FIELDS: tuple[str, ...] = ("event", "emotions", "underlying_need", "triggers", "intensity", "about", "visibility")
ENTRY_FIELDS += ("kind", "date", "cues", "harm")
_MOST_BYTES = 200_000

input_file = click.argument("source", metavar="[FILE]", type=click.File("rb"), default="-")


def read_fields(source: BinaryIO, allowed: tuple[str, ...], required: tuple[str, ...] = ()) -> dict[str, Any]:
    """Where no field is required, the input may be empty."""
    content = b"" if source.isatty() and not required else source.read(_MOST_BYTES + 1)
    if len(content) > _MOST_BYTES:
        raise RecapError(f"The input is over {_MOST_BYTES:,} bytes.")
    return checked(read_input(io.BytesIO(content)) if content.strip() or required else {}, allowed, required)


def checked(given: Any, allowed: tuple[str, ...], required: tuple[str, ...] = ()) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise RecapError(f"The input must be lines of the form `field: value`. The fields are {', '.join(allowed)}.")
    if unknown := [key for key in given if key not in allowed]:
        raise RecapError(f"{unknown[0][:60]} is not a field here. The fields are {', '.join(allowed)}.")
    fields = {key: _tidied(value) for key, value in given.items() if value is not None}
    if problem := problem_with(fields, "memo-input.schema.json"):
        raise RecapError(f"{problem}. Nothing was changed.")
    if missing := [key for key in required if not fields.get(key)]:
        raise RecapError(f"{missing[0]} is missing. Nothing was changed.")
    return fields


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidied(" ".join(phrase.split())) if isinstance(phrase, str) else phrase for phrase in value]
    return unicodedata.normalize("NFC", value.replace("\r\n", "\n")).strip() if isinstance(value, str) else value
