"""Time each command on a sheet with a long journal, start-up included: python -m lab.sheet_benchmark [ENTRIES]"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from datetime import timedelta
from pathlib import Path

from emotional_recap.core.bundle import ROOT
from lab.sheet_example import LAST_DAY, played

RUNS = 7


def long_sheet(count):
    """The example sheet, with an entry near the word limits and an award for each of `count` days."""
    sheet, entries, log = played().sheet, [], []
    for age in range(count):
        day = f"{LAST_DAY - timedelta(age + 1):%d/%m/%Y}"
        bullets = {
            key: [f"Point {point} of day {count - age} " + "and so on " * triples for point in range(3)]
            for key, triples in (("events", 4), ("insights", 7), ("tensions", 7))
        }
        entries.append({"num": count - age, "date": day, "title": f"Day {count - age}", **bullets})
        log.append({"date": day, "type": "session", "amount": 5, "reason": "Turned up", "totalAfter": 75})
    chapters = [{"name": f"Chapter {start}", "entries": entries[start : start + 50]} for start in range(0, count, 50)]
    return {**sheet, "insights": chapters, "_xpLog": log}


def processor_seconds(arguments, update):
    def spent():
        return sum(os.times()[2:4])

    start = spent()
    command = [sys.executable, ROOT / "scripts" / "sheet.py", *arguments]
    done = subprocess.run(command, input=json.dumps(update).encode(), check=True, capture_output=True)
    return spent() - start, len(done.stdout)


def main(count):
    sheet = long_sheet(count)
    chapter = {"name": "Today", "entries": [{"title": "One more", "events": ["Opened the stall in the rain."]}]}
    partial = {"_merge": True, "mainQuest": {"progress": 30}, "health": 70, "insights": [chapter]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "data.json"
        for name, arguments, update in (
            ("apply, partial", ["apply"], partial),
            ("apply, whole sheet", ["apply"], {**sheet, "insights": [chapter, *sheet["insights"]]}),
            ("log", ["log", "daylight", "20"], None),
            ("show", ["show"], None),
            ("render", ["render", "--output", str(path.with_suffix(".html"))], None),
        ):
            runs = []
            for _ in range(RUNS):
                path.write_text(json.dumps(sheet, indent=2), encoding="utf-8")
                runs.append(processor_seconds([*arguments, "--file", str(path)], update))
            seconds = [spent for spent, _ in runs]
            print(f"{name:20} median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s, {runs[0][1]} bytes")
        sizes = (file.stat().st_size // 1000 for file in (path, path.with_suffix(".html")))
        print("{} entries: data.json {} KB, page {} KB".format(count, *sizes))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
