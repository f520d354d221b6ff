"""Retrain both readers and replace the weights in reference/weights: `python -m lab.train PUBLIC_SETS`."""

from __future__ import annotations

import argparse
import random
from pathlib import Path

from emotional_recap.affect.full import ADAPTER
from emotional_recap.affect.light import WEIGHTS
from emotional_recap.core.progress import silent
from emotional_recap.state import base_model
from lab import WORK
from lab.training import full, light, vocabulary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder of *.jsonl.gz that docs/accuracy.md describes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["full", "light"])
    arguments = parser.parse_args()
    base = WORK / "base"
    base_model.install(None, silent, base)
    vocabulary.write()
    if arguments.only != "light":
        checkpoint = WORK / f"warm-up-{arguments.seed}.safetensors"
        if not checkpoint.exists():
            full.warm_up(base, arguments.public_sets, checkpoint, arguments.seed)
        adapter = full.specialise(base, arguments.public_sets, checkpoint, arguments.seed)
        full.save(adapter, base, arguments.public_sets, ADAPTER)
    if arguments.only != "full":
        light.train(arguments.public_sets, base, random.Random(arguments.seed), WEIGHTS)


if __name__ == "__main__":
    main()
