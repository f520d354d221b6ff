"""Change the standing preferences."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from emotional_recap.app.workspace import Mode, Workspace
from emotional_recap.core.errors import RecapError, WrongUsage
from emotional_recap.preferences import file, learning
from emotional_recap.preferences.values import LISTS, PARSERS, key_for, written


def set_values(workspace: Workspace, pairs: Sequence[tuple[str, str]]) -> list[str]:
    """A list is added to. Returns what to tell the person."""
    changes = [_checked(name, value) for name, value in pairs]
    for key, value in changes:
        if key in LISTS and value == "none" and getattr(workspace.preferences, key):
            raise RecapError(f"Nothing was changed. Names leave {key} one by one: `config remove {key} NAME`.")
    workspace.warn(*workspace.settings.warnings)
    news = [line for key, value in changes for line in learning.set_explicitly(workspace.state, key, value)]
    chosen, said = file.load(workspace.state).chosen, []
    for key, value in changes:
        in_force = written(getattr(chosen, key))
        # The model may read this, so the rest of a private list is not spelled out.
        said.append(f"{key}: added {value}" if key in LISTS and value != "none" else f"{key}: {in_force}")
        if key not in LISTS and in_force != value:
            workspace.warn(f"A line under Profile or Learned in {workspace.state / file.NAME} also sets {key}.")
        if key == "exclude" and value != "none":
            workspace.warn(*_unmatched(PARSERS[key](value)))
            news.append("What is already remembered of these is now hidden; `forget --project` erases it.")
    return said + news


def remove(workspace: Workspace, name: str, value: str) -> str:
    key, names = list_key(name), PARSERS["exclude"](value)
    listed = {item.casefold() for item in getattr(workspace.preferences, key)}
    if value.strip().casefold() in listed:
        names = (value.strip(),)
    if missing := [item for item in names or [value] if item.casefold() not in listed]:
        raise RecapError(f"{missing[0]!r} is not in {key}, so nothing was removed. `config show` lists it.")
    with file.held(workspace.state):
        file.take_out(workspace.state, key, {item.casefold() for item in names})
    return f"{key}: removed {written(names)}"


def list_key(name: str) -> str:
    if (key := key_for(name)) not in LISTS:
        raise WrongUsage.of("KEY", name, ", ".join(LISTS))
    return key


def _checked(name: str, value: str) -> tuple[str, str]:
    key, value = key_for(name), " ".join(value.split())
    if key not in PARSERS:
        raise WrongUsage.of("KEY", name, ", ".join(PARSERS))
    if key == "report_dir" and value.lower() not in ("", "default") and not value.startswith("~"):
        value = str(Path(value).absolute())
    try:
        wanted = PARSERS[key](value)
    except ValueError as accepted:
        raise WrongUsage.of(key, value, str(accepted)) from None
    if " # " in f" {value}" or "<!--" in value:
        raise WrongUsage(f"Invalid value for {key}: the file would read part of that as a comment.")
    if key == "exclude" and any(item.startswith(("./", "../")) or item in (".", "..") for item in wanted):
        raise WrongUsage(
            "Invalid value for exclude: a relative path would change with the working folder. "
            "Give a name or a full path."
        )
    return key, written(wanted)


def _unmatched(names: Sequence[str]) -> list[str]:
    from emotional_recap.app.capture import capture_unread
    from emotional_recap.app.choosing import matches_nothing
    from emotional_recap.ledger import recall, worktrees
    from emotional_recap.privacy.exclusion import Exclusion

    try:
        with Workspace.open(Mode.DRY_RUN) as looking:
            capture_unread(looking)
            exclusion = Exclusion(names, hidden=worktrees.hidden(looking.ledger))
            return [matches_nothing(name) for name in exclusion.unmatched(recall.folders(looking.ledger))]
    except RecapError as error:
        return [f"It is stored, but could not be checked against your projects. {error}"]
