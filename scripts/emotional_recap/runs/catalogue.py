"""reports.json: where each saved report lies and what it covers. It outlasts the run logs, for `forget`."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text, write_private, writing_to
from emotional_recap.runs import log, reports
from emotional_recap.sources.model import Span

_NAME = "reports.json"


class Saved(Struct, frozen=True):
    """Projects are digests."""

    path: str
    since: datetime
    until: datetime
    projects: tuple[str, ...]

    @property
    def span(self) -> Span:
        return Span(self.since, self.until)


def saved(state: Path) -> list[Saved]:
    """Those that the catalogue or a run log knows of, and that are still there."""
    known: dict[str, Saved] = {}
    with suppress(RecapError, ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError):
        listed = msgspec.convert(json.loads(read_text(state / _NAME) or "")["reports"], list[Saved])
        known = {report.path: report for report in listed}
    for run in filter(None, log.runs(state).values()):
        for path in map(str, run.reports.values()):
            known[path] = Saved(path, run.span.since, run.span.until, tuple(sorted(run.projects)))
    return [report for report in known.values() if reports.is_ours(file := Path(report.path)) and file.is_file()]


def unlisted(state: Path, folders: Iterable[Path]) -> list[Path]:
    """Reports in these folders of which nothing is known but their names."""
    listed = {report.path for report in saved(state)}
    return [path for folder in dict.fromkeys(folders) for path in reports.made_in(folder) if str(path) not in listed]


def bring_up_to_date(state: Path) -> None:
    """Call this before a run log is deleted, and after a report is."""
    if known := saved(state):
        document = {"format_version": 1, "reports": msgspec.to_builtins(known)}
        write_private(state / _NAME, json.dumps(document, indent=1) + "\n")
    else:
        with writing_to(state):
            (state / _NAME).unlink(missing_ok=True)
