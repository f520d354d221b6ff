"""What the agent is told after a recap, beyond the summary. SKILL.md says what to do with each."""

from __future__ import annotations

from emotional_recap.affect.installation import FULL, MULTILINGUAL
from emotional_recap.app import consent
from emotional_recap.app.workspace import Workspace
from emotional_recap.preferences import file
from emotional_recap.report.phrases import displayable
from emotional_recap.report.recap import Recap
from emotional_recap.runs import notices

_MOST_PROFILE_LINES, _LONGEST_PROFILE_LINE = 3, 160
_UNSCORED_SHARE = 0.2


def after_recap(workspace: Workspace, recap: Recap, wants_second_look: bool) -> list[str]:
    state, total, due = workspace.state, recap.analysis.counts.total, {}
    if not (state / file.NAME).exists():
        due["first time"] = "first time. The defaults were used; `config` changes them."
    if workspace.preferences.reader == "auto" and not FULL.folder(workspace.models).exists():
        due["full reader"] = f"full reader. A more accurate reader is a {FULL.megabytes} MB download."
    is_multilingual = total.unscored and total.unscored >= _UNSCORED_SHARE * total.messages
    if is_multilingual and not MULTILINGUAL.folder(workspace.models).exists():
        due["multilingual reader"] = (
            f"multilingual reader. {total.unscored:,} of {total.messages:,} messages were not in English. "
            f"A reader for them is a {MULTILINGUAL.megabytes} MB download."
        )
    said = notices.once(state, due)
    if offered := consent.offer(workspace):
        said.append(f"other agents. {offered}")
    profile = {
        f"profile {line}": f"profile line: {displayable(line, _LONGEST_PROFILE_LINE)}"
        for line in workspace.settings.profile
    }
    said += notices.once(state, profile, _MOST_PROFILE_LINES)
    if wants_second_look:
        said.append("second look. Messages are waiting.")
    return said
