"""Choose the reader. Nothing heavy is imported or loaded until there is something to read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from emotional_recap.affect.edition import edition_of
from emotional_recap.affect.installation import FULL, MULTILINGUAL, BaseModel
from emotional_recap.affect.model import Reader, ReaderFailed, Reading, Turn
from emotional_recap.core.progress import Progress, silent

if TYPE_CHECKING:
    from emotional_recap.affect.calibration import CalibratedModel

_ENCODER_LIBRARIES = ("onnx", "onnxruntime", "safetensors", "tokenizers")
Result = TypeVar("Result")


@cache
def light() -> Reader:
    return _LazyReader(Path(), ())


def choose(wanted: str, models: Path) -> tuple[Reader, list[str]]:
    """The reader, and a warning for each part that is wanted but cannot be used.

    `auto` means whatever is installed in `models`. `multilingual` reads the other languages, and leaves English to
    the full reader if that is installed, or else to the light one.
    """
    usable, obstacles = [], []
    for base in {"light": (), "full": (FULL,)}.get(wanted, (FULL, MULTILINGUAL)):
        try:
            if base.reader == wanted or base.condition(models) != "missing":
                _check(base, models, checksums=False)
                usable.append(base)
        except (ReaderFailed, OSError) as obstacle:
            obstacles.append(obstacle)
    reader = _built_on(usable, models)
    return reader, [_warning(reader, obstacle) for obstacle in obstacles]


def falling_back(reader: Reader, use: Callable[[Reader], Result], warn: Callable[[str], None]) -> tuple[Reader, Result]:
    """Use the reader, and again without any part that fails to load. Gives the one that served, and the result."""
    failures = []
    while True:
        try:
            result = use(reader)
            break
        except _PartFailed as failure:
            reader = failure.rest
            failures.append(failure)
    for obstacle in failures:
        warn(_warning(reader, obstacle))
    return reader, result


def load(base: BaseModel, models: Path) -> CalibratedModel:
    """Raises ReaderFailed. This is where the base model's checksums are tested."""
    try:
        _check(base, models, checksums=True)
        from emotional_recap.affect import loading

        return loading.built_on(base, models)
    except ReaderFailed:
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        cause = " ".join(str(error).split())[:200]
        raise ReaderFailed(
            f"the {base.reader} reader did not load ({cause}); run `emotional-recap {base.install_command}`."
        ) from error


class _PartFailed(ReaderFailed):
    def __init__(self, cause: ReaderFailed, rest: Reader) -> None:
        super().__init__(str(cause))
        self.rest = rest


class _LazyReader:
    def __init__(self, models: Path, bases: Sequence[BaseModel]) -> None:
        self._models, self._bases = models, bases
        self._loaded: dict[BaseModel, CalibratedModel] = {}
        self.name = bases[-1].reader if bases else "light"

    @property
    def edition(self) -> str:
        english = edition_of("full" if FULL in self._bases else "light")
        return f"{edition_of('multilingual')}+{english}" if MULTILINGUAL in self._bases else english

    def read(self, turns: Sequence[Turn], progress: Progress = silent) -> list[Reading]:
        if not turns:
            return []
        from emotional_recap.affect.reading import read

        return read(self._model_for, turns, progress)

    def _model_for(self, is_english: bool) -> CalibratedModel | None:
        from emotional_recap.affect import loading

        base = FULL if is_english else MULTILINGUAL
        if base not in self._bases:
            return loading.light() if is_english else None
        if base not in self._loaded:
            try:
                self._loaded[base] = load(base, self._models)
            except ReaderFailed as failure:
                others = [other for other in self._bases if other != base]
                raise _PartFailed(failure, _built_on(others, self._models)) from failure
        return self._loaded[base]


def _built_on(bases: Sequence[BaseModel], models: Path) -> Reader:
    return _LazyReader(models, bases) if bases else light()


def _warning(reader: Reader, obstacle: Exception) -> str:
    return f"Using the {reader.name} reader: {obstacle}"


def _check(base: BaseModel, models: Path, *, checksums: bool) -> None:
    condition = base.condition(models, checksums=checksums)
    if condition != "installed":
        state = "is not installed" if condition == "missing" else "has a damaged file"
        raise ReaderFailed(f"the {base.reader} reader {state}; run `emotional-recap {base.install_command}`.")
    for library in _ENCODER_LIBRARIES:
        if not find_spec(library):
            raise ReaderFailed(
                f"the {base.reader} reader needs {library}; "
                f"install the `full` extra, or run `{base.install_command}` through scripts/recap.py."
            )
