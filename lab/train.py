"""Retrain the readers and replace the files in reference/weights: `python -m lab.train PUBLIC_SETS`."""

from __future__ import annotations

import argparse
import io
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import torch
from safetensors.numpy import save

from emotional_recap.affect import edition
from emotional_recap.affect.calibration import Calibration
from emotional_recap.affect.encoder import Encoder
from emotional_recap.affect.full import FullModel
from emotional_recap.affect.heads import ToneModel
from emotional_recap.affect.installation import FULL, MULTILINGUAL
from emotional_recap.affect.light import LightModel
from lab import MODELS, WORK, editions, pages, public, real
from lab.corpus import conversations
from lab.metrics import VERDICTS, Score
from lab.training import languages, recipes
from lab.training.calibrate import Sample, calibrate, scores
from lab.training.run import Run

# The share of the say in calibration that invented authors have. Their plain messages are rich in look-alikes, which
# overstates false alarms, but few real prompts are in other languages.
_INVENTED_SHARE = {"light": 0.1, "full": 0.1, "multilingual": 0.25}


class _Trained(NamedTuple):
    weights: bytes
    calibration: Calibration
    scores: dict[str, Score]  # on the folds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("public_sets", type=Path, help="the folder that docs/accuracy.md describes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="keep the finished stages whose lessons are unchanged")
    parser.add_argument("--write", action="store_true", help="also put the cross-validation in docs/accuracy.md")
    arguments = parser.parse_args()
    run = Run(arguments.public_sets, arguments.seed, WORK / "checkpoints", arguments.resume)
    # A set that is missing should stop the run now, not an hour in.
    real.of_groups(run.public_sets, frozenset())
    for name in (*public.FORUMS, "goemotions"):
        public.rows(run.public_sets, name)
    for base in (FULL, MULTILINGUAL):
        base.install(MODELS)
    # One thread each: batches this small gain little from more, and the sums then do not depend on the core count.
    with ProcessPoolExecutor(2, get_context("spawn"), torch.set_num_threads, (1,)) as pool:
        branches = [pool.submit(branch, run) for branch in (_english, _multilingual)]
        trained = {reader: result for branch in branches for reader, result in branch.result().items()}
    # Nothing shipped is touched before this, so a run that is stopped leaves the readers as they were.
    languages.write()
    for reader, result in trained.items():
        edition.FILES[reader].weights.write_bytes(result.weights)
        edition.FILES[reader].calibration.write_bytes(msgspec.json.encode(result.calibration) + b"\n")
    editions.record()
    rows = [[verdict.title, *(str(one.scores[verdict.name]) for one in trained.values())] for verdict in VERDICTS]
    pages.show("accuracy.md", {"folds": [["", *trained], *rows]}, arguments.write)


def _english(run: Run) -> dict[str, _Trained]:
    network = recipes.general(run)
    pieces = recipes.pieces(network)
    adapters = recipes.full(run, network)
    encoders = [Encoder(FULL.folder(MODELS), adapter) for adapter in adapters]
    light_weights = recipes.light(run, pieces, teacher=encoders[-1])
    lights, packed = list(map(LightModel, light_weights)), io.BytesIO()
    np.savez_compressed(packed, **light_weights[-1])
    return {
        "light": _calibrated("light", packed.getvalue(), lights, run),
        "full": _calibrated("full", save(adapters[-1]), list(map(FullModel, lights, encoders)), run),
    }


def _multilingual(run: Run) -> dict[str, _Trained]:
    adapters = recipes.multilingual(run)
    encoders = [Encoder(MULTILINGUAL.folder(MODELS), adapter) for adapter in adapters]
    return {"multilingual": _calibrated("multilingual", save(adapters[-1]), encoders, run)}


def _calibrated(reader: str, weights: bytes, models: Sequence[ToneModel], run: Run) -> _Trained:
    """The last model is the folds' average, whose `weights` are shipped."""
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
    return _Trained(weights, calibration, scores(prompts, calibration))


if __name__ == "__main__":
    main()
