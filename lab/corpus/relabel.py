"""Blind relabelling: deal out numbered sheets that show only the text, then collect the answers.

python -m lab.corpus.relabel deal FOLDER
python -m lab.corpus.relabel collect FOLDER/NNN.answers ...

An answer file has one `NUMBER LABEL` a line, in the short form of GUIDE.md.
"""

from __future__ import annotations

import argparse
import json
import random
from pathlib import Path

from lab.corpus import store
from lab.corpus.labels import parse_label

SHEET_LINES = 300


def deal(folder: Path) -> None:
    done = store.second_readings()
    waiting = [each for each in store.first_readings() if each["id"] not in done]
    random.Random(0).shuffle(waiting)
    folder.mkdir(parents=True, exist_ok=True)
    first_number = len(list(store.SECOND_PASS.glob("*.jsonl"))) + 1
    for number, start in enumerate(range(0, len(waiting), SHEET_LINES), first_number):
        chosen, sheet = waiting[start : start + SHEET_LINES], folder / f"{number:03}.txt"
        lines = [f"{index} {each['text']}".replace("\n", "\\n") for index, each in enumerate(chosen, 1)]
        sheet.write_text("\n".join(lines) + "\n", encoding="utf-8")
        sheet.with_suffix(".key").write_text(json.dumps([each["id"] for each in chosen]), encoding="utf-8")
        print(sheet)


def collect(answers: Path) -> None:
    ids = json.loads(answers.with_suffix(".key").read_text(encoding="utf-8"))
    labels = {}
    for line in filter(str.strip, answers.read_text(encoding="utf-8").splitlines()):
        number, _, short = line.strip().partition(" ")
        try:
            labels[int(number)] = parse_label(short)
        except ValueError as error:
            raise SystemExit(f"{answers}: {line}: {error}") from None
    if missing := [number for number in range(1, len(ids) + 1) if number not in labels]:
        raise SystemExit(f"{answers} has no answer for {missing}")
    records = [{"id": message_id, **labels[number]} for number, message_id in enumerate(ids, 1)]
    store.write(store.SECOND_PASS / f"{answers.stem}.jsonl", sorted(records, key=lambda each: each["id"]))
    print(f"{answers}: stored {len(records)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["deal", "collect"])
    parser.add_argument("paths", nargs="+", type=Path)
    arguments = parser.parse_args()
    for path in arguments.paths:
        (deal if arguments.action == "deal" else collect)(path)


if __name__ == "__main__":
    main()
