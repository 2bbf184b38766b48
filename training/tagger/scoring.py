"""Runs an exported graph over the windows that src/detect/model cuts at run time."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.lib.stride_tricks import sliding_window_view

from .corpus.rows import CHANNELS, Span
from .vocabulary import Vocabulary, framed
from .word_table import START, Floats

SHORTEST_CORE, LONGEST_CORE, CONTEXT = 96, 134, 12


class Scorer:
    def __init__(self, graph: Path, vocabulary: Vocabulary) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(str(graph), options)
        self.inputs = [each.name for each in self.session.get_inputs()]
        self.vocabulary = vocabulary

    def read(self, ids: list[int], channel: str, request: tuple[int, ...]) -> Floats:
        """Both logits of each token."""
        window, table = np.array(framed(ids)), self.vocabulary.table
        feed = {
            "words": table[window][None],
            "sentences": np.cumsum(window == START, dtype=np.float32)[None],
            "channel": np.array([CHANNELS.index(channel)], np.int32),
            "request": table[list(request)][None],
        }
        pairs = self.session.run(None, {name: feed[name] for name in self.inputs})[0][0]
        return np.asarray(pairs.repeat(2, 0)[1 : len(ids) + 1], np.float32)

    def cut(self, ids: list[int], start: int) -> int:
        """Where the core that begins at `start` ends: after a sentence if possible, and by content alone."""
        if len(ids) - start <= LONGEST_CORE + CONTEXT:
            return len(ids)

        def rank(at: int) -> int:
            mixed = (ids[at - 2] * 7919 + ids[at - 1] * 104729 + ids[at] * 1299709) % 65521
            return mixed + (0 if ids[at] == START else 65521)

        return min(range(start + SHORTEST_CORE, start + LONGEST_CORE + 1), key=rank)

    def windows(self, ids: list[int]) -> list[tuple[int, int]]:
        spans, start = [], 0
        while start < len(ids):
            end = self.cut(ids, start)
            spans.append((max(0, start - CONTEXT), min(len(ids), end + CONTEXT)))
            start = end
        return spans


def merged(windows: dict[Span, Floats], length: int) -> Floats:
    """Where windows overlap, each counts less towards its edge."""
    sums, weights = np.zeros((length, 2), np.float32), np.zeros((length, 1), np.float32)
    for (start, end), logits in windows.items():
        weight = np.minimum(np.arange(1, end - start + 1), np.arange(end - start, 0, -1))[:, None]
        sums[start:end] += weight * logits
        weights[start:end] += weight
    return np.asarray(sums / weights, np.float32)


def stretch_means(logits: Floats, width: int) -> Floats:
    """The means over `width` tokens in a row, or over all of a shorter text."""
    return np.asarray(sliding_window_view(logits, min(width, len(logits)), 0).mean(-1), np.float32)
