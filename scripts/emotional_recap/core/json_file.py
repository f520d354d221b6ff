"""A JSON file that a person owns: locked while it changes, backed up, and never overwritten when damaged."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from emotional_recap.core.errors import RecapError
from emotional_recap.core.files import locked, read_text, write_private

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class JsonFile:
    path: Path

    @property
    def backup(self) -> Path:
        return self.path.with_name(f"{self.path.name}.bak")

    def read(self) -> dict[str, Any] | None:
        """None if there is no file. The error for a damaged one quotes nothing from it."""
        if (text := read_text(self.path)) is None:
            return None
        try:
            document = json.loads(
                text, strict=False, object_pairs_hook=_without_repeats, parse_constant=_finite, parse_float=_finite
            )
        except json.JSONDecodeError as error:
            raise self.damaged(f"line {error.lineno}, column {error.colno}: {error.msg}") from error
        except (ValueError, RecursionError) as error:
            raise self.damaged(str(error)) from error
        if not isinstance(document, dict):
            raise self.damaged("it does not hold a JSON object")
        return document

    def damaged(self, where: str) -> RecapError:
        restore = f", or copy {self.backup} over it" if self.backup.is_file() else ""
        return RecapError(
            f"{self.path} is damaged ({where}). It has not been changed. Mend that in an editor{restore}."
        )

    @contextmanager
    def held(self) -> Iterator[None]:
        """Read and write inside this, and two writers lose nothing."""
        real = self.path.resolve()
        with locked(real.with_name(f".{real.name}.lock")):
            yield

    def write(self, document: dict[str, Any], keep_previous: bool = True) -> None:
        """The backup is the old file or, without `keep_previous`, the new one, so that what was deleted is gone."""
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        text = _LONE_SURROGATE.sub(lambda half: f"\\u{ord(half[0]):04x}", text)
        write_private(self.backup, self.path.read_bytes() if keep_previous and self.path.is_file() else text)
        write_private(self.path.resolve(), text)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice, and one value would be lost")
    return found


def _finite(written: str) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(f"{written[:20]} is not a number that JSON can hold")
    return number
