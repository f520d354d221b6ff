"""One run of training: its seed, its checkpoints, and the last stage, which every reader shares."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors.numpy import load_file, save

from lab import real
from lab.example import Example
from lab.training.finetune import Trainable, Weights, finetune
from lab.training.lessons import Lessons

Epochs = Callable[[Lessons], list[list[Example]]]
Network = TypeVar("Network", bound=Trainable)


@dataclass(frozen=True)
class Run:
    """Each network and each stage has a seed of its own, so that a resumed run gives what an unbroken one would."""

    public_sets: Path
    seed: int
    checkpoints: Path
    resumes: bool

    def started(self, build: Callable[[], Network]) -> Network:
        torch.manual_seed(self.seed)
        return build()

    def stage(self, name: str, network: Trainable, epochs: Epochs, rate: float) -> Weights:
        """A checkpoint is named for all that went into it, so none is resumed after its lessons have changed."""
        lessons = Lessons(self.public_sets, random.Random(f"{self.seed} {name}"))
        examples = epochs(lessons)
        digest = hashlib.sha256(save(network.weights()) + repr((self.seed, rate, examples)).encode())
        path = self.checkpoints / f"{name}-{digest.hexdigest()[:12]}.safetensors"
        if not (self.resumes and path.exists()):
            self.checkpoints.mkdir(parents=True, exist_ok=True)
            part = path.with_suffix(".part")
            part.write_bytes(save(finetune(name, network, examples, rate, lessons.rng)))
            part.replace(path)
        weights = load_file(path)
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
