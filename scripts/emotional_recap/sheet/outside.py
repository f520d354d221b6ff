"""Two things from the rest of the bundle that a conversation may call for. Neither touches the sheet."""

from __future__ import annotations

from emotional_recap.core.bundle import reference_yaml
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import state_folder
from emotional_recap.sheet.values import Record, record


def support() -> Record:
    return record(reference_yaml("support.yaml"))


def latest_recap() -> Record:
    from emotional_recap.runs import log

    if report := log.latest_report(state_folder(), "md"):
        return {"recap": str(report)}
    raise RecapError("There is no saved recap in Markdown. /emotional-recap makes one.")
