"""Choose the reader. Nothing heavy is imported or loaded until there is something to read."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from emotional_recap.affect.edition import edition_of
from emotional_recap.affect.installation import FULL, BaseModel
from emotional_recap.affect.model import Reader, ReaderFailed, Reading, Turn
from emotional_recap.core.progress import Progress, silent

if TYPE_CHECKING:
    from emotional_recap.affect.heads import ToneModel

_ENCODER_LIBRARIES = ("onnx", "onnxruntime", "safetensors", "tokenizers")


@cache
def light() -> Reader:
    return _LazyReader(Path(), ())


def choose(wanted: str, models: Path) -> tuple[Reader, list[str]]:
    """The reader, and a warning if it is not the one expected. `auto` means whatever is installed in `models`."""
    try:
        if wanted == "light" or (wanted == "auto" and FULL.condition(models) == "missing"):
            return light(), []
        _check(FULL, models, checksums=False)
    except (ReaderFailed, OSError) as error:
        return light(), [f"Using the light reader: {error}"]
    return _LazyReader(models, (FULL,)), []


class _LazyReader:
    def __init__(self, models: Path, bases: Sequence[BaseModel]) -> None:
        self._models, self._bases = models, bases
        self.name = bases[-1].reader if bases else "light"

    @property
    def edition(self) -> str:
        return edition_of(self.name)

    def read(self, turns: Sequence[Turn], progress: Progress = silent) -> list[Reading]:
        if not turns:
            return []
        from emotional_recap.affect.reading import read

        return read(self._model, [turn.text for turn in turns], progress)

    @cached_property
    def _model(self) -> ToneModel:
        if not self._bases:
            from emotional_recap.affect.light import LightModel

            return LightModel()
        try:
            _check(FULL, self._models, checksums=True)
            from emotional_recap.affect.full import FullModel

            return FullModel(FULL.folder(self._models))
        except ReaderFailed:
            raise
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            cause = " ".join(str(error).split())[:200]
            raise ReaderFailed(
                f"the full reader did not load ({cause}); run `emotional-recap model install`."
            ) from error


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
