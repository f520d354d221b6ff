"""Find or build a Python environment that has the bundle's libraries. Standard library only.

The environment holds libraries alone. The code always runs from the clone, so `git pull` is an upgrade.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 10)
_PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
_IMPORT_NAMES = {"pyyaml": "yaml"}


class SetupError(Exception):
    pass


def ensure_libraries(launcher: str) -> None:
    """Return if this Python will do. Otherwise run the launcher again in one that will."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(
            f"emotional-recap needs Python 3.10 or later, and this is {sys.version.split()[0]}. "
            "Install a newer one from python.org or with your package manager, and run this with it."
        )
    try:
        python = _python_to_use(sys.argv[1:])
    except SetupError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. The next run starts it again.")
    if python:
        command = [str(python), launcher, *sys.argv[1:]]
        if sys.platform == "win32":  # there, exec returns to the shell before the work is done
            sys.exit(subprocess.call(command))
        os.execv(command[0], command)


def requirements(extra: str | None = None) -> list[str]:
    """From pyproject.toml, by pattern, because Python 3.10 has no TOML parser."""
    project = _PYPROJECT.read_text(encoding="utf-8")
    lists = [re.search(rf"^{name} = \[(.*?)\]$", project, re.M | re.S) for name in ("dependencies", extra) if name]
    return [each for found in lists if found for each in re.findall(r'"([^"]+)"', found[1])]


def _python_to_use(arguments: list[str]) -> Path | None:
    light, full = (
        _environments() / f"py{sys.version_info[0]}.{sys.version_info[1]}-{kind}" for kind in ("light", "full")
    )
    if Path(sys.prefix).resolve() in (light.resolve(), full.resolve()):
        return None
    asked_for_full = arguments[:2] == ["model", "install"] and "--help" not in arguments
    if asked_for_full or (full / "ready").exists():
        try:
            return _provide(full, requirements("full"))
        except SetupError as error:
            if asked_for_full:
                raise
            print(f"Warning: {error}", file=sys.stderr)
    return _provide(light, requirements())


def _environments() -> Path:
    if sys.platform == "win32":
        usual = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    else:
        usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or usual).expanduser().absolute() / "emotional-recap" / "environments"


def _provide(folder: Path, wanted: list[str]) -> Path | None:
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if all(map(_is_installed, wanted)):
        return None

    def is_ready() -> bool:
        marker = folder / "ready"
        return python.exists() and marker.exists() and marker.read_text(encoding="utf-8").split() == wanted

    try:
        if not is_ready():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with _locked(folder.parent / f"{folder.name}.lock") as lock:
                if not is_ready():
                    _build(folder, python, wanted, lock)
    except OSError as error:
        raise SetupError(
            f"Cannot set up {folder}: {error.strerror}. If Claude Code's sandbox is on, run this once in a terminal."
        ) from error
    return python


def _is_installed(requirement: str) -> bool:
    name, _, bounds = requirement.partition(">=")
    least, _, below = bounds.partition(",<")
    if find_spec(_IMPORT_NAMES.get(name, name)) is None:
        return False
    version = _numbers(_versions().get(name.lower().replace("-", "_"), ""))
    return version >= _numbers(least) and (not below or version < _numbers(below))


@lru_cache(maxsize=1)
def _versions() -> dict[str, str]:
    """From the names of the installed records, which is many times quicker than importlib.metadata."""
    versions: dict[str, str] = {}
    for folder in sys.path:
        with suppress(OSError):
            for record in os.listdir(folder or "."):  # noqa: PTH208
                if record.endswith((".dist-info", ".egg-info")) and "-" in record:
                    name, version = record.rpartition(".")[0].split("-")[:2]
                    versions.setdefault(name.lower(), version)
    return versions


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _build(folder: Path, python: Path, wanted: list[str], lock: int) -> None:
    """`ready` is written last, so whatever an interrupted run left behind is cleared by the next."""
    print(f"Installing emotional-recap's libraries in {folder}. This happens once.", file=sys.stderr)
    (folder / "ready").unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    uv = shutil.which("uv")
    # uv ignores pip's settings, so pip may succeed where it failed.
    if not uv or (
        _run([uv, "venv", "--quiet", "--python", sys.executable, str(folder)], lock)
        or _run([uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", str(python), *wanted], lock)
    ):
        failure = _run([sys.executable, "-m", "venv", "--clear", str(folder)], lock)
        if failure:
            raise SetupError(
                "Python could not make a virtual environment. On Debian or Ubuntu, run "
                f"`sudo apt install python3-venv`; anywhere, installing uv also works. It said:\n{failure}"
            )
        failure = _run([str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted], lock)
        if failure:
            raise SetupError(
                f"The libraries could not be installed. Check the connection and try again. pip said:\n{failure}"
            )
    (folder / "ready").write_text("\n".join(wanted), encoding="utf-8")


def _run(command: list[str], lock: int) -> str:
    """The end of the command's output if it failed. An installer that outlives us keeps the lock."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        cwd=_environments(),  # away from a project that has its own `venv.py` or uv settings
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        pass_fds=() if sys.platform == "win32" else (lock,),
    )
    return ("\n".join(result.stdout.strip().splitlines()[-4:]) or "(nothing)") if result.returncode else ""


@contextmanager
def _locked(path: Path) -> Iterator[int]:
    """A lock that the system releases if we are killed."""
    with path.open("a") as file:
        waited = False
        while not _try_lock(file.fileno()):
            if not waited:
                print("Waiting for another run to finish setting up.", file=sys.stderr)
            waited = True
            time.sleep(0.2)
        yield file.fileno()


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
