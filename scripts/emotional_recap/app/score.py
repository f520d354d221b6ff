"""Read any texts, each with those before it in its conversation."""

from __future__ import annotations

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import partial
from itertools import islice
from typing import Any

from emotional_recap.affect import readers
from emotional_recap.affect.model import TURNS_BEFORE, Turn
from emotional_recap.app.reading import read_with_care
from emotional_recap.app.workspace import Workspace
from emotional_recap.core.errors import RecapError
from emotional_recap.sources.pastes import without_pastes

_AT_ONCE = 2000
_FORM = 'Each line needs the form {"text": "..."}.'


def score(workspace: Workspace, lines: Iterable[str], wanted: str | None) -> Iterator[dict[str, Any]]:
    reader, warnings = readers.choose(wanted or workspace.preferences.reader, workspace.models)
    workspace.warn(*warnings)
    rows = _turns(lines)
    while batch := list(islice(rows, _AT_ONCE)):
        read = partial(read_with_care, turns=[turn for _, turn in batch])
        reader, found = readers.falling_back(reader, read, workspace.warn)
        for (row, _), reading in zip(batch, found, strict=True):
            identity = {"id": row["id"]} if "id" in row else {}
            yield {**identity, **asdict(reading), "reader": reader.name}


def _turns(lines: Iterable[str]) -> Iterator[tuple[dict[str, Any], Turn]]:
    earlier: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=TURNS_BEFORE))
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line.lstrip("\ufeff"), strict=False)
        except (ValueError, RecursionError) as error:
            raise RecapError(f"Line {number} is not JSON. {_FORM}") from error
        if not isinstance(row, dict) or not isinstance(row.get("text"), str):
            raise RecapError(f'Line {number} has no "text" string. {_FORM}')
        text = without_pastes(row["text"])
        before = deque[str]() if row.get("conversation") is None else earlier[json.dumps(row["conversation"])]
        yield row, Turn(text, tuple(before))
        if text:
            before.append(text)
