"""Make a recap for every day of real histories: `python -m lab.real_reports FOLDER [--keep DIR] [--write]`.

FOLDER holds each history as NAME.tar.xz. It prints only totals. With --keep the reports are written and audited too,
to be read beside what was typed; they hold other people's words, so DIR must lie outside the project.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, timezone
from pathlib import Path
from typing import Any

from emotional_recap.app.recap import Request, make_recap
from emotional_recap.app.selection import SelectionFlags
from emotional_recap.app.workspace import Workspace
from lab import pages

WINDOWS = ("48h", "7d", "30d")
LEAST_MESSAGES = 30
_HASH = re.compile(r"\[[^\]\n]+ ([0-9a-f]{7,40})\] ")


def recap(window: str, now: datetime, keep: Path | None) -> dict[str, Any]:
    choices = {"reader": "light"} | ({"report_dir": str(keep / window)} if keep else {})
    request = Request(SelectionFlags(window=window, timezone="UTC"), choices, saves=bool(keep))
    with Workspace.open(now=now) as workspace:
        summary = make_recap(workspace, request).summary
        return {**summary.as_json(), "kind": summary.recap.story.kind, "window": window}


def recaps(claude: Path, state: Path, keep: Path | None) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """One of the whole history, and those made at the end of each day in it."""
    os.environ |= {"CLAUDE_CONFIG_DIR": str(claude), "EMOTIONAL_RECAP_HOME": str(state / "whole")}
    whole = recap("5y", datetime.now(timezone.utc), None)
    first, last = (date.fromisoformat(whole["days"][end]["date"]) for end in (0, -1))
    evenings = [
        datetime.combine(first + timedelta(days), time(23), timezone.utc) for days in range((last - first).days + 1)
    ]
    made = []
    for window in WINDOWS:  # apart, as someone would keep to one length
        os.environ["EMOTIONAL_RECAP_HOME"] = str(state / window)
        made += [recap(window, evening, keep) for evening in evenings]
    return whole, made


def distinct_hashes(claude: Path) -> int:
    """Counted from the raw files, by no code of the product's."""
    texts = (path.read_text(encoding="utf-8") for path in claude.glob("projects/*/*.jsonl"))
    return len({found for text in texts for found in _HASH.findall(text)})


def _rows(made: list[dict[str, Any]]) -> Iterator[list[str]]:
    yield ["Window", "Reports", "Commonest headline", "Commonest form of headline", "Two highlights or more"]
    for name in (*WINDOWS, "All"):
        full = [one for one in made if name in (one["window"], "All") and one["messages"] >= LEAST_MESSAGES]
        shares = [max(Counter(one[key] for one in full).values()) / len(full) for key in ("headline", "kind")]
        shares.append(sum(len(one["highlights"]) >= 2 for one in full) / len(full))
        yield [name, str(len(full)), *(f"{share:.0%}" for share in shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--keep", type=Path, help="where to write the reports, and their JSON")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/story.md")
    arguments = parser.parse_args()
    made, ratios = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for archive in sorted(arguments.folder.glob("*.tar.xz")):
            place, name = Path(scratch), archive.name.partition(".")[0]
            with tarfile.open(archive) as opened:
                opened.extractall(place, filter="data")
            keep = arguments.keep and arguments.keep.absolute() / name
            whole, daily = recaps(place / name, place / f"state-{name}", keep)
            made += daily
            ratios.append(whole["progress"]["commits"] / distinct_hashes(place / name))
            if keep:
                (keep / "recaps.jsonl").write_text("".join(json.dumps(one) + "\n" for one in daily), encoding="utf-8")
    commits = [["Histories", "Commits counted, as a share of distinct hashes"]]
    commits.append([str(len(ratios)), f"{min(ratios):.0%} to {max(ratios):.0%}"])
    pages.show("story.md", {"real reports": _rows(made), "commits": commits}, arguments.write)


if __name__ == "__main__":
    main()
