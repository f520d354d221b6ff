"""Record the readers' editions, after a change to their weights or word lists: `python -m lab.editions`."""

from __future__ import annotations

import json

from emotional_recap.affect import edition


def record() -> None:
    edition.DIGESTS.write_text(json.dumps(edition.current_digests(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record()
