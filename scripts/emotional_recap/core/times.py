"""ISO 8601 times, read alike on every supported Python."""

from __future__ import annotations

import re
from datetime import datetime

_FRACTION = re.compile(r"(?<=:\d\d)\.\d+")
_BARE_OFFSET = re.compile(r"(?<=:\d\d[+-]\d\d)(?=\d\d$)|(?<=\.\d{6}[+-]\d\d)(?=\d\d$)")


def parse_iso(text: str) -> datetime | None:
    # Python 3.10 reads neither "Z", nor "+0100", nor a fraction of any length.
    exact = _FRACTION.sub(lambda digits: digits[0].ljust(7, "0")[:7], text.strip().upper())
    try:
        return datetime.fromisoformat(_BARE_OFFSET.sub(":", exact).replace("Z", "+00:00"))
    except ValueError:
        return None
