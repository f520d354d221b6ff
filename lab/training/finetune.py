"""The training loop of the full reader."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch.nn import functional

from emotional_recap.affect import heads
from emotional_recap.affect.text import normalise, spelled_out
from lab.example import Example
from lab.training.network import Network

_MAX_TOKENS = 128
_BATCH_TEXTS = 32
_SMOOTHING = 0.04

Batch = list[tuple[list[int], Example]]


def finetune(
    network: Network, tokenizer: Tokenizer, epochs: Sequence[list[Example]], rate: float, rng: random.Random
) -> None:
    """One pass over each list, with a short warm-up and then a linear decay of the learning rate."""
    batches = [batch for examples in epochs for batch in _batches(tokenizer, examples, rng)]
    parameters = [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(parameters, lr=rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / len(batches)))
    network.train()
    started, recent = time.monotonic(), 0.0
    for step, batch in enumerate(batches, 1):
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(tokens) for tokens, _ in batch], batch_first=True)
        loss = _loss(network(ids), [example for _, example in batch]) / _BATCH_TEXTS
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        recent += loss.item()
        if step % 100 == 0:
            print(
                f"step {step}/{len(batches)} loss {recent / 100:.3f} {time.monotonic() - started:.0f}s", file=sys.stderr
            )
            recent = 0.0
    network.eval()


def _batches(tokenizer: Tokenizer, examples: list[Example], rng: random.Random) -> list[Batch]:
    """Texts of like length go together, so that little time is spent on padding."""
    encoded = tokenizer.encode_batch([spelled_out(normalise(example.text)) for example in examples])
    rows = [(_clipped(each.ids), example) for each, example in zip(encoded, examples, strict=True)]
    rows.sort(key=lambda row: (len(row[0]), rng.random()))
    batches = [rows[start : start + _BATCH_TEXTS] for start in range(0, len(rows), _BATCH_TEXTS)]
    rng.shuffle(batches)
    return batches


def _clipped(ids: list[int]) -> list[int]:
    return ids if len(ids) <= _MAX_TOKENS else ids[: _MAX_TOKENS // 2] + ids[-_MAX_TOKENS // 2 :]


def _loss(logits: torch.Tensor, examples: list[Example]) -> torch.Tensor:
    register = torch.tensor([heads.REGISTERS.index(each.register) for each in examples])
    polarity = logits[:, heads.POLARITY].view(len(examples), len(heads.REGISTERS), -1)[range(len(examples)), register]
    as_prompt = logits[:, heads.POLARITY][:, : len(heads.POLARITIES)]
    casual = (register == heads.REGISTERS.index("casual"))[:, None]
    emotions = torch.where(casual, logits[:, heads.CASUAL_EMOTIONS], logits[:, heads.PROMPT_EMOTIONS])
    felt = torch.tensor([[float(name in (each.emotions or ())) for name in heads.EMOTIONS] for each in examples])
    has_emotions = torch.tensor([each.emotions is not None for each in examples])
    arousal = torch.tensor([each.arousal or 0.0 for each in examples])

    def choice(scores: torch.Tensor, names: Sequence[str], labels: list[str | None]) -> torch.Tensor:
        wanted = torch.tensor([-100 if label is None else names.index(label) for label in labels])
        return functional.cross_entropy(scores, wanted, reduction="sum", label_smoothing=_SMOOTHING)

    def yes_or_no(scores: torch.Tensor, wanted: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(scores[known], wanted[known], reduction="sum")

    return (
        choice(polarity, heads.POLARITIES, [each.polarity for each in examples])
        # The corpus alone is too small to teach the prompt head every idiom.
        + 0.3
        * choice(as_prompt, heads.POLARITIES, [each.polarity if each.holds_as_prompt else None for each in examples])
        + 0.2 * functional.cross_entropy(logits[:, heads.GATE], register, reduction="sum")
        + 0.5 * yes_or_no(emotions, felt, has_emotions)
        + 0.3 * choice(logits[:, heads.TARGET], heads.TARGETS, [each.target for each in examples])
        + yes_or_no(logits[:, heads.AROUSAL], arousal, arousal > 0)
    )
