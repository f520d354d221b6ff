"""The flags that say which messages to read."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import datetime, timedelta, timezone, tzinfo
from functools import wraps
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import click

from emotional_recap.cli.terminal import warn
from emotional_recap.core.times import parse_iso
from emotional_recap.transcripts.model import Span
from emotional_recap.transcripts.selection import Selection

_DURATION = re.compile(r"(\d{1,6}(?:\.\d+)?) ?(h|hrs?|hours?|d|days?|w|weeks?|y|years?)")
_HOURS_IN = {"h": 1, "d": 24, "w": 24 * 7, "y": 24 * 365}
ALL_TIME = timedelta(days=50 * 365)
_DATE_ONLY = re.compile(r"\d{4}-\d\d-\d\d")

_OPTIONS = (
    click.option("--window", metavar="LENGTH", help="How far back to look: 48h (the default), 7d, 4w or 1y."),
    click.option("--since", metavar="WHEN", help="Start at this local date or ISO time, in place of --window."),
    click.option("--until", metavar="WHEN", help="End at this ISO time, or with the end of this local date."),
    click.option("--scope", metavar="all|current|PROJECT", default="all", help="Which projects to read."),
    click.option(
        "--exclude", metavar="PROJECT", multiple=True, help="Leave out a project, by name or path. Repeatable."
    ),
    click.option("--last", metavar="N", help="Only the N most recent conversations in the window."),
    click.option("--timezone", metavar="ZONE", help="The zone for days and hours, such as Europe/Lisbon."),
    click.option("--now", metavar="ISO", help="Treat this as the present moment."),
)


@dataclass(frozen=True, slots=True)
class SelectionFlags:
    window: str | None
    since: str | None
    until: str | None
    scope: str
    exclude: tuple[str, ...]
    last: str | None
    timezone: str | None
    now: str | None

    def resolve(self, default_window: timedelta = timedelta(hours=48)) -> tuple[Selection, datetime]:
        """The selection, and the present moment."""
        zone = _local_zone() if self.timezone is None else _zone(self.timezone)
        now = datetime.now(timezone.utc) if self.now is None else _moment("--now", self.now, zone)
        until = now if self.until is None else min(now, _moment("--until", self.until, zone, end_of_day=True))
        if self.since is None:
            since = until - (default_window if self.window is None else _duration(self.window))
        elif self.window is not None:
            raise click.UsageError("--since and --window both set the start. Use one of them.")
        elif (since := _moment("--since", self.since, zone)) >= until:
            raise _bad("--since", self.since, f"a time before {'now' if until == now else '--until'}")
        if self.last is not None and not re.fullmatch(r"0*[1-9]\d{0,8}", self.last):
            raise _bad("--last", self.last, "a whole number, 1 or more")
        if not self.scope.strip():
            raise _bad("--scope", self.scope, "all, current, or a project's name or path")
        scope = self.scope.lower() if self.scope.lower() in ("all", "current") else self.scope
        return Selection(
            Span(since, until), zone, scope, self.exclude, int(self.last or 0) or None, str(Path.cwd())
        ), now


def selection_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags to a command, which receives them together as `flags`."""

    @wraps(command)
    def with_flags(*args: Any, **given: Any) -> None:
        flags = SelectionFlags(**{each.name: given.pop(each.name) for each in fields(SelectionFlags)})
        command(*args, flags=flags, **given)

    decorated: Callable[..., None] = with_flags
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _bad(flag: str, value: str, accepted: str) -> click.BadParameter:
    return click.BadParameter(f"{value!r}. It accepts {accepted}.", param_hint=f"'{flag}'")


def _duration(value: str) -> timedelta:
    if parts := _DURATION.fullmatch(value.strip().lower()):
        hours = float(parts[1]) * _HOURS_IN[parts[2][0]]
        if hours > 0:
            return timedelta(hours=min(hours, ALL_TIME / timedelta(hours=1)))
    raise _bad("--window", value, "a number of hours, days, weeks or years, such as 48h, 7d, 4w or 1y")


def _moment(flag: str, value: str, zone: tzinfo, end_of_day: bool = False) -> datetime:
    parsed = parse_iso(value)
    if parsed is None or not 1900 <= parsed.year <= 2999:
        raise _bad(flag, value, "a date such as 2026-08-03, or a time such as 2026-08-03T18:30 or 2026-08-03T18:30Z")
    if end_of_day and _DATE_ONLY.fullmatch(value.strip()):
        parsed += timedelta(days=1, microseconds=-1)
    return (parsed if parsed.tzinfo else parsed.replace(tzinfo=zone)).astimezone(timezone.utc)


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        for known in available_timezones():
            if known.lower() == name.strip().lower().replace(" ", "_"):
                return ZoneInfo(known)
    raise _bad("--timezone", name, "an IANA zone name, such as Europe/Lisbon, America/Denver or UTC")


def _local_zone() -> tzinfo:
    import tzlocal

    try:
        return tzlocal.get_localzone()
    except (KeyError, ValueError, OSError):
        warn(["This computer's time zone has no name, so today's offset is used throughout. --timezone sets one."])
        return datetime.now().astimezone().tzinfo or timezone.utc
