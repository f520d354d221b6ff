"""The format's four ways to write a date. Any is read anywhere, and each field is written in its own."""

from __future__ import annotations

import re
from datetime import date
from typing import Any

# Not the locale's names: the format is English everywhere.
_MONTHS = ("January", "February", "March", "April", "May", "June")
MONTHS = (*_MONTHS, "July", "August", "September", "October", "November", "December")
_FORMS = (
    re.compile(r"(?P<year>\d{4})[-/](?P<month>\d\d?)(?:[-/](?P<day>\d\d?)(?:[T ][\d:.+Z-]{1,30})?)?"),
    re.compile(r"(?P<day>\d\d?)[/.](?P<month>\d\d?)[/.](?P<year>\d{4})"),
    re.compile(r"(?:(?P<day>\d\d?) )?(?P<month>[A-Za-z]{3,9})\.? (?P<year>\d{4})"),
)


def parse(value: Any) -> date | None:
    """A month alone is read as its first day."""
    for form in _FORMS:
        if isinstance(value, str) and (found := form.fullmatch(value.strip())):
            named = (index for index, name in enumerate(MONTHS, 1) if name.startswith(found["month"].title()))
            month = int(found["month"]) if found["month"].isdigit() else next(named, 0)
            try:
                return date(int(found["year"]), month, int(found["day"] or 1))
            except ValueError:
                return None
    return None


def reads_two_ways(value: Any) -> bool:
    """True of 04/12/2026, which is day first to the format and month first to many people."""
    day = parse(value)
    return bool(day and _FORMS[1].fullmatch(value.strip()) and day.month != day.day <= 12)


def written(day: date, form: str) -> str:
    month = MONTHS[day.month - 1]
    return {
        "iso": day.isoformat(),
        "day": f"{day.day:02}/{day.month:02}/{day.year:04}",
        "month": f"{month} {day.year:04}",
        "shortMonth": f"{month[:3]} {day.year:04}",
        "prose": f"{day.day} {month} {day.year}",
    }[form]
