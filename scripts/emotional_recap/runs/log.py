"""One small Markdown file for each run, in sessions/. It holds counts and paths, never a message."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text
from emotional_recap.runs import field_files, reports
from emotional_recap.sources.model import Span

FOLDER = "sessions"
_NAME = re.compile(rf"{reports.STAMP}\.md")


@dataclass(frozen=True, slots=True)
class Run:
    """`zone` is the one that overruled the messages' own, if any. `same_projects` is equal for runs that asked for the
    same ones. Projects are digests. `cards` are the kinds that were shown, and `headline` is the kind of story.
    """

    made_at: datetime
    span: Span
    zone: ZoneInfo | None
    scope: str
    last: int | None
    same_projects: str
    projects: frozenset[str]
    left_out: frozenset[str]
    reader: str
    tone: str
    messages: int
    findings: tuple[str, ...]
    experiments: Mapping[str, int]
    agents: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    headline: str = ""
    reports: Mapping[str, Path] = field(default_factory=dict)
    name: str = ""


def text_of(run: Run, overview: Mapping[str, Any]) -> str:
    """The overview is for whoever reads the log. It is never read back."""
    fields = {
        "format_version": 1,
        "made_at": run.made_at.isoformat(),
        "window": [run.span.since.isoformat(), run.span.until.isoformat()],
        "timezone": run.zone and run.zone.key,
        "scope": run.scope,
        "last": run.last,
        "agents": run.agents,
        "selection_digest": run.same_projects,
        "project_digests": sorted(run.projects),
        "left_out_digests": sorted(run.left_out),
        "reader": run.reader,
        "tone": run.tone,
        "messages": run.messages,
        **overview,
        "patterns_flagged": run.findings,
        "headline": run.headline,
        "cards": run.cards,
        "experiments": run.experiments,
        **{f"report_{kind}": str(path) for kind, path in run.reports.items()},
    }
    return field_files.text_of(f"Session {run.made_at:%Y-%m-%d %H:%M}", fields)


def paths(state: Path) -> list[Path]:
    """Oldest first."""
    found = [path for path in (state / FOLDER).glob("*.md") if _NAME.fullmatch(path.name)]
    return sorted(found, key=reports.order)


def runs(state: Path) -> dict[Path, Run | None]:
    """Every log, with None for one that can no longer be understood."""
    return {path: _run(path) for path in paths(state)}


def times(state: Path) -> list[datetime]:
    return [run.made_at.astimezone(run.zone or run.made_at.tzinfo) for run in runs(state).values() if run]


def latest(state: Path) -> Run | None:
    return next(_newest_first(state), None)


def latest_before(state: Path, moment: datetime) -> Run | None:
    earlier = (run for run in map(_run, reversed(paths(state))) if run and run.made_at <= moment)
    return next((run for run in earlier if not any(map(reports.is_shared, run.reports.values()))), None)


def latest_report(state: Path, kind: str) -> Path | None:
    """The person's own, and not a copy made for sharing."""
    written = (run.reports.get(kind) for run in _newest_first(state))
    return next((path for path in written if path and not reports.is_shared(path) and path.is_file()), None)


def _newest_first(state: Path) -> Iterator[Run]:
    """By when they were written, since with --now or a change of zone the names need not be in order."""
    by_age = sorted(paths(state), key=lambda path: path.stat().st_mtime_ns)
    return filter(None, map(_run, reversed(by_age)))


def _run(path: Path) -> Run | None:
    with suppress(RecapError, ValueError, KeyError, TypeError, AttributeError, OSError):
        fields = field_files.fields_in(read_text(path) or "")
        made_at, since, until = map(datetime.fromisoformat, (fields["made_at"], *fields["window"]))
        written = {name[7:]: Path(value) for name, value in fields.items() if name.startswith("report_")}
        if since.tzinfo and until.tzinfo and made_at.tzinfo:
            return Run(
                made_at=made_at,
                span=Span(since, until),
                zone=ZoneInfo(fields["timezone"]) if fields["timezone"] else None,
                scope=str(fields.get("scope", "all")),
                last=fields["last"] and int(fields["last"]),
                same_projects=fields["selection_digest"],
                projects=frozenset(fields["project_digests"]),
                left_out=frozenset(fields["left_out_digests"]),
                reader=fields["reader"],
                tone=fields["tone"],
                messages=int(fields["messages"]),
                findings=tuple(map(str, fields["patterns_flagged"])),
                experiments={key: int(measure) for key, measure in fields["experiments"].items()},
                agents=tuple(map(str, fields.get("agents", ()))),
                cards=tuple(map(str, fields.get("cards", ()))),
                headline=str(fields.get("headline", "")),
                reports={kind: report for kind, report in written.items() if reports.is_ours(report)},
                name=path.stem,
            )
    return None
