"""What the agent is told after a recap, beyond the summary. SKILL.md says what to do with each."""

from __future__ import annotations

from pathlib import Path

from emotional_recap.affect.installation import FULL
from emotional_recap.report.phrases import displayable
from emotional_recap.state import notices, preferences

_MOST_PROFILE_LINES, _LONGEST_PROFILE_LINE = 3, 160


def after_recap(state: Path, settings: preferences.Settings, looks_again: bool) -> list[str]:
    due = {}
    if not (state / preferences.NAME).exists():
        due["first time"] = "first time. The defaults were used; `config` changes them."
    if settings.chosen.reader == "auto" and not FULL.folder(state / "models").exists():
        due["full reader"] = f"full reader. A more accurate reader is a {FULL.megabytes} MB download."
    said = notices.once(state, due)
    lines = {
        f"profile {each}": f"profile line: {displayable(each, _LONGEST_PROFILE_LINE)}" for each in settings.profile
    }
    said += notices.once(state, lines, _MOST_PROFILE_LINES)
    return said + ["second look. Messages are waiting."] * looks_again
