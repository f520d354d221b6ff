"""Small Markdown files of `- key: value` lines. Each value is JSON, so that any path or name reads back as it was."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

_FIELD = re.compile(r"^- (\w+): (.*?)\r?$", re.MULTILINE)


def text_of(title: str, fields: Mapping[str, Any]) -> str:
    return "\n".join([f"# {title}", "", *(f"- {name}: {json.dumps(value)}" for name, value in fields.items()), ""])


def fields_in(text: str) -> dict[str, Any]:
    """A value that is not JSON is taken as it was written."""

    def value_of(written: str) -> Any:
        try:
            return json.loads(written)
        except (ValueError, RecursionError):
            return written.strip()

    return {name: value_of(written) for name, written in _FIELD.findall(text)}
