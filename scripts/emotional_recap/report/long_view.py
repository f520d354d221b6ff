"""Weeks and months as a table, CSV or JSON. None holds a project's name or anything that was typed."""

from __future__ import annotations

import codecs
import csv
import io
import json
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from emotional_recap.patterns.long_view import Period
from emotional_recap.patterns.model import RATINGS
from emotional_recap.report import phrases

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
    "pushed_back",
    "checkins",
    "checkin_mean",
)
MARKS = {
    "*": "* marks messages imported from Claude Code's prompt log, which lacks answers and notes.",
    "†": "† marks a change of reader, so readings on either side are not alike.",
}
_HEADINGS = "Days  Unknown  Messages  Pleased  Tense  Pushed back  You said"
_RECENT_WEEKS = 12


def marks_of(period: Period) -> str:
    return ("*" if period.imported else "") + ("†" if period.reader_changed else "")


def as_text(views: Views) -> str:
    if not any(views.values()):
        return "Nothing is remembered for that selection yet.\n"
    lines, marks = [], ""
    for unit, periods in views.items():
        shown = periods[-_RECENT_WEEKS:] if unit == "week" and len(views) > 1 else periods
        lines.append(("Month" if unit == "month" else "Week of").ljust(15) + _HEADINGS)
        for each in shown:
            counts, mark = each.counts, marks_of(each)
            name = (
                phrases.month(each.start)
                if unit == "month"
                else f"{phrases.day_and_month(each.start)} {each.start.year}"
            )
            said = f"{RATINGS[round(fmean(each.checkins)) - 1]} ({len(each.checkins)})" if each.checkins else ""
            lines.append(
                f"{name + mark:<15}{each.active_days:>4}{each.unknown_days:>9}{counts.messages:>10,}"
                f"{counts.pleased:>9,}{counts.tense:>7,}{counts.pushed_back:>13,}  {said}".rstrip()
            )
            marks += mark
        lines += ["Earlier weeks are in `history --by week`.\n" if len(shown) < len(periods) else ""]
    notes = [note for mark, note in MARKS.items() if mark in marks]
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
        counts.pushed_back,
        len(period.checkins),
        round(fmean(period.checkins), 2) if period.checkins else None,
    ]
    return dict(zip(COLUMNS, values, strict=True))
