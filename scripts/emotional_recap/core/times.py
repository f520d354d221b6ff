"""ISO 8601 times, read alike on every supported Python, and lengths of time."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

_AS_CLAUDE_WRITES = re.compile(r"[\d-]{10}T[\d:]{8}\.\d{3}Z")
_FRACTION = re.compile(r"(?<=:\d\d)\.\d+")
_BARE_OFFSET = re.compile(r"(?<=:\d\d[+-]\d\d)(?=\d\d$)|(?<=\.\d{6}[+-]\d\d)(?=\d\d$)")
_LENGTH = re.compile(r"(\d{1,6}(?:\.\d+)?) ?(h|hrs?|hours?|d|days?|w|weeks?|y|years?)")
_HOURS_IN = {"h": 1, "d": 24, "w": 24 * 7, "y": 24 * 365}
ALL_TIME = "50y"


def parse_length(text: str) -> timedelta:
    """Raises ValueError with what it accepts."""
    if (parts := _LENGTH.fullmatch(text.strip().lower())) and float(parts[1]) > 0:
        return timedelta(hours=min(float(parts[1]) * _HOURS_IN[parts[2][0]], 50 * _HOURS_IN["y"]))
    raise ValueError("a number of hours, days, weeks or years, such as 48h, 7d, 4w or 1y")


def parse_iso(text: str) -> datetime | None:
    if _AS_CLAUDE_WRITES.fullmatch(text):
        exact = f"{text[:-1]}+00:00"
    else:  # Python 3.10 reads neither "Z", nor "+0100", nor a fraction of any length.
        exact = _FRACTION.sub(lambda digits: digits[0].ljust(7, "0")[:7], text.strip().upper())
        exact = _BARE_OFFSET.sub(":", exact).replace("Z", "+00:00")
    try:
        return datetime.fromisoformat(exact)
    except ValueError:
        return None
