"""A MiniLM with a low-rank adapter and our heads, in PyTorch."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import peft
import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel

from emotional_recap.affect import heads
from emotional_recap.affect.text import spelled_out
from lab.training.finetune import Trainable

RANK = 48
_FIRST_TOKENS, _LAST_TOKENS = 52, 20


class _QuickDropout(torch.nn.Module):
    """Dropout from a random stretch of one long mask. Drawing a new mask costs a fifth of each step."""

    def __init__(self, chance: float) -> None:
        super().__init__()
        self._mask = (torch.rand(2**23) >= chance) / (1 - chance)

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return states
        start = int(torch.randint(len(self._mask) - states.numel(), ()))
        return states * self._mask[start : start + states.numel()].view_as(states)


class AdaptedEncoder(Trainable):
    head_rate = 4.0

    def __init__(self, folder: Path, layers: int, frozen_layers: int = 0) -> None:
        super().__init__()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        with safe_open(folder / "model.safetensors", "pt") as stored:
            pieces, width = stored.get_slice("embeddings.word_embeddings.weight").get_shape()
        config = BertConfig(
            vocab_size=pieces,
            hidden_size=width,
            num_hidden_layers=layers,
            intermediate_size=4 * width,
            attention_probs_dropout_prob=0.0,
        )
        # On a CPU, the fused attention's backward pass is several times slower than the plain one.
        encoder = BertModel.from_pretrained(folder, config=config, add_pooling_layer=False, attn_implementation="eager")
        dropout = _QuickDropout(config.hidden_dropout_prob)
        encoder.embeddings.dropout = dropout
        for layer in encoder.encoder.layer:
            layer.attention.output.dropout = layer.output.dropout = dropout
        adapter = peft.LoraConfig(
            r=RANK,
            lora_alpha=RANK,
            target_modules=["query", "key", "value", "dense"],
            layers_to_transform=list(range(frozen_layers, layers)),
        )
        self.encoder = peft.inject_adapter_in_model(adapter, encoder)
        for name, parameter in self.encoder.encoder.layer[frozen_layers:].named_parameters():
            parameter.requires_grad |= "LayerNorm" in name or name.endswith("bias")
        self.head = torch.nn.Linear(width, heads.WIDTH)

    def encode(self, normalised: Sequence[str]) -> list[list[int]]:
        encodings = self._tokenizer.encode_batch([spelled_out(text) for text in normalised])
        return [_clipped(encoding.ids) for encoding in encodings]

    def forward(self, encoded: list[list[int]]) -> torch.Tensor:
        return self.head(self.pooled(encoded))

    def pooled(self, encoded: list[list[int]]) -> torch.Tensor:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(text) for text in encoded], True, -1)
        mask = ids >= 0
        states = self.encoder(input_ids=ids.clamp(min=0), attention_mask=mask).last_hidden_state
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    def stored_name(self, name: str) -> str:
        """The base model's own, by which `affect.graph` merges the adapter."""
        name = name.removeprefix("encoder.").replace(".base_layer", "")
        return name.replace("lora_A.default.weight", "down").replace("lora_B.default.weight", "up")


def _clipped(ids: list[int]) -> list[int]:
    """How the work stands is mostly said first, and a sour afterthought last."""
    return ids if len(ids) <= _FIRST_TOKENS + _LAST_TOKENS else ids[:_FIRST_TOKENS] + ids[-_LAST_TOKENS:]
