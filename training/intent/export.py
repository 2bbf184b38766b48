"""Writes the encoder as an int8 ONNX graph."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto, helper

from tagger.export import WORDS, Graph, save
from tagger.network import HEADS
from tagger.word_table import Floats

from .examples import Example, Scores
from .network import CALL, EXACT, HIDDEN, PADDING, SEES, SEGMENTS, IntentEncoder

SEGMENT_IDS = helper.make_tensor_value_info("segments", TensorProto.INT32, [1, "tokens"])


def export_intent(encoder: IntentEncoder, path: Path) -> None:
    graph = Graph("intent")
    add, constant = graph.add, graph.constant

    def number(value: float) -> str:
        return constant(np.array(value, np.float32))

    def rows(table: Floats) -> str:
        return add("Gather", constant(table), "segments")

    def transposed(matrix: str) -> str:
        return add("Transpose", matrix, perm=[0, 2, 1])

    identity = np.eye(SEGMENTS + 1, dtype=np.float32)
    members = rows(identity)

    def pairs(table: Floats) -> str:
        return add("MatMul", rows(table), transposed(members))

    def bias(table: Floats) -> str:
        """The fused attention takes one for each head."""
        hidden = add("Unsqueeze", pairs((1 - table) * np.float32(HIDDEN)), constant(np.array([1])))
        return add("Tile", hidden, constant(np.array([1, HEADS, 1, 1])))

    def nearest(vectors: str) -> str:
        unit = add("LpNormalization", vectors, axis=2)
        nearness = add("Mul", add("Relu", add("MatMul", unit, transposed(unit))), pairs(SEES.numpy() - identity))
        within = (add("Mul", nearness, transposed(rows(identity[:, [each]]))) for each in range(SEGMENTS))
        return add("Concat", *(add("ReduceMax", each, axes=[2]) for each in within), axis=2)

    before = add("Mul", add("CumSum", members, constant(np.array(1)), exclusive=1), members)
    places = add("Cast", add("ReduceSum", before, constant(np.array([2])), keepdims=0), to=TensorProto.INT32)
    states = graph.add_and_norm("words", add("Gather", constant(encoder.positions), places), encoder.norm)
    states = graph.layers(states, encoder.lower, bias(identity))
    spelled = nearest("words")
    matches = add("Concat", spelled, add("Pow", spelled, number(EXACT)), nearest(states), axis=2)
    marks = add("Add", rows(encoder.segments.detach().numpy()), add("MatMul", matches, constant(encoder.matches)))
    states = graph.layers(add("Add", states, marks), encoder.upper, bias(SEES.numpy()))
    pools = add("LpNormalization", transposed(rows(identity[:, CALL:PADDING])), axis=2, p=1)
    weighed = add("Mul", add("MatMul", pools, states), constant(encoder.heads))
    logits = add("Add", add("ReduceSum", weighed, constant(np.array([2])), keepdims=0), constant(encoder.offsets))
    save(graph.finish(logits, WORDS, SEGMENT_IDS), path)


def scores_of(path: Path, table: Floats, examples: Sequence[Example]) -> Scores:
    """From the exported graph, so that the last layers are fitted to what will run."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(path), options)

    def logits(example: Example) -> tuple[float, ...]:
        inputs = {"words": table[None, list(example.ids)], "segments": np.array([example.segments], np.int32)}
        return tuple(session.run(None, inputs)[0][0].tolist())

    return {ids: logits(example) for ids, example in {each.ids: each for each in examples}.items()}
