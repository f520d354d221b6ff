"""Take state out of a folder that an editor's update or a container's rebuild would delete."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from emotional_recap.core import state_places


def move_if_at_risk() -> str | None:
    """Returns what to tell the person. If it cannot be moved, as in a sandbox, it goes on being used where it is."""
    if os.environ.get("EMOTIONAL_RECAP_HOME"):
        return None
    old, new = state_places.in_use(), state_places.lasting()
    if old == new or old.is_symlink() or state_places.will_last(old) or state_places.holds_state(new):
        return None
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        _move(old, new)
    except OSError:
        return None
    with suppress(OSError):  # run logs hold the reports' old paths
        old.symlink_to(new, target_is_directory=True)
    return f"Your emotional-recap files have moved from {old}, which would not have lasted, to {new}."


def _move(old: Path, new: Path) -> None:
    """The new folder appears whole or not at all, and the old goes only afterwards."""
    import shutil
    from tempfile import TemporaryDirectory

    with suppress(OSError):
        old.rename(new)
        return
    with TemporaryDirectory(dir=new.parent, prefix=".emotional-recap-") as drafts:
        shutil.copytree(old, Path(drafts) / "state", symlinks=True).rename(new)
    spent = old.rename(old.with_name(f"{old.name}-moved"))
    shutil.rmtree(spent, ignore_errors=True)
