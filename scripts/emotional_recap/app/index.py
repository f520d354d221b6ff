"""Keep the page that links the saved reports."""

from __future__ import annotations

import html
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from emotional_recap.core.files import write_private
from emotional_recap.runs import catalogue, reports

_HEAD_BYTES = 2000
_PERIOD = re.compile(r"(?:<title>Emotional recap · |^# Emotional recap: )([^<\n]*)")
_HEADLINE = re.compile(r'<meta name="description" content="([^"]*)">|^\*\*(.*)\*\*$', re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Listed:
    address: str
    period: str
    headline: str


def path_in(state: Path) -> Path:
    """Always in our own folder, as a folder of the person's choosing may have an index of its own."""
    return state / reports.FOLDER / "index.html"


def bring_up_to_date(state: Path) -> None:
    """It is made from the reports that are still there, so deleting one takes its headline away too."""
    from emotional_recap.core.theme import html_page

    index = path_in(state)
    found = [*(Path(report.path) for report in catalogue.saved(state)), *catalogue.unlisted(state, [index.parent])]
    # Of a recap's two formats, the page is the one to link.
    by_recap = {path.with_suffix(""): path for path in sorted(found, key=lambda path: path.suffix == ".html")}
    own = sorted((path for path in by_recap.values() if not reports.is_shared(path)), key=reports.order, reverse=True)
    if listed := [report for path in own if (report := _listed(path, index.parent))]:
        write_private(index, html_page("index.html.j2", reports=listed))
    elif index.exists():
        reports.delete([index])


def _listed(path: Path, home: Path) -> Listed | None:
    with suppress(OSError), path.open("rb") as file:
        head = file.read(_HEAD_BYTES).decode("utf-8", "replace")
        period, headline = _PERIOD.search(head), _HEADLINE.search(head)
        said = (
            html.unescape(headline[1])
            if headline and headline[1]
            else headline and re.sub(r"\\(.)", r"\1", headline[2] or "")
        )
        return Listed(
            path.name if path.parent == home else path.as_uri(),
            period[1] if period else path.name[:10],
            said or "A recap",
        )
    return None
