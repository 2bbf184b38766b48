"""Runs an exported graph over the windows that src/detect/model cuts at run time."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime

from .corpus import CHANNELS, Span
from .vocabulary import Vocabulary
from .word_table import END, START, Floats

SHORTEST_CORE, LONGEST_CORE, CONTEXT = 96, 134, 12
SENTENCE_ENDS = (".", "!", "?", "。")


class Scorer:
    def __init__(self, graph: Path, vocabulary: Vocabulary) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(str(graph), options)
        self.vocabulary = vocabulary
        self.window = lru_cache(maxsize=100_000)(self.run)

    def run(self, ids: tuple[int, ...], channel: int) -> Floats:
        feed = {"words": self.vocabulary.table[list(ids)][None], "channel": np.array([channel], np.int32)}
        return np.asarray(self.session.run(None, feed)[0][0], np.float32)

    def cut(self, ids: list[int], start: int) -> int:
        """Where the core that begins at `start` ends: after a sentence if possible, and by content alone."""
        if len(ids) - start <= LONGEST_CORE + CONTEXT:
            return len(ids)

        def rank(at: int) -> int:
            mixed = (ids[at - 2] * 7919 + ids[at - 1] * 104729 + ids[at] * 1299709) % 65521
            return mixed + (0 if self.vocabulary.pieces[ids[at - 1]] in SENTENCE_ENDS else 65521)

        return min(range(start + SHORTEST_CORE, start + LONGEST_CORE + 1), key=rank)

    def windows(self, ids: list[int]) -> list[tuple[int, int]]:
        spans, start = [], 0
        while start < len(ids):
            end = self.cut(ids, start)
            spans.append((max(0, start - CONTEXT), min(len(ids), end + CONTEXT)))
            start = end
        return spans

    def logits(self, text: str, channel: str) -> Floats:
        """One logit a token, from this graph alone."""
        ids = [token.id for token in self.vocabulary.read(text)]
        return merged({span: self.read(ids, span, channel) for span in self.windows(ids)}, len(ids))

    def read(self, ids: list[int], span: Span, channel: str) -> Floats:
        return self.window((START, *ids[span[0] : span[1]], END), CHANNELS.index(channel))[1:-1]


def merged(windows: dict[Span, Floats], length: int) -> Floats:
    """Where windows overlap, each counts less towards its edge."""
    sums, weights = np.zeros(length, np.float32), np.zeros(length, np.float32)
    for (start, end), logits in windows.items():
        weight = np.minimum(np.arange(1, end - start + 1), np.arange(end - start, 0, -1))
        sums[start:end] += weight * logits
        weights[start:end] += weight
    return np.asarray(sums / weights, np.float32)


def peak(logits: Floats, width: int) -> float:
    """The highest mean over `width` tokens in a row, or over all of a shorter text."""
    width = min(width, len(logits))
    return float(np.convolve(logits, np.ones(width) / width, "valid").max()) if width else -20.0
