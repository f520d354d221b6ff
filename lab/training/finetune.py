"""The training loop, which all three readers share."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from emotional_recap.affect.text import normalise
from lab.example import Example
from lab.training.loss import targets, total_loss

Weights = dict[str, np.ndarray]


class Trainable(torch.nn.Module):
    """Called with a list of encoded texts, it gives a row of logits for each."""

    head: torch.nn.Module
    head_rate = 1.0  # times that of the rest
    batch_texts = 32
    weight_decay = 0.01

    def encode(self, normalised: Sequence[str]) -> list[Any]:
        raise NotImplementedError

    def length(self, encoded: Any) -> int:
        return len(encoded)

    def stored_name(self, name: str) -> str:
        return name

    def trained(self) -> dict[str, torch.nn.Parameter]:
        return {self.stored_name(name): value for name, value in self.named_parameters() if value.requires_grad}

    def weights(self) -> Weights:
        return {name: value.detach().numpy().copy() for name, value in self.trained().items()}

    def load(self, weights: Weights) -> None:
        for name, value in self.trained().items():
            value.detach().copy_(torch.tensor(weights[name]))


def finetune(
    name: str, network: Trainable, epochs: Sequence[list[Example]], rate: float, rng: random.Random
) -> Weights:
    """One pass over each list, with a short warm-up and then a linear decay of the learning rate."""
    torch.manual_seed(rng.getrandbits(32))
    batches = [batch for examples in epochs for batch in _batches(network, examples, rng)]
    parameters = list(network.trained().values())
    head = list(network.head.parameters())
    body = [parameter for parameter in parameters if not any(parameter is other for other in head)]
    groups = [{"params": body}, {"params": head, "lr": rate * network.head_rate}]
    optimiser = torch.optim.AdamW(groups, lr=rate, weight_decay=network.weight_decay, fused=True)
    warm_up = min(len(batches) / 10, 100)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / warm_up, 1 - step / len(batches))
    )
    network.train()
    started, recent, every = time.monotonic(), 0.0, max(len(batches) // 10, 1)
    for step, (encoded, wanted) in enumerate(batches, 1):
        loss = total_loss(network(encoded), wanted) / network.batch_texts
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        recent += loss.item()
        if step % every == 0:
            print(
                f"{name}: step {step}/{len(batches)} loss {recent / every:.3f} {time.monotonic() - started:.0f}s",
                file=sys.stderr,
            )
            recent = 0.0
    network.eval()
    return network.weights()


def _batches(network: Trainable, examples: list[Example], rng: random.Random) -> list[tuple[list[Any], torch.Tensor]]:
    """Texts of like length go together, so that little time is spent on padding."""
    encoded = network.encode([normalise(example.text) for example in examples])
    order = sorted(range(len(examples)), key=lambda index: network.length(encoded[index]) + 2 * rng.random())
    groups = [order[start : start + network.batch_texts] for start in range(0, len(order), network.batch_texts)]
    rng.shuffle(groups)
    return [
        ([encoded[index] for index in group], torch.tensor(np.stack([targets(examples[index]) for index in group])))
        for group in groups
    ]
