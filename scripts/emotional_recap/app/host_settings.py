"""What to put in Claude Code's settings for this install, spelt so that it outlasts an update."""

from __future__ import annotations

import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from emotional_recap.app.workspace import Workspace
from emotional_recap.core.bundle import ROOT
from emotional_recap.core.errors import RecapError
from emotional_recap.core.paths import claude_folder

_LAUNCHERS = (
    "scripts/recap.py",
    "skills/emotional-memo/scripts/memo.py",
    "skills/character-sheet/scripts/sheet.py",
)
_COMMANDS = ("emotional-recap", "emotional-memo", "character-sheet")


def settings_file() -> str:
    try:
        return str(claude_folder() / "settings.json")
    except RecapError:
        return "Claude Code's settings.json"


def claude_settings(workspace: Workspace) -> dict[str, object]:
    folders = [workspace.state]
    with suppress(RecapError):  # a check has reported it
        folders += [Path(folder).expanduser() for folder in [workspace.preferences.report_dir] if folder]
    return {"permissions": {"allow": _rules()}, "sandbox": {"filesystem": {"allowWrite": list(map(str, folders))}}}


def statusline_settings() -> dict[str, object]:
    return {"statusLine": {"type": "command", "command": f"{_lasting_launcher()} statusline", "refreshInterval": 10}}


def _rules() -> list[str]:
    is_windows = sys.platform == "win32"
    tools = ("Bash", "PowerShell") if is_windows else ("Bash",)
    pythons = ("py", "python", "python3") if is_windows else ("python3",)
    commands = [
        f'{python} "{root}/{launcher}"'
        for root in _spellings()
        for launcher in _LAUNCHERS
        for python in pythons
        if (ROOT / launcher).is_file()
    ]
    return [f"{tool}({command} *)" for tool in tools for command in commands or _COMMANDS]


def _spellings() -> list[str]:
    """A rule must spell the path as the skill does: by its link, if it has one, and with any plugin version."""
    claude = Path(settings_file()).parent
    versions = [folder.parent for folder in claude.glob("plugins/cache/*/emotional-recap/*") if folder.is_dir()]
    own = [ROOT.parent / "*"] if _is_cached_plugin() else [ROOT]
    linked = [folder for folder in [claude / "skills" / "emotional-recap"] if folder.resolve() == ROOT]
    return list(dict.fromkeys(path.as_posix() for path in [*linked, *own, *(folder / "*" for folder in versions)]))


def _is_cached_plugin() -> bool:
    """At plugins/cache/MARKETPLACE/PLUGIN/VERSION."""
    return ROOT.parts[-5:-3] == ("plugins", "cache")


def _lasting_launcher() -> str:
    if not (ROOT / _LAUNCHERS[0]).is_file():
        return shlex.quote(Path(shutil.which(_COMMANDS[0]) or _COMMANDS[0]).as_posix())
    python = "python3" if sys.platform != "win32" else "py" if shutil.which("py") else "python"
    # Claude Code's own clone of the marketplace stays where it is, while each version gets a new folder.
    root = ROOT.parents[3] / "marketplaces" / ROOT.parts[-3] if _is_cached_plugin() else ROOT
    if (root / _LAUNCHERS[0]).is_file():
        return f"{python} {shlex.quote((root / _LAUNCHERS[0]).as_posix())}"
    return f'{python} "$(ls -dt {shlex.quote(ROOT.parent.as_posix())}/*/ | head -1){_LAUNCHERS[0]}"'
