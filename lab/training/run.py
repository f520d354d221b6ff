"""One run of training: its seed, its checkpoints, and the last stage, which every reader shares."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file

from lab import WORK, real
from lab.example import Example
from lab.training.finetune import Trainable, Weights, finetune
from lab.training.lessons import Lessons

Epochs = Callable[[Lessons], list[list[Example]]]


@dataclass(frozen=True)
class Run:
    public_sets: Path
    seed: int
    resumes: bool

    def __post_init__(self) -> None:
        torch.manual_seed(self.seed)

    def checkpoint(self, name: str, make: Callable[[Lessons], Weights]) -> Weights:
        """Each has a seed of its own, so that a resumed run gives what an unbroken one would."""
        path = WORK / f"seed-{self.seed}" / f"{name}.safetensors"
        if not (self.resumes and path.exists()):
            print(name, file=sys.stderr)
            path.parent.mkdir(parents=True, exist_ok=True)
            save_file(make(Lessons(self.public_sets, random.Random(f"{self.seed} {name}"))), path)
        return load_file(path)

    def stage(self, name: str, network: Trainable, epochs: Epochs, rate: float) -> Weights:
        weights = self.checkpoint(name, lambda lessons: finetune(network, epochs(lessons), rate, lessons.rng))
        network.load(weights)
        return weights

    def folds(
        self,
        name: str,
        network: Trainable,
        epochs: Callable[[Lessons, frozenset[str]], list[list[Example]]],
        rate: float,
    ) -> list[Weights]:
        """Learn the real prompts once for each fold, without it, always from where the network now stands."""
        start, results = network.weights(), []
        for number, held_out in enumerate(real.FOLDS):
            network.load(start)
            results.append(
                self.stage(f"{name}-{number}", network, lambda lessons, out=held_out: epochs(lessons, out), rate)
            )
        return results


def averaged(folds: list[Weights]) -> Weights:
    """Networks that set out from one point can be averaged, which steadies them as several seeds would."""
    return {name: np.mean([weights[name] for weights in folds], axis=0) for name in folds[0]}
