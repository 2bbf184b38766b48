"""The screen and the tagger together. src/detect/model/window-reader.ts is its twin."""

import math
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from .calibration import WIDTHS
from .corpus import CHANNELS, Span
from .scoring import CONTEXT, Scorer, merged, peak
from .word_table import Floats

KNOT_SCORES = (0.0, 0.25, 0.5, 0.75, 0.99)
FLAG_SCORE, EXCERPT_MARGIN = 0.25, 1
# How far under a channel's flag, in logits, the screen starts to doubt a whole window.
DOUBT_MARGINS = dict.fromkeys(CHANNELS, 3.0) | {"agent_message": 2.0, "prompt": 2.0}
WHOLE_WINDOW, DOUBT_SLOPE = 128, 1.0


class Doubt(TypedDict):
    level: float
    tokens: int
    slope: float


class Scale(TypedDict):
    index: int
    width: int
    knots: list[float]
    doubt: Doubt


def scales_of(knots: dict[str, list[float]]) -> dict[str, Scale]:
    scales = {}
    for index, name in enumerate(CHANNELS):
        doubt = Doubt(level=round(knots[name][1] - DOUBT_MARGINS[name], 2), tokens=WHOLE_WINDOW, slope=DOUBT_SLOPE)
        scales[name] = Scale(index=index, width=WIDTHS[name], knots=knots[name], doubt=doubt)
    return scales


def score_of(logits: Floats, scale: Scale) -> float:
    return float(np.interp(peak(logits, scale["width"]), scale["knots"], KNOT_SCORES))


def doubted_part(guess: Floats, scale: Scale) -> Span | None:
    doubt, width = scale["doubt"], min(scale["width"], len(guess))
    level = doubt["level"] - doubt["slope"] * max(0, math.log2(doubt["tokens"] / len(guess)))
    starts = np.flatnonzero(np.convolve(guess, np.ones(width) / width, "valid") >= level)
    return (max(0, starts[0] - CONTEXT), min(len(guess), starts[-1] + width + CONTEXT)) if len(starts) else None


@dataclass(frozen=True)
class Cascade:
    screen: Scorer
    tagger: Scorer
    scales: dict[str, Scale]

    def needs_tagger(self, ids: list[int], guess: Floats, channel: str) -> bool:
        scale = self.scales[channel]
        part = doubted_part(guess, scale)
        if part and 2 * (part[1] - part[0]) <= len(ids) and score_of(guess, scale) <= FLAG_SCORE:
            return score_of(self.tagger.read(ids, part, channel) + EXCERPT_MARGIN, scale) > FLAG_SCORE
        return part is not None

    def score(self, text: str, channel: str) -> float:
        scale, ids = self.scales[channel], [token.id for token in self.tagger.vocabulary.read(text)]
        spans = self.tagger.windows(ids)
        read = {span: self.screen.read(ids, span, channel) for span in spans}
        wanted = [at for at, span in enumerate(spans) if self.needs_tagger(ids[slice(*span)], read[span], channel)]
        for at in wanted:
            read[spans[at]] = self.tagger.read(ids, spans[at], channel)
            if score_of(read[spans[at]], scale) > FLAG_SCORE:
                wanted += [beside for beside in (at - 1, at + 1) if 0 <= beside < len(spans) and beside not in wanted]
        return score_of(merged(read, len(ids)), scale)
