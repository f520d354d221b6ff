"""A MiniLM with our adapter merged in, as an ONNX graph.

The graph is built on loading, from the publisher's own weights. So a new adapter needs no
download, and nothing derived is kept that could go stale.

Linear layers run on 8-bit integers. Each token is scaled by itself, because the usual scale for
a whole batch would make one text's result depend on the texts beside it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

WIDTH = 384
_HEADS = 12
_RUNTIME = "com.microsoft"
_WEIGHT_LEVELS = 63  # with more, sums overflow on processors that lack VNNI
Weights = Mapping[str, NDArray[Any]]


def build(base: Weights, adapter: Weights) -> bytes:
    """A graph from `embedded`, texts by tokens by WIDTH with no padding, to `pooled`, texts by WIDTH."""
    graph = _Graph(base, adapter)
    states = graph.normalise("embedded", "embeddings.LayerNorm")
    for number in range(sum(name.endswith("intermediate.dense.weight") for name in base)):
        layer = f"encoder.layer.{number}"
        attended = graph.linear(graph.attend(states, f"{layer}.attention.self"), f"{layer}.attention.output.dense")
        states = graph.normalise(graph.node("Add", attended, states), f"{layer}.attention.output.LayerNorm")
        inner = graph.node("Gelu", graph.linear(states, f"{layer}.intermediate.dense"))
        outer = graph.linear(inner, f"{layer}.output.dense")
        states = graph.normalise(graph.node("Add", outer, states), f"{layer}.output.LayerNorm")
    graph.nodes.append(
        helper.make_node("ReduceMean", [states, graph.constant(np.array([1], np.int64))], ["pooled"], keepdims=0)
    )
    inputs = [helper.make_tensor_value_info("embedded", TensorProto.FLOAT, ["texts", "tokens", WIDTH])]
    outputs = [helper.make_tensor_value_info("pooled", TensorProto.FLOAT, ["texts", WIDTH])]
    whole = helper.make_graph(graph.nodes, "encoder", inputs, outputs, graph.constants)
    operators = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
    model: bytes = helper.make_model(whole, opset_imports=operators, ir_version=9).SerializeToString()
    return model


class _Graph:
    def __init__(self, base: Weights, adapter: Weights) -> None:
        self._base, self._adapter = base, adapter
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._step, self._zero = self.constant(np.array(1 / 127, np.float32)), self.constant(np.array(128, np.uint8))
        self._quantised: dict[str, tuple[str, str]] = {}

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def linear(self, states: str, name: str) -> str:
        merged = self._base[f"{name}.weight"]
        if f"{name}.up" in self._adapter:  # the lowest layers may be as published
            up, down = (self._adapter[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
            merged = merged + up @ down
        steps = np.abs(merged).max(axis=1) / _WEIGHT_LEVELS
        levels = self.constant(np.rint(merged.T / steps).astype(np.int8))
        whole, largest = self._in_integers(states)
        inputs = whole, levels, self._step, self.constant(steps), self._zero
        product = self.node("Mul", self.node("MatMulIntegerToFloat", *inputs, domain=_RUNTIME), largest)
        return self.node("Add", product, self._vector(f"{name}.bias"))

    def normalise(self, states: str, name: str) -> str:
        scale, bias = self._vector(f"{name}.weight"), self._vector(f"{name}.bias")
        return self.node("LayerNormalization", states, scale, bias, epsilon=1e-12)

    def attend(self, states: str, name: str) -> str:
        by_head = self.constant(np.array([0, 0, _HEADS, WIDTH // _HEADS], np.int64))
        query, key, value = (
            self.node("Transpose", self.node("Reshape", self.linear(states, f"{name}.{part}"), by_head), perm=order)
            for part, order in (("query", [0, 2, 1, 3]), ("key", [0, 2, 3, 1]), ("value", [0, 2, 1, 3]))
        )
        scale = self.constant(np.array((WIDTH // _HEADS) ** -0.5, np.float32))
        attention = self.node("Softmax", self.node("Mul", self.node("MatMul", query, key), scale))
        mixed = self.node("Transpose", self.node("MatMul", attention, value), perm=[0, 2, 1, 3])
        return self.node("Reshape", mixed, self.constant(np.array([0, 0, WIDTH], np.int64)))

    def _in_integers(self, states: str) -> tuple[str, str]:
        """Each token as whole numbers, and the largest magnitude that it had."""
        if states not in self._quantised:
            largest = self.node("ReduceMax", self.node("Abs", states), self.constant(np.array([-1], np.int64)))
            whole = self.node("QuantizeLinear", self.node("Div", states, largest), self._step, self._zero)
            self._quantised[states] = whole, largest
        return self._quantised[states]

    def _vector(self, name: str) -> str:
        return self.constant(self._adapter[name] if name in self._adapter else self._base[name])
