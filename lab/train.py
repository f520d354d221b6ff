"""Retrain the readers and replace the files in reference/weights: `python -m lab.train PUBLIC_SETS`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors.numpy import save

from emotional_recap.affect import edition
from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.full import FullModel
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.installation import FULL, MULTILINGUAL
from emotional_recap.affect.light import LightModel
from lab import MODELS, editions, pages, real
from lab.corpus import conversations
from lab.metrics import VERDICTS
from lab.training import languages, recipes
from lab.training.calibrate import Sample, calibrate, scores
from lab.training.run import Run

# The share of the say in calibration that invented authors have. Few real prompts are in other languages.
_INVENTED_SHARE = {"light": 0.1, "full": 0.1, "multilingual": 0.4}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder that docs/accuracy.md describes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="keep the stages that lab/work already holds")
    parser.add_argument("--write", action="store_true", help="also put the cross-validation in docs/accuracy.md")
    arguments = parser.parse_args()
    run = Run(arguments.public_sets, arguments.seed, arguments.resume)
    for base in (FULL, MULTILINGUAL):
        base.install(MODELS)
    languages.write()
    columns = {**_english(run), **_multilingual(run)}
    editions.record()
    rows = [[verdict.title, *(column[verdict.name] for column in columns.values())] for verdict in VERDICTS]
    pages.show("accuracy.md", {"folds": [["", *columns], *rows]}, arguments.write)


def _english(run: Run) -> dict[str, dict[str, str]]:
    network = recipes.general(run)
    pieces = recipes.pieces(run, network)
    adapters = recipes.full(run, network)
    encoders = [Encoder(FULL.folder(MODELS), adapter) for adapter in adapters]
    light_weights = recipes.light(run, pieces, teacher=encoders[-1])
    lights = list(map(LightModel, light_weights))
    np.savez_compressed(edition.FILES["light"].weights, **light_weights[-1])
    edition.FILES["full"].weights.write_bytes(save(adapters[-1]))
    return {
        "light": _calibrated("light", lights, run),
        "full": _calibrated("full", list(map(FullModel, lights, encoders)), run),
    }


def _multilingual(run: Run) -> dict[str, dict[str, str]]:
    adapters = recipes.multilingual(run)
    edition.FILES["multilingual"].weights.write_bytes(save(adapters[-1]))
    encoders = [Encoder(MULTILINGUAL.folder(MODELS), adapter) for adapter in adapters]
    return {"multilingual, mostly on English": _calibrated("multilingual", encoders, run)}


def _calibrated(reader: str, models: Sequence[ToneModel], run: Run) -> dict[str, str]:
    """Write the reader's calibration, and give its scores on the folds. The last model is the folds' average."""
    is_english = reader != "multilingual"
    folds = [
        [example for example in real.of_groups(run.public_sets, groups) if example.language == "en" or not is_english]
        for groups in real.FOLDS
    ]
    authors = [example for example in conversations.examples("dev") if (example.language == "en") == is_english]
    prompts, invented = (
        Sample.read_by(list(zip(models[:-1], folds, strict=True))),
        Sample.read_by([(models[-1], authors)]),
    )
    calibration = calibrate(reader, [(prompts, 1 - _INVENTED_SHARE[reader]), (invented, _INVENTED_SHARE[reader])])
    edition.FILES[reader].calibration.write_bytes(msgspec.json.encode(calibration) + b"\n")
    return {name: str(found) for name, found in scores(prompts, calibration).items()}


if __name__ == "__main__":
    main()
