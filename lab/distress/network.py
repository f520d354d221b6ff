"""Fit the recurrent networks, and lay their weights out as the shipped reader wants them."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable

import numpy as np
import torch
from torch import nn

Labelled = tuple[list[int], bool]

_STATE = 96
_EPOCHS = 10
_BATCH = 48


class Network(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.recurrent = nn.GRU(width, _STATE, batch_first=True, bidirectional=True)
        self.verdict = nn.Linear(2 * _STATE, 1)
        self.dropout = nn.Dropout(0.25)

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        states, _ = self.recurrent(self.dropout(vectors))
        return self.verdict(self.dropout(states.max(dim=1).values))[:, 0]


def fit(vectors: np.ndarray, draw: Callable[[], list[Labelled]], rng: random.Random) -> Network:
    """`draw` gives a fresh sample for each epoch."""
    torch.manual_seed(rng.getrandbits(32))
    table = torch.tensor(vectors, dtype=torch.float32)
    network = Network(table.shape[1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    for epoch in range(_EPOCHS):
        optimiser.param_groups[0]["lr"] = 5e-3 * (1 - epoch / _EPOCHS)
        for batch in _batches(draw(), rng):
            logits = network(table[torch.tensor([rows for rows, _ in batch])])
            wanted = torch.tensor([0.98 if heavy else 0.002 for _, heavy in batch])
            optimiser.zero_grad()
            (nn.functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum") / _BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
    return network.eval()


def _batches(examples: list[Labelled], rng: random.Random) -> list[list[Labelled]]:
    """Each holds passages of one length, so nothing is padded."""
    by_length = defaultdict(list)
    for example in rng.sample(examples, len(examples)):
        by_length[len(example[0])].append(example)
    batches = [alike[start : start + _BATCH] for alike in by_length.values() for start in range(0, len(alike), _BATCH)]
    return rng.sample(batches, len(batches))


def stacked(networks: list[Network]) -> dict[str, np.ndarray]:
    def both_ways(name: str) -> np.ndarray:
        return np.array(
            [[net.recurrent.state_dict()[f"{name}_l0{way}"].numpy() for net in networks] for way in ("", "_reverse")]
        )

    verdicts = np.array([net.verdict.weight.detach().numpy().reshape(2, _STATE, 1) for net in networks])
    return {
        "input": both_ways("weight_ih").swapaxes(2, 3),
        "input_bias": both_ways("bias_ih")[:, :, None],
        "state": both_ways("weight_hh").swapaxes(2, 3),
        "state_bias": both_ways("bias_hh")[:, :, None],
        "verdict": verdicts.swapaxes(0, 1),
        "verdict_bias": np.mean([net.verdict.bias.item() for net in networks]),
    }
