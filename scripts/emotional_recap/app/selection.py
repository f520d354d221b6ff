"""Which messages are asked for: the flags as they were given, and what they come to."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from emotional_recap.core.errors import WrongUsage
from emotional_recap.core.times import parse_iso, parse_length
from emotional_recap.preferences.values import Preferences
from emotional_recap.sources.model import Span

_DATE_ONLY = re.compile(r"\d{4}-\d\d-\d\d")
_EARLIEST = datetime(1971, 1, 1)  # Windows has no local time before 1970


@dataclass(frozen=True, slots=True)
class Selection:
    """With no `zone`, the span is by this computer's clock, and each message by the one it was recorded with."""

    span: Span
    zone: ZoneInfo | None = None
    scope: str = "all"
    exclude: tuple[str, ...] = ()
    last: int | None = None
    working_folder: str = ""
    left_out_digests: frozenset[str] = frozenset()
    was_scoped: bool = False  # an earlier recap's scope, now given by the digests
    by_the_clock: tuple[bool, bool] = (False, False)  # whether each end was typed with no offset


@dataclass(frozen=True, slots=True)
class SelectionFlags:
    window: str | None = None
    since: str | None = None
    until: str | None = None
    scope: str | None = None
    exclude: tuple[str, ...] = ()
    last: str | None = None
    timezone: str | None = None
    now: str | None = None
    working_folder: str | None = None
    agents: tuple[str, ...] = ()

    @property
    def choose_nothing(self) -> bool:
        return replace(self, timezone=None, now=None) == SelectionFlags()

    def zone(self) -> ZoneInfo | None:
        if self.timezone is None:
            return None
        try:
            return ZoneInfo(self.timezone)
        except (KeyError, ValueError, OSError):
            for known in available_timezones():
                if known.lower() == self.timezone.strip().lower().replace(" ", "_"):
                    return ZoneInfo(known)
        raise WrongUsage.of(
            "--timezone", self.timezone, "an IANA zone name, such as Europe/Lisbon, America/Denver or UTC"
        )

    def present(self) -> datetime:
        """In local time."""
        zone = self.zone()
        return (datetime.now(timezone.utc) if self.now is None else _moment("--now", self.now, zone)).astimezone(zone)

    def with_defaults(self, chosen: Preferences) -> SelectionFlags:
        """With the preferences wherever no flag was given. Where nobody can be asked, `ask` means all."""
        window = chosen.window if self.window is None and self.since is None else self.window
        preferred = "all" if chosen.scope == "ask" else chosen.scope
        return replace(self, window=window, scope=preferred if self.scope is None else self.scope)

    def resolve(self, now: datetime, default_window: str = "48h") -> Selection:
        zone, now = self.zone(), now.astimezone(timezone.utc)
        until = now if self.until is None else min(now, _moment("--until", self.until, zone, end_of_day=True))
        if self.since is None:
            since = until - _duration(default_window if self.window is None else self.window)
        elif self.window is not None:
            raise WrongUsage("--since and --window both set the start. Use one of them.")
        elif (since := _moment("--since", self.since, zone)) >= until:
            raise WrongUsage.of("--since", self.since, f"a time before {'now' if until == now else '--until'}")
        if self.last is not None and not re.fullmatch(r"0*[1-9]\d{0,8}", self.last):
            raise WrongUsage.of("--last", self.last, "a whole number, 1 or more")
        if not (scope := "all" if self.scope is None else self.scope).strip():
            raise WrongUsage.of("--scope", scope, "all, current, or a project's name or path")
        scope = scope.lower() if scope.lower() in ("all", "current") else scope
        last, folder = int(self.last or 0) or None, self.working_folder or str(Path.cwd())
        ends_by_the_clock = _has_no_offset(self.until) and until < now
        by_the_clock = (ends_by_the_clock if self.since is None else _has_no_offset(self.since), ends_by_the_clock)
        return Selection(Span(since, until), zone, scope, self.exclude, last, folder, by_the_clock=by_the_clock)


def _has_no_offset(value: str | None) -> bool:
    return bool(value and (parsed := parse_iso(value)) and not parsed.tzinfo)


def _duration(value: str) -> timedelta:
    try:
        return parse_length(value)
    except ValueError as accepted:
        raise WrongUsage.of("--window", value, str(accepted)) from None


def _moment(flag: str, value: str, zone: ZoneInfo | None, end_of_day: bool = False) -> datetime:
    parsed = parse_iso(value)
    if parsed is None or not 1900 <= parsed.year <= 2999:
        accepted = "a date such as 2026-08-03, or a time such as 2026-08-03T18:30 or 2026-08-03T18:30Z"
        raise WrongUsage.of(flag, value, accepted)
    if end_of_day and _DATE_ONLY.fullmatch(value.strip()):
        parsed += timedelta(days=1, microseconds=-1)
    if parsed.year < _EARLIEST.year:
        parsed = _EARLIEST
    return (parsed if parsed.tzinfo else parsed.replace(tzinfo=zone)).astimezone(timezone.utc)
