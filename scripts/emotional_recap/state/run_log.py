"""One small Markdown file for each run, in sessions/. It holds counts and paths, never a message."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from emotional_recap.report.page import dominant_quadrant
from emotional_recap.report.recap import Recap


def entry(recap: Recap, scope: str, reports: Mapping[str, Path]) -> str:
    """Each value is JSON, so that any path or name reads back as it was."""
    analysis, counts = recap.analysis, recap.analysis.counts
    fields = {
        "format_version": 1,
        "made_at": recap.made_at.isoformat(timespec="seconds"),
        "window": [moment.isoformat(timespec="seconds") for moment in (recap.since, recap.until)],
        "scope": scope,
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


def _rounded(mean: float | None) -> float | None:
    return None if mean is None else round(mean, 3)
