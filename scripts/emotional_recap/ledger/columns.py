"""How times and texts are written in the ledger's columns."""

from __future__ import annotations

from datetime import datetime, timedelta, timezone
from functools import cache

_EPOCH = datetime.fromtimestamp(0, timezone.utc)
_MICROSECOND = timedelta(microseconds=1)


def stored_time(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def recalled_time(stored: int) -> datetime:
    return _EPOCH + timedelta(0, 0, stored)


def local_offset(moment: datetime) -> int:
    """Seconds ahead of UTC, by this computer's zone."""
    return int((moment.astimezone().utcoffset() or timedelta()).total_seconds())


def local_time(stored: int, offset: int | None) -> datetime:
    """In the zone in which it was recorded or, where that is not known, this computer's."""
    return recalled_time(stored).astimezone(None if offset is None else _zone(offset))


def stored_text(text: str) -> str | bytes:
    """SQLite refuses a lone surrogate, which a folder's name can hold."""
    return text if text.isascii() else text.encode("utf-8", "surrogatepass")


def recalled_text(stored: str | bytes) -> str:
    return stored if isinstance(stored, str) else stored.decode("utf-8", "surrogatepass")


@cache
def _zone(offset: int) -> timezone:
    return timezone(timedelta(seconds=offset))
