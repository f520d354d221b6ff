"""Two things from the rest of the bundle that a conversation may call for. Neither touches the sheet."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import read_text
from emotional_recap.core.paths import state_folder
from emotional_recap.sheet.values import Record, record

_REPORT_FIELD = "- report_md: "


def support() -> Record:
    return record(reference_yaml("support.yaml"))


def latest_recap() -> Record:
    """Found through the recap's run log, as reports may be kept in a folder of the user's choosing."""
    for log in sorted((state_folder() / "sessions").glob("*.md"), key=lambda each: each.stem, reverse=True):
        for line in (read_text(log) or "").splitlines():
            with suppress(ValueError, TypeError):
                if line.startswith(_REPORT_FIELD) and Path(path := json.loads(line[len(_REPORT_FIELD) :])).is_file():
                    return {"recap": path}
    raise RecapError("There is no saved recap in Markdown. /emotional-recap makes one.")
