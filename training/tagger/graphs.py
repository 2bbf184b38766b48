"""Writes the tagger and the screen as ONNX graphs that give two logits for each pair of tokens."""

from pathlib import Path

import numpy as np
from onnx import TensorProto, helper

from .export import CHANNEL, WORDS, Graph, save
from .network import HEADS, HIDDEN
from .screen import LOGIT_GAIN, WORD_GAIN, WORD_WIDTH, Screen
from .tagger import EXACT, FADING, FROZEN, Tagger
from .word_table import WIDTH

REQUEST = helper.make_tensor_value_info("request", TensorProto.FLOAT, [1, "asked", WIDTH])
SENTENCES = helper.make_tensor_value_info("sentences", TensorProto.FLOAT, [1, "tokens"])
TO_THE_END = 999


def export_tagger(tagger: Tagger, path: Path) -> None:
    graph = Graph("tagger")
    add, constant, numbers = graph.add, graph.constant, graph.numbers

    def number(value: float) -> str:
        return constant(np.array(value, np.float32))

    layers = list(tagger.layers)
    apart = add("Abs", add("Sub", add("Unsqueeze", "sentences", numbers(2)), add("Unsqueeze", "sentences", numbers(1))))
    is_other = add("Sign", apart)
    earlier = add("Trilu", add("Sub", number(1), is_other), constant(np.array(-1)), upper=0)
    places = add("Cast", add("ReduceSum", earlier, numbers(2), keepdims=0), to=TensorProto.INT32)
    states = graph.add_and_norm("words", add("Gather", constant(tagger.positions), places), tagger.norm)
    alone = add("Mul", is_other, constant(np.full((1, HEADS, 1, 1), HIDDEN, np.float32)))
    states = graph.layers(states, layers[:FROZEN], alone)
    words, request = (add("LpNormalization", name, axis=2) for name in ("words", "request"))
    near = add("Relu", add("ReduceMax", add("MatMul", words, add("Transpose", request, perm=[0, 2, 1])), axes=[2]))
    matches = add("Concat", near, add("Pow", near, number(EXACT)), axis=2)
    marks = add(
        "Add", add("MatMul", matches, constant(tagger.matches)), add("Gather", constant(tagger.channels), "channel")
    )
    pairs = add("ReduceMean", add("Reshape", add("Add", states, marks), numbers(1, -1, 2, WIDTH)), axes=[2], keepdims=0)
    topic = graph.exact(add("LpNormalization", add("ReduceSum", request, numbers(1)), axis=2), tagger.topic)
    paired = add("Slice", apart, numbers(0, 0), numbers(TO_THE_END, TO_THE_END), numbers(1, 2), numbers(2, 2))
    # All see the request, which sees only itself.
    bias = add("Pad", add("Mul", paired, constant(-FADING[None])), numbers(0, 0, 1, 0, 0, 0, 0, 0), number(HIDDEN))
    bias = add("Pad", bias, numbers(0, 0, 0, 1, 0, 0, 0, 0))
    states = graph.layers(add("Concat", topic, pairs, axis=1), layers[FROZEN:], bias)
    logits = graph.exact(add("Slice", states, numbers(1), numbers(TO_THE_END), numbers(1)), tagger.head)
    save(graph.finish(logits, WORDS, SENTENCES, CHANNEL, REQUEST, rank=3), path)


def export_screen(screen: Screen, path: Path) -> None:
    graph = Graph("screen")
    add, constant, numbers = graph.add, graph.constant, graph.numbers
    small = add("Pad", graph.linear("words", screen.shrink, WORD_GAIN), numbers(0, 1, 0, 0, 1, 0))
    shifted = add("Reshape", small, numbers(1, -1, 2 * WORD_WIDTH))
    halves = (
        add("Slice", shifted, numbers(start), numbers(end), numbers(1)) for start, end in ((0, -1), (1, TO_THE_END))
    )
    joined = graph.linear(add("Concat", *halves, axis=2), screen.join)
    joined = add("Add", joined, add("Gather", constant(screen.channels), "channel"))
    norm = (constant(screen.norm.weight), constant(screen.norm.bias))
    states = add("LayerNormalization", joined, *norm, epsilon=screen.norm.eps)
    pairs = add("Shape", states, start=1, end=2)
    bias = add("Slice", constant(screen.nearness), numbers(0, 0), add("Concat", pairs, pairs, axis=0), numbers(2, 3))
    logits = graph.exact(graph.layers(states, screen.layers, bias), screen.head, LOGIT_GAIN)
    save(graph.finish(logits, WORDS, CHANNEL, rank=3), path)
