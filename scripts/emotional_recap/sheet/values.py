"""Read a sheet's values leniently, since real files hold anything, and round as the format does."""

from __future__ import annotations

import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

Record = dict[str, Any]
Route = tuple[str | int, ...]
"""The keys and positions that lead to a value."""

_NUMERAL = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?")
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    path: str
    message: str

    def __str__(self) -> str:
        return one_line(f"{self.path}: {self.message}")


@dataclass(frozen=True, slots=True)
class State:
    """Both are empty before the first conversation."""

    sheet: Record
    history: Record

    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.sheet, self.history], sort_keys=True).encode()).hexdigest()


def record(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def records(value: Any) -> list[Record]:
    return [item for item in listed(value) if isinstance(item, dict)]


def number(value: Any) -> Fraction | None:
    """Exact, so that 68.25 is a true half."""
    if isinstance(value, str):
        return Fraction(value.strip()) if _NUMERAL.fullmatch(value.strip()) else None
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
        return None
    return Fraction(str(value))


def amount(value: Any, default: int = 0) -> Fraction:
    return Fraction(default) if (found := number(value)) is None else found


def half_up(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


def stored(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def text(value: Any) -> str:
    """Safe for a terminal or a page."""
    return "" if value is None or isinstance(value, dict | list) else CONTROLS.sub("", cleaned(str(value)))


def one_line(value: Any, most: int = 2000) -> str:
    line = " ".join(text(value).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def folded(value: Any) -> str:
    return " ".join(text(value).casefold().replace("’", "'").split())


def cleaned(value: Any) -> Any:
    """Without the differences that come from how a file was typed or saved."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).replace("\r\n", "\n").strip()
    if isinstance(value, list):
        return [cleaned(item) for item in value]
    if isinstance(value, dict):
        return {key: cleaned(inner) for key, inner in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


def same(one: Any, other: Any) -> bool:
    return bool(one == other or cleaned(one) == cleaned(other))


def canonical(value: Any) -> str:
    return json.dumps(cleaned(value), sort_keys=True)


def copied(value: Record) -> Record:
    # Several times faster than copy.deepcopy on a long journal.
    return record(json.loads(json.dumps(value)))


def strings_in(value: Any, route: Route = ()) -> Iterator[tuple[Route, str]]:
    if isinstance(value, str):
        yield route, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings_in(inner, (*route, step))
