"""Retrain both readers and replace the weights in reference/weights: `python -m lab.train PUBLIC_SETS`."""

from __future__ import annotations

import argparse
import random
from pathlib import Path

from safetensors.numpy import load_file

from emotional_recap.affect.encoder import Encoder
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
    parser.add_argument("--keep-adapter", action="store_true", help="retrain only the light reader, and recalibrate")
    arguments = parser.parse_args()
    base, public_sets, seed = WORK / "base", arguments.public_sets, arguments.seed
    base_model.install(None, silent, base)
    vocabulary.write()
    if arguments.keep_adapter:
        adapter = load_file(ADAPTER)
    else:
        if not (checkpoint := WORK / f"warm-up-{seed}.safetensors").exists():
            full.warm_up(base, public_sets, checkpoint, seed)
        adapter = full.specialise(base, public_sets, checkpoint, seed)
    light.save(light.train(public_sets, Encoder(base, adapter), random.Random(seed)), public_sets, WEIGHTS)
    full.save(adapter, base, public_sets, ADAPTER)


if __name__ == "__main__":
    main()
