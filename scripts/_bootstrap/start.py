"""Run a launcher's command here if this Python will do, and otherwise in one that will."""

from __future__ import annotations

import os
import sys

from _bootstrap import SetupError, environments

# Set for the run inside an environment: its folder, and the Python that can build it again.
_ENVIRONMENT, _BUILDER = "EMOTIONAL_RECAP_ENVIRONMENT", "EMOTIONAL_RECAP_BUILDER"
_REPAIRED = "EMOTIONAL_RECAP_REPAIRED"
# Nobody is watching these, and a status line is cancelled too often to finish an install.
_UNATTENDED = (["capture"], ["statusline"], ["weekly-line"])


def launch(module: str, is_repeatable: bool = False) -> None:
    """Call the module's `main`. `is_repeatable` says that a run that broke halfway may simply be started again."""
    environment, builder = os.environ.pop(_ENVIRONMENT, ""), os.environ.pop(_BUILDER, "")
    if not environment:
        try:
            _move_to_a_fit_python()
        except SetupError as error:
            sys.exit(0 if sys.argv[1:] in _UNATTENDED else f"Error: {error}")
        except KeyboardInterrupt:
            sys.exit("Set-up was interrupted. The next run starts it again.")
    has_begun = False
    try:
        if environment and (_is_installing_a_model() or sys.argv[1:2] == ["doctor"]) and _is_damaged():
            raise ImportError("a library's files are missing")
        __import__(module)
        has_begun = True
        sys.modules[module].main()
    except Exception as error:
        is_library = isinstance(error, ImportError) and not (error.name or "").startswith("emotional_recap")
        if not (environment and (is_library or _is_damaged())):
            raise
        _repair(environment, builder, error, goes_on=is_repeatable or not has_begun)


def _move_to_a_fit_python() -> None:
    from _bootstrap import libraries

    is_asked = _is_installing_a_model()
    has_full = any(environments.kind_of(folder) == "full" for folder in environments.finished())
    kinds = ["full"] if is_asked else ["full", "light"] if has_full else ["light"]
    for kind in kinds:
        requirements = libraries.wanted(kind)
        if sys.version_info[:2] >= (3, 10) and libraries.are_here(requirements):
            return
        try:
            _enter(environments.built_for(requirements) or _built(kind, requirements))
        except SetupError as error:
            earlier = [folder for folder in environments.runnable() if environments.kind_of(folder) == kind]
            if is_asked or not (earlier or kind == "full"):
                raise
            if sys.argv[1:] not in _UNATTENDED:
                print(f"Warning: {error}\nGoing on with the libraries that there are.", file=sys.stderr)
            if earlier:
                _enter(earlier[0], can_rebuild=False)


def _is_installing_a_model() -> bool:
    words = [argument for argument in sys.argv[1:] if argument != "--for-agent"]
    return words[:2] == ["model", "install"] and not {"-h", "--help"} & set(words)


def _built(kind: str, requirements: list[str]) -> str:
    from _bootstrap import building, pythons

    if sys.version_info[:2] < (3, 10):
        python = pythons.newer()
        if python:
            _run_with(python)
        if not pythons.uv():
            raise SetupError(
                f"emotional-recap needs Python 3.10 or later. This is {sys.version.split()[0]}, and no newer one was "
                "found. Install one (`brew install python`, or from python.org) or uv, then run the same command."
            )
    if sys.argv[1:] in _UNATTENDED and not _may_install_unattended():
        raise SetupError("The libraries are not installed.")
    return building.build(kind, requirements)


def _may_install_unattended() -> bool:
    """After an update that changes the libraries, capture would otherwise stop without a word."""
    from emotional_recap.core import unattended
    from emotional_recap.core.paths import state_folder

    return sys.argv[1:] == ["capture"] and unattended.may_install(state_folder())


def _enter(environment: str, can_rebuild: bool = True) -> None:
    environments.note_use(environment)
    builder = sys.executable if can_rebuild else ""
    os.environ.update({_ENVIRONMENT: environment, _BUILDER: builder})
    try:
        _run_with(environments.python_in(environment))
    except OSError as error:
        del os.environ[_ENVIRONMENT]
        _repair(environment, builder, error, goes_on=True)


def _is_damaged() -> bool:
    from _bootstrap import libraries

    return libraries.lack_files()


def _repair(environment: str, builder: str, error: Exception, goes_on: bool) -> None:
    """Without its list an environment fits no run, so the next builds another. It still says which kind."""
    if sys.argv[1:] in _UNATTENDED and not _may_install_unattended():
        sys.exit(0)
    if not builder or os.environ.get(_REPAIRED):
        sys.exit(f"Error: The libraries in {environment} do not work ({error}), and could not be replaced.")
    try:
        open(os.path.join(environment, environments.READY), "w").close()
    except OSError:
        sys.exit(f"Error: The libraries in {environment} are damaged. Run this once in a terminal, to replace them.")
    if not goes_on:
        sys.exit(
            f"Error: The libraries were damaged ({error}), and the next run replaces them. "
            "Check whether this change was stored before you repeat it."
        )
    os.environ[_REPAIRED] = "1"
    _run_with(builder)


def _run_with(python: str) -> None:
    """Does not return."""
    command = [python, *sys.argv]
    sys.stdout.flush()
    if sys.platform == "win32":  # there, exec returns to the shell before the work is done
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(python, command)
