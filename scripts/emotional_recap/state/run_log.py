"""One small Markdown file for each run, in sessions/. It holds counts and paths, never a message."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text
from emotional_recap.patterns.model import LastRecap
from emotional_recap.report.glance import dominant_quadrant
from emotional_recap.report.recap import Recap
from emotional_recap.sources.model import Span
from emotional_recap.sources.selection import History, Selection
from emotional_recap.state import field_files, reports

FOLDER = "sessions"
_NAME = re.compile(rf"{reports.STAMP}\.md")
# A run repeated within this time is the same recap, and keeps its suggestions.
_SAME_SITTING = timedelta(hours=6)


@dataclass(frozen=True, slots=True)
class Run:
    """`selection` chooses the same messages again. `same_projects` is equal for runs that asked for the same ones."""

    name: str
    made_at: datetime
    selection: Selection
    same_projects: str
    projects: frozenset[str]
    reader: str
    tone: str
    messages: int
    findings: tuple[str, ...]
    experiments: Mapping[str, int]
    reports: tuple[Path, ...]


def entry(recap: Recap, history: History, written: Mapping[str, Path]) -> str:
    analysis, counts, selection = recap.analysis, recap.analysis.counts, history.selection
    fields = {
        "format_version": 1,
        "made_at": recap.made_at.isoformat(),
        "window": [recap.since.isoformat(), recap.until.isoformat()],
        "timezone": getattr(selection.zone, "key", None),
        "scope": selection.scope,
        "last": selection.last,
        "selection_digest": _digest(selection),
        "project_digests": sorted(project.digest for project in history.projects),
        "left_out_digests": sorted(project.digest for project in history.left_out),
        "reader": recap.reader,
        "tone": recap.style.tone,
        "messages": counts.total.messages,
        "conversations": counts.conversations,
        "dominant_quadrant": dominant_quadrant(counts),
        "mean_valence": _rounded(counts.total.valence),
        "mean_arousal": _rounded(counts.total.arousal),
        "top_emotions": [name for name, _ in counts.emotions.most_common(3)],
        "patterns_flagged": [finding.kind for finding in analysis.findings],
        "experiments": {each.key: each.measure for each in analysis.experiments},
        **{f"report_{name}": str(path) for name, path in written.items()},
    }
    return field_files.text_of(f"Session {recap.made_at:%Y-%m-%d %H:%M}", fields)


def paths(state: Path) -> list[Path]:
    """Oldest first."""
    found = [path for path in (state / FOLDER).glob("*.md") if _NAME.fullmatch(path.name)]
    return sorted(found, key=lambda path: [int(part) for part in path.stem.split("-")])


def runs(state: Path) -> dict[Path, Run | None]:
    """Every log, with None for one that can no longer be understood."""
    return {path: _run(path) for path in paths(state)}


def latest(state: Path) -> Run | None:
    """The one written last, which with --now or a change of zone need not have the latest name."""
    by_age = sorted(paths(state), key=lambda path: path.stat().st_mtime_ns)
    return next(filter(None, map(_run, reversed(by_age))), None)


def last_recap(state: Path, selection: Selection, now: datetime) -> LastRecap | None:
    earlier = (run for run in map(_run, reversed(paths(state))) if run and now - run.made_at >= _SAME_SITTING)
    if not (run := next(earlier, None)):
        return None
    return LastRecap(run.made_at.date(), run.experiments, run.messages, run.same_projects == _digest(selection))


def _run(path: Path) -> Run | None:
    with suppress(RecapError, ValueError, KeyError, TypeError, AttributeError, OSError):
        fields = field_files.fields_in(read_text(path) or "")
        made_at, since, until = map(datetime.fromisoformat, (fields["made_at"], *fields["window"]))
        zone: tzinfo | None = ZoneInfo(fields["timezone"]) if fields["timezone"] else made_at.tzinfo
        if zone and since.tzinfo and until.tzinfo and made_at.tzinfo:
            last, left_out = fields["last"] and int(fields["last"]), frozenset(fields["left_out_digests"])
            written = [Path(value) for name, value in fields.items() if name.startswith("report_")]
            return Run(
                name=path.stem,
                made_at=made_at,
                selection=Selection(Span(since, until), zone, last=last, left_out_digests=left_out),
                same_projects=fields["selection_digest"],
                projects=frozenset(fields["project_digests"]),
                reader=fields["reader"],
                tone=fields["tone"],
                messages=int(fields["messages"]),
                findings=tuple(map(str, fields["patterns_flagged"])),
                experiments={key: int(measure) for key, measure in fields["experiments"].items()},
                reports=tuple(filter(reports.is_ours, written)),
            )
    return None


def _digest(selection: Selection) -> str:
    where = selection.working_folder if selection.scope == "current" else selection.scope
    described = json.dumps([where, sorted({*selection.exclude, *selection.always_exclude}), selection.last])
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def _rounded(mean: float | None) -> float | None:
    return None if mean is None else round(mean, 3)
