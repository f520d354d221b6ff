"""Check drafts and store each as writers/NAME.jsonl: `python -m lab.corpus.add_writer NAME.txt ...`.

A draft has `# natural` and `# contrast` headings, and under them one `LABEL | text` a line,
with `\\n` for a line break.
"""

from __future__ import annotations

import json
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from lab.corpus.labels import parse_label

WRITERS = Path(__file__).parent / "writers"
PARTS = ("natural", "contrast")


def parse_draft(draft: Path) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = []
    part = ""
    for number, line in enumerate(draft.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("#"):
            part = line.lstrip("# ").strip()
        elif line.strip():
            short, _, text = line.partition("|")
            try:
                if part not in PARTS or not text.strip():
                    raise ValueError("expected `LABEL | text` under `# natural` or `# contrast`")
                label = parse_label(short)
            except ValueError as error:
                raise SystemExit(f"{draft}:{number}: {error}") from None
            text = text.strip().replace("\\n", "\n")
            rows.append({"id": f"{draft.stem}-{len(rows) + 1}", "part": part, "text": text, **label})
    return rows


def main() -> None:
    for draft in map(Path, sys.argv[1:]):
        rows = parse_draft(draft)
        lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (WRITERS / f"{draft.stem}.jsonl").write_text(lines, encoding="utf-8")
        for part in PARTS:
            if chosen := [row for row in rows if row["part"] == part]:
                words = statistics.median(len(row["text"].split()) for row in chosen)
                counts = dict(Counter(row["polarity"] for row in chosen))
                print(draft.stem, part, len(chosen), counts, f"median {words} words")


if __name__ == "__main__":
    main()
