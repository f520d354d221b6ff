"""Print measured tables, and put them between their markers in a page of the manual."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def show(page: str, tables: Mapping[str, Iterable[Sequence[str]]], write: bool) -> None:
    """The first row of each table is its heading."""
    for name, table in tables.items():
        heading, *rows = table
        lines = [heading, ["---", *["--:"] * (len(heading) - 1)], *rows]
        text = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        print(text, flush=True)
        if write:
            before, opening, rest = (DOCS / page).read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
            (DOCS / page).write_text(before + opening + text + rest[rest.index("<!-- end -->") :], encoding="utf-8")
