"""Print measured tables, and put them between their markers in a page of the manual."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def show(page: str, tables: Mapping[str, Iterable[Sequence[str]]], write: bool) -> None:
    for name, table in tables.items():
        print(_markdown(rows := list(table)), flush=True)
        if write:
            (DOCS / page).write_text(
                with_table((DOCS / page).read_text(encoding="utf-8"), name, rows), encoding="utf-8"
            )


def with_table(text: str, name: str, rows: Sequence[Sequence[str]]) -> str:
    before, opening, rest = text.partition(f"<!-- {name} -->\n")
    return before + opening + _markdown(rows) + rest[rest.index("<!-- end -->") :]


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the heading."""
    lines = [rows[0], ["---", *["--:"] * (len(rows[0]) - 1)], *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
