"""Writes an encoder as an int8 ONNX graph of ONNX Runtime's fused operators."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .network import EPSILON, Encoder, Layer
from .word_table import WIDTH

FUSED = "com.microsoft"
# With 8-bit weights the AVX2 kernel saturates, and scores would depend on the processor.
WEIGHT_LIMIT = 63
# One sequence a run, because activations are quantised over all that a graph is given.
WORDS = helper.make_tensor_value_info("words", TensorProto.FLOAT, [1, "tokens", WIDTH])
CHANNEL = helper.make_tensor_value_info("channel", TensorProto.INT32, [1])


class Graph:
    def __init__(self, name: str) -> None:
        self.name = name
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: Tensor | NDArray[np.generic]) -> str:
        name = f"{self.name}_c{len(self.constants)}"
        array = value.detach().numpy() if isinstance(value, Tensor) else value
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def add(
        self, operator: str, *inputs: str, domain: str = "", **attributes: float | list[int] | onnx.GraphProto
    ) -> str:
        name = f"{self.name}_n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], None, None, domain, None, **attributes))
        return name

    def linear(self, states: str, module: nn.Linear, gain: float = 1) -> str:
        weight = module.weight.detach().numpy().T * np.float32(gain)
        scale = np.abs(weight).max(0) / WEIGHT_LIMIT
        codes = self.constant(np.round(weight / scale).astype(np.int8))
        inputs = (states, codes, self.constant(scale), "", self.constant(module.bias))
        return self.add("DynamicQuantizeMatMul", *inputs, domain=FUSED)

    def numbers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def exact(self, states: str, module: nn.Linear, gain: float = 1) -> str:
        """As `linear`, but not quantised."""
        product = self.add("MatMul", states, self.constant(gain * module.weight.T))
        return self.add("Add", product, self.constant(gain * module.bias))

    def add_and_norm(self, states: str, skipped: str, module: nn.LayerNorm) -> str:
        inputs = (states, skipped, self.constant(module.weight), self.constant(module.bias))
        return self.add("SkipLayerNormalization", *inputs, domain=FUSED, epsilon=EPSILON)

    def layer(self, states: str, layer: Layer, bias: str) -> str:
        parts = [f"{states}_{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [self.linear(states, layer.attend)], parts, axis=2))
        inputs = [*parts, "", "", bias] if bias else parts
        attended = self.add("MultiHeadAttention", *inputs, domain=FUSED, num_heads=layer.heads)
        states = self.add_and_norm(self.linear(attended, layer.merge), states, layer.merge_norm)
        wide = self.add("Gelu", self.linear(states, layer.widen), domain=FUSED)
        return self.add_and_norm(self.linear(wide, layer.narrow), states, layer.narrow_norm)

    def layers(self, states: str, layers: Iterable[nn.Module], bias: str = "") -> str:
        for layer in layers:
            assert isinstance(layer, Layer)
            states = self.layer(states, layer, bias)
        return states

    def positions(self, encoder: Encoder) -> str:
        bounds = (
            self.constant(np.array([0])),
            self.add("Shape", "words", start=1, end=2),
            self.constant(np.array([1])),
        )
        return self.add("Slice", self.constant(encoder.positions[None]), *bounds)

    def finish(self, output: str, *inputs: onnx.ValueInfoProto, rank: int = 2) -> onnx.GraphProto:
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, *[None] * (rank - 1)])]
        return helper.make_graph(self.nodes, self.name, inputs, outputs, self.constants)


def save(graph: onnx.GraphProto, path: Path) -> None:
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), path)


def export_embedder(encoder: Encoder, path: Path) -> None:
    graph = Graph("embedder")
    states = graph.layers(graph.add_and_norm("words", graph.positions(encoder), encoder.norm), encoder.layers)
    save(graph.finish(graph.add("ReduceMean", states, axes=[1], keepdims=0), WORDS), path)
