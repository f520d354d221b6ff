"""One quiet line for Claude Code's status bar.

Loading a reader takes longer than a status line may. So the line is made from a glance that was saved earlier, and
when the end of the transcript shows something new, another process takes a new one for the next refresh.
"""

from __future__ import annotations

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

from emotional_recap.runs import glances
from emotional_recap.runs.glances import Glance

_END_BYTES = 2_000_000
_COMPANION = re.compile(
    rb'(?:command-name>|"(?:skill|command)": ?")/?(?:emotional-recap:)?(?:emotional-memo|character-sheet)'
)
_FROM_THE_PERSON = re.compile(rb'"type": ?"(?:user|queued_command)"')
_TOOLS_OWN = re.compile(rb'"type": ?"tool_result"')
# A refusal or an answer to a question can hold typing, and git says this of a commit.
_TELLING_OUTPUT = re.compile(rb'the user said|for the rejection|"answers"|\] (?<=[0-9a-f]{7}\] )')
_SECONDS_TO_WAIT, _SECONDS_BEFORE_ASKING_AGAIN = 3, 30


def line_for(transcript: Path, state: Path) -> str:
    """Empty until the whole conversation is known to be neither a companion's nor excluded."""
    size, saved = transcript.stat().st_size, glances.path_for(state, transcript)
    glance, settings = glances.load(saved), glances.settings_stamp(state)
    if not glance or glance.settings != settings or glance.size > size:
        # A conversation that was resumed would otherwise stay blank until something happened in it.
        _ask_for_a_glance(transcript, state, waits=not glance and size <= _END_BYTES)
        glance = glances.load(saved)
        if not glance or glance.settings != settings or glance.size > size:
            return ""
    if glance.is_hidden:
        return ""
    added = _added_since(transcript, glance.size, size)
    if added is None or _COMPANION.search(added):
        _ask_for_a_glance(transcript, state)
        return ""
    if len(added) > _END_BYTES // 4 or any(map(_may_matter, added.splitlines())):
        _ask_for_a_glance(transcript, state)
    return worded(glance, _others(state), time.time())


def worded(glance: Glance, others: list[Glance], now: float) -> str:
    """Typing in any conversation counts, so a second window or a /clear is no break."""
    stretches = [stretch for one in (glance, *others) for stretch in one.stretches if stretch[0] <= now]
    if not stretches:
        return ""
    first, last = glances.joined(stretches, glance.break_seconds)[-1]
    if now - last >= glance.break_seconds:
        parts = [f"{_length(now - last)} since your last message"]
    else:
        parts = [f"{_length(now - first)} since a break"]
    if glance.tries and now <= glance.tries_until:
        parts.append(f"try {glance.tries} on this one")
    return " · ".join(parts)


def _length(seconds: float) -> str:
    hours, minutes = divmod(int(seconds // 60), 60)
    return f"{hours // 24}d" if hours >= 48 else f"{hours}h {minutes:02}m" if hours else f"{minutes}m"


def _others(state: Path) -> list[Glance]:
    return [glance for glance in map(glances.load, glances.paths(state)) if glance]


def _added_since(transcript: Path, start: int, size: int) -> bytes | None:
    """None if it is too much to look through."""
    if size - start > _END_BYTES:
        return None
    with transcript.open("rb") as file:
        file.seek(start)
        return file.read(size - start)


def _may_matter(line: bytes) -> bool:
    return bool(_FROM_THE_PERSON.search(line) and (not _TOOLS_OWN.search(line) or _TELLING_OUTPUT.search(line)))


def _ask_for_a_glance(transcript: Path, state: Path, waits: bool = False) -> None:
    """The mark goes when the glance is saved, so one that fails is not tried at every refresh."""
    mark = glances.path_for(state, transcript).with_suffix(".asked")
    if mark.exists() and abs(time.time() - mark.stat().st_mtime) < _SECONDS_BEFORE_ASKING_AGAIN:
        return
    import subprocess

    for folder in (state, mark.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    mark.touch(mode=0o600)
    reading = subprocess.Popen(
        [sys.executable, "-m", "emotional_recap", "statusline", "--read", str(transcript)],
        cwd=Path(__file__).parents[2],  # where the package is, and no project's modules are
        env={
            **os.environ,
            "EMOTIONAL_RECAP_HOME": str(state),
            "CLAUDE_CONFIG_DIR": str(transcript.parent.parent.parent),
        },
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Claude Code cancels a status line when it starts the next
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    with suppress(subprocess.TimeoutExpired):
        reading.wait(_SECONDS_TO_WAIT if waits else 0)
