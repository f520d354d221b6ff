"""Build an environment, beside the one that it replaces, which stays whole whatever happens."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from _bootstrap import SetupError, environments, failures, pythons


def build(kind: str, requirements: list[str]) -> str:
    """Returns the new folder. Under a Python that is too old, only uv can do it."""
    home = environments.home()
    try:
        os.makedirs(home, exist_ok=True)
        with _locked(os.path.join(home, "building.lock")) as lock:
            return environments.built_for(requirements) or _build(kind, requirements, lock)
    except OSError as error:
        raise SetupError(
            f"Cannot set up {home}: {error.strerror}. If Claude Code's sandbox is on, run this once in a terminal."
        ) from error


def _build(kind: str, requirements: list[str], lock: int) -> str:
    for unfinished in set(environments.folders()) - set(environments.finished()):
        shutil.rmtree(unfinished, ignore_errors=True)
    folder = tempfile.mkdtemp(prefix=f"libraries-{kind}-", dir=environments.home())
    print(f"Installing emotional-recap's libraries in {folder}. It takes a minute or so, once.", file=sys.stderr)
    try:
        _install(folder, requirements, lock)
    except SetupError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    with open(os.path.join(folder, environments.READY), "w", encoding="utf-8") as file:
        file.write("\n".join(requirements))
    return folder


def _install(folder: str, requirements: list[str], lock: int) -> None:
    python, uv, is_too_old = environments.python_in(folder), pythons.uv(), sys.version_info[:2] < (3, 10)
    if uv:
        failure = _run([uv, "venv", "--quiet", "--python", ">=3.10" if is_too_old else sys.executable, folder], lock)
        if failure and is_too_old:
            raise SetupError(f"uv could not fetch a newer Python. {failures.explained(failure, 'Python')}")
        if not failure and not _run(
            [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python, *requirements], lock
        ):
            return
    # uv ignores pip's settings, so pip may succeed where it failed.
    failure = _run(
        [python, "-m", "ensurepip"] if is_too_old else [sys.executable, "-m", "venv", "--clear", folder], lock
    )
    if failure:
        raise SetupError(
            "Python could not make a virtual environment. On Debian or Ubuntu, run `sudo apt install python3-venv`; "
            f"anywhere, installing uv also works. It said:\n{failures.last_lines(failure)}"
        )
    # Not --quiet, which would hide a certificate that was refused.
    options = ["--prefer-binary", "--retries", "2", "--progress-bar", "off", "--disable-pip-version-check"]
    failure = _run([python, "-m", "pip", "install", *options, *requirements], lock)
    if failure:
        version = subprocess.check_output([python, "--version"], text=True).strip()
        raise SetupError(f"The libraries could not be installed. {failures.explained(failure, version)}")


def _run(command: list[str], lock: int) -> str:
    """The command's output if it failed. An installer that outlives us keeps the lock."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        cwd=environments.home(),  # away from a project that has its own `venv.py` or uv settings
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        pass_fds=() if sys.platform == "win32" else (lock,),
    )
    return (result.stdout or "(nothing)") if result.returncode else ""


@contextmanager
def _locked(path: str) -> Iterator[int]:
    """A lock that the system releases if we are killed."""
    with open(path, "a") as file:
        if not _try_lock(file.fileno()):
            print("Waiting for another run to finish setting up.", file=sys.stderr)
            while not _try_lock(file.fileno()):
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
