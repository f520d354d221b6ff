"""Where state will last, and where else it may lie. Standard library only, for Python 3.7 and later."""

from __future__ import annotations

import os
import sys
from pathlib import Path

_NAME = "emotional-recap"
# A snap or Flatpak editor points XDG_DATA_HOME into its own folder, which goes when the editor does.
_EDITORS_OWN = ("snap", ".var/app")
_IN_EDITORS = ("snap/*/current/.local/share", ".var/app/*/data")
_IN_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def lasting() -> Path:
    """Where new state goes."""
    if _keeps_only_claudes_folder():
        return _claude_folder() / _NAME
    if _is_store_python():
        return Path.home() / f".{_NAME}"
    return _usual()


def in_use() -> Path:
    """What this program has always seen comes first, so that where there are two folders, neither vanishes."""
    return next(filter(holds_state, candidates()), None) or lasting()


def candidates() -> list[Path]:
    own = [folder / _NAME for folder in (_named_data_folder(), _system_data_folder()) if folder]
    diverted = _diverted()
    first = diverted if _is_store_python() else []
    others = [_usual(), _claude_folder() / _NAME, Path.home() / f".{_NAME}", *own, *diverted]
    return list(dict.fromkeys([*first, own[0], lasting(), *others]))


def will_last(folder: Path) -> bool:
    if _keeps_only_claudes_folder():
        return folder == lasting() or not _is_in_the_containers_layer(folder.parent)
    return not _is_an_editors(folder) and folder not in _diverted()


def holds_state(folder: Path) -> bool:
    try:
        return any(not path.name.endswith(".lock") for path in folder.iterdir())
    except OSError:
        return False


def _usual() -> Path:
    named = _named_data_folder()
    if named and _is_an_editors(named):
        before_snap = os.environ.get("XDG_DATA_HOME_VSCODE_SNAP_ORIG")
        named = Path(before_snap) if before_snap else None
    return (named or _system_data_folder()) / _NAME


def _named_data_folder() -> Path | None:
    named = Path(os.environ.get("XDG_DATA_HOME", "").strip())
    return named if named.is_absolute() and sys.platform != "win32" else None


def _system_data_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    return Path.home() / ("Library/Application Support" if sys.platform == "darwin" else ".local/share")


def _diverted() -> list[Path]:
    if sys.platform == "win32":
        return sorted(_system_data_folder().glob(f"{_IN_STORE_PYTHONS}/{_NAME}"))
    return [folder for pattern in _IN_EDITORS for folder in sorted(Path.home().glob(f"{pattern}/{_NAME}"))]


def _is_an_editors(folder: Path) -> bool:
    return any(Path.home() / place in folder.parents for place in _EDITORS_OWN)


def _is_store_python() -> bool:
    """Its writes to AppData are diverted to a folder that is deleted with it."""
    return sys.platform == "win32" and "PythonSoftwareFoundation" in sys.base_prefix


def _claude_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser().absolute()


def _keeps_only_claudes_folder() -> bool:
    """A dev container is rebuilt from its image, all but what is mounted in it."""
    if not any(os.environ.get(name) for name in ("DEVCONTAINER", "REMOTE_CONTAINERS", "CODESPACES")):
        is_container = Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
        if not (is_container and os.path.ismount(_claude_folder())):
            return False
    return _is_in_the_containers_layer(_usual().parent)


def _is_in_the_containers_layer(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    return nearest.stat().st_dev == Path("/").stat().st_dev
