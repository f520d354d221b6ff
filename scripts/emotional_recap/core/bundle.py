"""Where the shipped templates and reference files are, in a wheel or a clone."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent
ROOT = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent.parent
REFERENCE = ROOT / "reference"
TEMPLATES = ROOT / "templates"

RECAP = "emotional-recap"
COMPANIONS = frozenset({"emotional-memo", "character-sheet"})


@cache
def reference_yaml(name: str) -> Any:
    """A reference file with every scalar as text, so that "no" and "1980" stay as written."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((REFERENCE / name).read_text(encoding="utf-8"), Loader=loader)
