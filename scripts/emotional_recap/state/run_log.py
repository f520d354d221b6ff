"""One small Markdown file for each run, in sessions/. It holds counts and paths, never a message."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text
from emotional_recap.patterns.model import LastRecap
from emotional_recap.report.page import dominant_quadrant
from emotional_recap.report.recap import Recap
from emotional_recap.transcripts.model import Span
from emotional_recap.transcripts.selection import History, Selection

FOLDER = "sessions"
_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{4}(?:-\d+)?\.md")
_FIELD = re.compile(r"^- (\w+): (.*?)\r?$", re.MULTILINE)
# A run repeated within this time is the same recap, and keeps its suggestions.
_SAME_SITTING = timedelta(hours=6)


@dataclass(frozen=True, slots=True)
class Run:
    made_at: datetime
    window: Span
    selection: str
    projects: frozenset[str]
    messages: int
    experiments: Mapping[str, int]
    reports: tuple[Path, ...]


def entry(recap: Recap, history: History, reports: Mapping[str, Path]) -> str:
    """Each value is JSON, so that any path or name reads back as it was."""
    analysis, counts = recap.analysis, recap.analysis.counts
    fields = {
        "format_version": 1,
        "made_at": recap.made_at.isoformat(timespec="seconds"),
        "window": [moment.isoformat(timespec="seconds") for moment in (recap.since, recap.until)],
        "scope": history.selection.scope,
        "selection_digest": _digest(history.selection),
        "project_digests": sorted(project.digest for project in history.projects),
        "reader": recap.reader,
        "messages": counts.total.messages,
        "conversations": counts.conversations,
        "dominant_quadrant": dominant_quadrant(counts),
        "mean_valence": _rounded(counts.total.valence),
        "mean_arousal": _rounded(counts.total.arousal),
        "top_emotions": [name for name, _ in counts.emotions.most_common(3)],
        "patterns_flagged": [finding.kind for finding in analysis.findings],
        "experiments": {each.key: each.measure for each in analysis.experiments},
        **{f"report_{name}": str(path) for name, path in reports.items()},
    }
    lines = [f"- {name}: {json.dumps(value)}" for name, value in fields.items()]
    return "\n".join([f"# Session {recap.made_at:%Y-%m-%d %H:%M}", "", *lines, ""])


def runs(state: Path) -> dict[Path, Run | None]:
    """Every log, with None for one that can no longer be understood."""
    return {path: _run(path) for path in sorted((state / FOLDER).glob("*.md")) if _NAME.fullmatch(path.name)}


def last_recap(state: Path, selection: Selection, now: datetime) -> LastRecap | None:
    earlier = [run for run in runs(state).values() if run and now - run.made_at >= _SAME_SITTING]
    if not earlier:
        return None
    run = max(earlier, key=lambda run: run.made_at)
    return LastRecap(run.made_at.date(), run.experiments, run.messages, run.selection == _digest(selection))


def _run(path: Path) -> Run | None:
    with suppress(RecapError, ValueError, KeyError, TypeError, AttributeError):
        fields = {name: json.loads(value) for name, value in _FIELD.findall(read_text(path) or "")}
        made_at, since, until = (
            datetime.fromisoformat(each).astimezone() for each in (fields["made_at"], *fields["window"])
        )
        return Run(
            made_at=made_at.astimezone(datetime.fromisoformat(fields["made_at"]).tzinfo),
            window=Span(since, until),
            selection=fields["selection_digest"],
            projects=frozenset(fields["project_digests"]),
            messages=int(fields["messages"]),
            experiments={key: int(measure) for key, measure in fields["experiments"].items()},
            reports=tuple(Path(value) for name, value in fields.items() if name.startswith("report_")),
        )
    return None


def _digest(selection: Selection) -> str:
    """The same for two runs over the same projects."""
    where = selection.working_folder if selection.scope == "current" else selection.scope
    described = json.dumps([where, sorted({*selection.exclude, *selection.always_exclude}), selection.last])
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def _rounded(mean: float | None) -> float | None:
    return None if mean is None else round(mean, 3)
