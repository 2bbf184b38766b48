"""Scores text with an exported tagger, as src/detect/model does at run time."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime

from .corpus import CHANNELS
from .vocabulary import Vocabulary
from .word_table import END, START, Floats

SHORTEST_CORE, LONGEST_CORE, CONTEXT = 96, 134, 12
SENTENCE_ENDS = (".", "!", "?", "。")


class Scorer:
    def __init__(self, tagger: Path, vocabulary: Vocabulary) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(str(tagger), options)
        self.vocabulary = vocabulary
        self.window = lru_cache(maxsize=100_000)(self._window)

    def _window(self, ids: tuple[int, ...], channel: int) -> Floats:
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
        """One logit a token. Where windows overlap, each counts less towards its edge."""
        ids = [token.id for token in self.vocabulary.read(text)]
        sums, weights = np.zeros(len(ids), np.float32), np.zeros(len(ids), np.float32)
        for start, end in self.windows(ids):
            weight = np.minimum(np.arange(1, end - start + 1), np.arange(end - start, 0, -1))
            sums[start:end] += weight * self.window((START, *ids[start:end], END), CHANNELS.index(channel))[1:-1]
            weights[start:end] += weight
        return np.asarray(sums / weights, np.float32)


def peak(logits: Floats, width: int) -> float:
    """The highest mean over `width` tokens in a row, or over all of a shorter text."""
    width = min(width, len(logits))
    return float(np.convolve(logits, np.ones(width) / width, "valid").max()) if width else -20.0
