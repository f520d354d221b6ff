"""Numbers, dates and names as the report words them. Nothing here depends on the locale."""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from emotional_recap.patterns.aggregates import Tally

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_OPTIONAL = re.compile(r"\[\[(.*?)\]\]")
_FIELD = re.compile(r"\{(\w+)")
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    if number == 1 or not noun:
        return noun
    return f"{noun[:-1]}ies" if noun.endswith("try") else noun + ("es" if noun.endswith("ch") else "s")


def spelled(number: int, noun: str = "") -> str:
    """Up to twelve, in words."""
    name = _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else f"{number:,}"
    return f"{name} {plural(number, noun)}".rstrip()


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or spelled(number, "time")


def with_article(name: str) -> str:
    return f"{'an' if re.match(r'[AEIOUaeiou]|(?:8|11|18) ', name) else 'a'} {name}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def mix(counts: Tally) -> str:
    parts = [f"{counts.pleased:,} pleased", f"{counts.plain:,} plain", f"{counts.tense:,} tense"]
    return ", ".join([*parts, f"{counts.unscored:,} not read"] if counts.unscored else parts)


def signed(value: float) -> str:
    return "0.00" if round(value, 2) == 0 else f"{value:+.2f}".replace("-", "−")


def mean(value: float | None) -> str:
    return "–" if value is None else signed(value)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [counted(hours, "hour")] if hours else []
    return " ".join([*parts, counted(rest, "minute")] if rest or not hours else parts)


def about(minutes: int) -> str:
    """As one would say it: to five minutes, and past 75 of them to the half hour."""
    if minutes < 10:
        return "a minute" if minutes <= 1 else f"{minutes} minutes"
    if minutes < 75:
        return "an hour" if 57 < minutes < 68 else f"{5 * round(minutes / 5)} minutes"
    hours, half = divmod(max(round(minutes / 30), 3), 2)
    return f"{hours}{'½' if half and hours < 12 else ''} hours"


def brief(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return f"{rest} min" if not hours else f"{hours:,} h {rest:02}" if hours < 100 else f"{hours:,} h"


def listed(items: Sequence[str], last_joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last_joint} {items[-1]}" if len(items) > 1 else "".join(items)


def day_and_month(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1][:3]}"


def weekday(day: date) -> str:
    return _WEEKDAYS[day.weekday()]


def month_name(day: date) -> str:
    return _MONTHS[day.month - 1]


def day_in_month(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def short_day(day: date) -> str:
    return f"{weekday(day)[:3]} {day_and_month(day)}"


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


_FORMATS: dict[str, Callable[[Any], str]] = {"signed": signed, "duration": duration, "about": about, "times": times}


class _Filler(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "!":
            return ""
        if isinstance(value, datetime) and format_spec == "clock":
            return f"{value:%H:%M}"
        if isinstance(value, date):
            return short_day(value)
        if isinstance(value, str):
            return displayable(value, 90)
        if format_spec in _FORMATS:
            return _FORMATS[format_spec](value)
        if format_spec.startswith("~a "):
            return with_article(format_spec[3:]) if value == 1 else spelled(value, format_spec[3:])
        if format_spec.startswith("~"):
            return spelled(value, format_spec[1:])
        return counted(value, format_spec) if format_spec[:1].isalpha() else format(value, format_spec or ",")


def fill(wording: str, facts: Mapping[str, object]) -> str:
    """Like str.format, and `[[this||or this]]` is the first choice with no fact missing, empty or zero, if any.

    A format is a noun to count, `~` and a noun to count in words, one of `_FORMATS`, `clock`, or Python's own.
    `~a` and a noun counts one as "a". `!` prints nothing, for a fact that only decides.
    """

    def chosen(part: re.Match[str]) -> str:
        return next((choice for choice in part[1].split("||") if all(map(facts.get, _FIELD.findall(choice)))), "")

    return _Filler().vformat(_OPTIONAL.sub(chosen, wording), (), facts)


def sentence(wording: str, facts: Mapping[str, object]) -> str:
    """With a capital, unless it opens with a project's name, which keeps its own spelling."""
    text = fill(wording, facts)
    return text if wording.startswith("{name}") else capitalised(text)
