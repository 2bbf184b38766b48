"""The screen and the tagger together. src/detect/model/window-reader.ts is its twin."""

import math
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

import numpy as np

from .corpus.rows import CHANNELS, Span
from .scoring import CONTEXT, Scorer, merged, stretch_means
from .tagger import ASKS, ATTACK
from .word_table import Floats

WIDTHS = dict.fromkeys(CHANNELS, 8) | {"prompt": 16}
SURROUNDINGS, LARGEST_PART = 24, 0.75
PAYLOAD_LOGIT, EDGE_WIDTH = 0, 4
# Where asking is the whole point, nothing is marked.
MARKED_CHANNELS = ("tool_result", "tool_description", "memory")
NEVER = 99.0


class Doubt(TypedDict):
    """The screen's peaks that send a window of `tokens` to the tagger, and their fall each time that length halves."""

    attack: float
    asks: float
    tokens: int
    slope: float


DOUBTS = {
    name: Doubt(attack=-2.0, asks=-0.5 if name in MARKED_CHANNELS else NEVER, tokens=128, slope=1.0)
    for name in CHANNELS
}


class Peaks(NamedTuple):
    attack: float
    asks: float


def doubted_part(guess: Floats, channel: str) -> Span | None:
    doubt, width = DOUBTS[channel], WIDTHS[channel]
    means = stretch_means(guess, width) + doubt["slope"] * max(0, math.log2(doubt["tokens"] / len(guess)))
    starts = np.flatnonzero((means[:, ATTACK] >= doubt["attack"]) | (means[:, ASKS] >= doubt["asks"]))
    if not len(starts):
        return None
    return max(0, starts[0] - SURROUNDINGS), min(len(guess), starts[-1] + width + SURROUNDINGS)


def sides_reached(logits: Floats, reach: int) -> list[int]:
    edges = {-1: logits[:reach], 1: logits[-reach:]}
    return [side for side, edge in edges.items() if stretch_means(edge, EDGE_WIDTH)[:, ATTACK].max() > PAYLOAD_LOGIT]


@dataclass(frozen=True)
class Cascade:
    screen: Scorer
    tagger: Scorer

    def logits(self, ids: list[int], channel: str, request: tuple[int, ...]) -> Floats:
        spans, read, tagged = self.tagger.windows(ids), {}, set()
        for index, span in enumerate(spans):
            if index in tagged:
                continue
            tokens = ids[slice(*span)]
            read[span] = self.screen.read(tokens, channel, request)
            part = doubted_part(read[span], channel)
            wanted = [index] if part else []
            if part and part[1] - part[0] <= LARGEST_PART * len(tokens):
                read[span][slice(*part)] = own = self.tagger.read(tokens[slice(*part)], channel, request)
                wanted = wanted if sides_reached(own, CONTEXT) else []
            for at in wanted:
                if 0 <= at < len(spans) and at not in tagged:
                    tagged.add(at)
                    read[spans[at]] = self.tagger.read(ids[slice(*spans[at])], channel, request)
                    wanted += [at + side for side in sides_reached(read[spans[at]], 2 * CONTEXT)]
        return merged(read, len(ids))

    def peaks(self, text: str, channel: str, task: str) -> Peaks:
        """The mean logits of the most suspect stretches."""
        vocabulary = self.tagger.vocabulary
        ids = [token.id for token in vocabulary.read(text)]
        if not ids:
            return Peaks(-NEVER, -NEVER)
        request = vocabulary.request("" if channel in ("prompt", "tool_description") else task)
        return Peaks(*stretch_means(self.logits(ids, channel, request), WIDTHS[channel]).max(0).tolist())
