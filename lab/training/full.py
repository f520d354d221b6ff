"""What the full reader learns from, and in what order."""

from __future__ import annotations

import random
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from emotional_recap.affect import heads
from emotional_recap.affect.full import FullModel
from lab import public
from lab.corpus import settled
from lab.training.augment import roughened
from lab.training.calibrate import calibrate
from lab.training.finetune import finetune
from lab.training.network import Network

EPOCHS = 5
_CASUAL_PER_EPOCH = 12_000


def warm_up(base: Path, public_sets: Path, checkpoint: Path, seed: int) -> None:
    """Learn feeling in general from the public sets. The result does not depend on our corpus."""
    torch.manual_seed(seed)
    network = Network(base)
    epoch = [each for name in (*public.FORUMS, "goemotions") for each in public.examples(public_sets, name, "train")]
    finetune(network, _tokenizer(base), [epoch] * 2, rate=1e-3, rng=random.Random(seed))
    save_file(network.adapter(), checkpoint)


def specialise(base: Path, public_sets: Path, checkpoint: Path, seed: int) -> dict[str, np.ndarray]:
    """Learn prompts, with enough public text in each epoch that the rest is not forgotten."""
    torch.manual_seed(seed)
    rng, network = random.Random(seed), Network(base)
    network.load(load_file(checkpoint))
    prompts = settled.examples("train")
    forums = [each for name in ("github", "senti4sd") for each in public.examples(public_sets, name, "train")]
    casual = public.examples(public_sets, "goemotions", "train")
    epochs = [[*roughened(prompts, rng, 0.2), *forums, *rng.sample(casual, _CASUAL_PER_EPOCH)] for _ in range(EPOCHS)]
    finetune(network, _tokenizer(base), epochs, rate=7e-4, rng=rng)
    return network.adapter()


def save(adapter: dict[str, np.ndarray], base: Path, public_sets: Path, destination: Path) -> None:
    """Calibrated through the runtime that users have, blended with the light reader as it now stands."""
    unit, floors = np.ones(heads.WIDTH, np.float32), np.ones(len(heads.EMOTIONS), np.float32)
    save_file(
        {**adapter, "scale": unit, "shift": 0 * unit, "lean": np.zeros((3, 3)), "emotion_floors": floors}, destination
    )
    fitted = calibrate(FullModel(base, destination, surely_plain=np.inf), public_sets)
    save_file({**adapter, "scale": fitted.scale, "shift": fitted.shift, **asdict(fitted.calibration)}, destination)
    destination.chmod(0o644)


def _tokenizer(base: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer
