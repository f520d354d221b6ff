"""MiniLM with a low-rank adapter and our heads, in PyTorch."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import peft
import torch
from transformers import BertConfig, BertModel

from emotional_recap.affect import heads

RANK = 48
_HALF = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class _QuickDropout(torch.nn.Module):
    """Dropout from a random stretch of one long mask. Drawing a new mask costs a fifth of each step."""

    def __init__(self, chance: float) -> None:
        super().__init__()
        self._mask = (torch.rand(2**23) >= chance) / (1 - chance)
        self._masks = {self._mask.dtype: self._mask, torch.bfloat16: self._mask.bfloat16()}

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return states
        start = int(torch.randint(len(self._mask) - states.numel(), ()))
        return states * self._masks[states.dtype][start : start + states.numel()].view_as(states)


class Network(torch.nn.Module):
    def __init__(self, base: Path) -> None:
        super().__init__()
        config = BertConfig(
            hidden_size=384, num_hidden_layers=6, intermediate_size=1536, attention_probs_dropout_prob=0.0
        )
        # On a CPU, the fused attention's backward pass is several times slower than the plain one.
        encoder = BertModel.from_pretrained(base, config=config, add_pooling_layer=False, attn_implementation="eager")
        dropout = _QuickDropout(config.hidden_dropout_prob)
        encoder.embeddings.dropout = dropout
        for layer in encoder.encoder.layer:
            layer.attention.output.dropout = layer.output.dropout = dropout
        adapter = peft.LoraConfig(r=RANK, lora_alpha=RANK, target_modules=["query", "key", "value", "dense"])
        self.encoder = peft.inject_adapter_in_model(adapter, encoder)
        for name, parameter in self.encoder.encoder.named_parameters():
            parameter.requires_grad |= "LayerNorm" in name or name.endswith("bias")
        # Autocast would otherwise convert the frozen weights, and each adapter's input, at every step.
        for module in self.encoder.modules():
            if _HALF and isinstance(module, peft.tuners.lora.Linear):
                module.base_layer.weight.data = module.base_layer.weight.data.bfloat16()
                module.cast_input_dtype_enabled = False
        self.head = torch.nn.Linear(config.hidden_size, heads.WIDTH)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        mask = ids > 0
        with torch.autocast("cpu", torch.bfloat16, enabled=_HALF):
            states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        return self.head((states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))

    def trained(self) -> dict[str, torch.Tensor]:
        return {name: value.detach() for name, value in self.named_parameters() if value.requires_grad}

    def adapter(self) -> dict[str, np.ndarray]:
        """The trained weights under the base model's names, as `affect.encoder` merges them."""
        tensors = {_stored_name(name): value.numpy() for name, value in self.trained().items()}
        return {name: each.astype("f2" if name.endswith(("down", "up")) else "f4") for name, each in tensors.items()}

    def load(self, adapter: dict[str, np.ndarray]) -> None:
        for name, value in self.trained().items():
            value.copy_(torch.tensor(adapter[_stored_name(name)]))


def _stored_name(name: str) -> str:
    name = name.removeprefix("encoder.").replace(".base_layer", "")
    return name.replace("lora_A.default.weight", "down").replace("lora_B.default.weight", "up")
