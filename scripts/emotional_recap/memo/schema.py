"""Check a value against one of the memo's schemas, in words that name the field and quote none of its text."""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from emotional_recap.core.bundle import REFERENCE

_Id = Annotated[str, Meta(min_length=1, max_length=80)]
_Counter = Annotated[int, Meta(ge=0, le=10**15)]


class _Couple(Struct):
    person_a: str
    person_b: str


class _Note(Struct):
    date: str
    note: str


class _Entry(Struct):
    id: _Id
    timestamp: str
    reporter: str
    event: str
    status: Literal["active", "healing", "healed"]
    about: str | None = None
    emotions: list[str] | None = None
    underlying_need: str | None = None
    triggers: list[str] | None = None
    intensity: Annotated[int, Meta(ge=1, le=5)] | None = None
    follow_ups: list[_Note] | None = None


class _Tracks(Struct):
    reporter: str
    kind: Literal["trigger", "emotion"]
    word: str
    retired: bool


class _Pattern(Struct):
    id: _Id
    description: str
    linked_entries: list[Annotated[str, Meta(max_length=80)]]
    detected_date: str | None = None
    suggested_insight: str | None = None
    tracks: _Tracks | msgspec.UnsetType = msgspec.UNSET


class _LastIds(Struct):
    entry: _Counter = 0
    pattern: _Counter = 0


class _Reply(_Note):
    entry: str


class _Seat(Struct):
    replies: list[_Reply] = []
    seen: dict[str, str] = {}
    sent: str = ""
    sent_digest: str = ""
    merged: str = ""


class _Notebook(Struct):
    couple: _Couple
    entries: list[_Entry]
    patterns: list[_Pattern] | None = None
    last_ids: _LastIds | msgspec.UnsetType = msgspec.UNSET
    seats: dict[str, _Seat] = {}


def problem_with_notebook(document: Any) -> str | None:
    """jsonschema takes seconds over thousands of entries, so it reads only a file that msgspec does not pass."""
    try:
        msgspec.convert(document, _Notebook)
    except (msgspec.ValidationError, UnicodeError):
        return problem_with(document, "memo.schema.json")
    return None


def problem_with(value: Any, schema_name: str) -> str | None:
    """The first one. The library's own messages are not used, since a value may be private."""
    import jsonschema

    validator = jsonschema.Draft7Validator(json.loads((REFERENCE / schema_name).read_bytes()))
    error: Any = next(validator.iter_errors(value), None)
    if error is None:
        return None
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.absolute_path)
    if error.validator == "required":
        missing = next(key for key in error.validator_value if key not in error.instance)
        return f"{field}.{missing} is missing".removeprefix(".")
    return f"{field.removeprefix('.') or 'the input'} must be {error.schema['description']}"
