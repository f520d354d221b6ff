"""Weeks and months as a table, CSV or JSON. None holds a project's name or anything that was typed."""

from __future__ import annotations

import codecs
import csv
import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

from emotional_recap.patterns.long_view import Period
from emotional_recap.report import phrases, story

Views = Mapping[str, Sequence[Period]]

COLUMNS = (
    "period",
    "start",
    "messages",
    "active_days",
    "pleased",
    "plain",
    "tense",
    "unscored",
    "valence",
    "arousal",
    "imported",
    "reader",
    "reader_changed",
    "days_unknown",
)
_RECENT_WEEKS = 12


def as_text(views: Views) -> str:
    if not any(views.values()):
        return "Nothing is remembered for that selection yet.\n"
    lines, marks = [], ""
    for unit, periods in views.items():
        shown = periods[-_RECENT_WEEKS:] if unit == "week" and len(views) > 1 else periods
        lines.append(
            f"{'Month' if unit == 'month' else 'Week of':<15}Days  Messages  Pleased    Plain    Tense  Valence"
        )
        for each in shown:
            counts, mark = each.counts, "*" * bool(each.imported) + "†" * each.reader_changed
            name = (
                phrases.month(each.start)
                if unit == "month"
                else f"{phrases.day_and_month(each.start)} {each.start.year}"
            )
            valence = phrases.mean(counts.valence)
            lines.append(
                f"{name + mark:<15}{each.active_days:>4}{counts.messages:>10,}"
                f"{counts.pleased:>9,}{counts.plain:>9,}{counts.tense:>9,}{valence:>9}"
            )
            marks += mark
        lines += ["Earlier weeks are in `history --by week`.\n" if len(shown) < len(periods) else ""]
    notes = [note for mark, note in story.LONG_VIEW_MARKS.items() if mark in marks]
    return "\n".join(
        [
            *lines,
            *notes,
            "These are counts of your wording, and are not tested against chance.",
            "",
        ]
    )


def as_csv(views: Views) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    rows = [_row(unit, each) for unit, periods in views.items() for each in periods]
    writer.writerows({**row, "reader_changed": int(row["reader_changed"])} for row in rows)
    return text.getvalue()


def is_an_export(content: bytes) -> bool:
    return content.removeprefix(codecs.BOM_UTF8).startswith(",".join(COLUMNS[:3]).encode())


def as_json(views: Views) -> str:
    return json.dumps({f"{unit}s": [_row(unit, each) for each in periods] for unit, periods in views.items()}) + "\n"


def _row(unit: str, period: Period) -> dict[str, Any]:
    counts = period.counts
    means = [None if mean is None else round(mean, 4) for mean in (counts.valence, counts.arousal)]
    tallied = [counts.messages, period.active_days, counts.pleased, counts.plain, counts.tense, counts.unscored]
    values = [
        unit,
        period.start.isoformat(),
        *tallied,
        *means,
        period.imported,
        " ".join(period.editions),
        period.reader_changed,
        period.unknown_days,
    ]
    return dict(zip(COLUMNS, values, strict=True))
