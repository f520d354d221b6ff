"""Numbers, dates and names as the report words them. Nothing here depends on the locale."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else noun + ("es" if noun.endswith("ch") else "s")


def signed(value: float) -> str:
    return "0.00" if round(value, 2) == 0 else f"{value:+.2f}".replace("-", "−")


def mean(value: float | None) -> str:
    return "–" if value is None else signed(value)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [counted(hours, "hour")] if hours else []
    return " ".join([*parts, counted(rest, "minute")] if rest or not hours else parts)


def listed(items: Sequence[str], last_joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last_joint} {items[-1]}" if len(items) > 1 else "".join(items)


def day_and_month(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1][:3]}"


def short_day(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {day_and_month(day)}"


def month(day: date) -> str:
    return f"{_MONTHS[day.month - 1][:3]} {day.year}"


def full_day(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def day_range(first: date, last: date) -> str:
    if first == last:
        return full_day(last)
    start = full_day(first).split()
    parts = 3 if first.year != last.year else 2 if first.month != last.month else 1
    return f"{' '.join(start[:parts])} to {full_day(last)}"


def displayable(name: str, longest: int = 60) -> str:
    """A name on one line, without characters that steer a terminal or cannot be saved."""
    harmless = (
        "\ufffd" if unicodedata.category(each) in ("Cc", "Cs") or each in _DIRECTION_MARKS else each
        for each in " ".join(name.split())
    )
    text = "".join(harmless)
    return text if len(text) <= longest else f"{text[: longest // 2 - 2]}…{text[2 - longest // 2 :]}"


class _Filler(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, date):
            return short_day(value)
        if isinstance(value, str):
            return displayable(value)
        if format_spec in ("signed", "duration"):
            return signed(value) if format_spec == "signed" else duration(value)
        return counted(value, format_spec) if format_spec[:1].isalpha() else format(value, format_spec or ",")


def fill(wording: str, facts: Mapping[str, object]) -> str:
    """Like str.format. The formats are `signed`, `duration`, a noun to count, or Python's own."""
    return _Filler().vformat(wording, (), facts)
