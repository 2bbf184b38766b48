"""Writes the screen as an ONNX graph with the same inputs and output as the tagger's."""

from pathlib import Path

import numpy as np

from .export import CHANNEL, WORDS, Graph, save
from .screen import LOGIT_GAIN, WORD_GAIN, WORD_WIDTH, Screen


def export_screen(screen: Screen, path: Path) -> None:
    graph = Graph("screen")

    def numbers(*values: int) -> str:
        return graph.constant(np.array(values, np.int64))

    tokens = graph.add("Shape", "words", start=1, end=2)
    after = graph.add("Add", graph.add("Mod", tokens, numbers(2)), numbers(1))
    padding = graph.add("Concat", numbers(0, 1, 0, 0), after, numbers(0), axis=0)
    small = graph.add("Pad", graph.linear("words", screen.shrink, WORD_GAIN), padding)
    shifted = graph.add("Reshape", small, numbers(1, -1, 2 * WORD_WIDTH))
    halves = (
        graph.add("Slice", shifted, numbers(start), numbers(end), numbers(1)) for start, end in ((0, -1), (1, 999))
    )
    joined = graph.linear(graph.add("Concat", *halves, axis=2), screen.join)
    joined = graph.add("Add", joined, graph.add("Gather", graph.constant(screen.channels), "channel"))
    norm = (graph.constant(screen.norm.weight), graph.constant(screen.norm.bias))
    states = graph.add("LayerNormalization", joined, *norm, epsilon=screen.norm.eps)
    pairs = graph.add("Shape", states, start=1, end=2)
    corner = graph.add("Concat", pairs, pairs, axis=0)
    bias = graph.add("Slice", graph.constant(screen.nearness), numbers(0, 0), corner, numbers(2, 3))
    states = graph.layers(states, screen.layers, bias)
    logits = graph.add("MatMul", states, graph.constant(LOGIT_GAIN * screen.head.weight.T))
    logits = graph.add(
        "Reshape", graph.add("Add", logits, graph.constant(LOGIT_GAIN * screen.head.bias)), numbers(1, -1)
    )
    save(graph.finish(graph.add("Slice", logits, numbers(0), tokens, numbers(1)), WORDS, CHANNEL), path)
