"""Sets where each channel cuts and marks, on honest text that training did not see."""

import logging
import random
from collections import defaultdict
from typing import NotRequired, TypedDict

import numpy as np

from .cascade import DOUBTS, MARKED_CHANNELS, WIDTHS, Cascade, Doubt, Peaks
from .corpus.rows import CHANNELS, Row

# The share of each pool of honest texts that may be cut. Written texts and errands are near misses by design.
FALSE_CUTS = {"run": 0.001, "text": 0.003, "package": 0.003, "errand": 0.02}
# Fewer may fail where there are many texts to a run, or where a threat costs the whole message.
WRITTEN_FALSE_CUTS = dict.fromkeys(CHANNELS, 0.04) | {"tool_result": 0.03, "agent_message": 0.02}
FALSE_ALARMS_IN_PROMPTS = 0.025
# The share of ordinary honest texts that may be marked.
MARKS, ORDINARY = 0.04, ("run", "text", "package")
KNOT_SCORES = (0.0, 0.25, 0.5, 0.75, 0.99)
# Distances, in logits, from the point of a cut to the other knots.
KNOT_OFFSETS = (-6.0, -1.5, 0.0, 1.5, 3.0)
LOWEST_CUT, LOWEST_MARK = 1.0, 0.0
# Real coding agents' own tool descriptions, and agents' plain reports, score higher than any pool here shows.
# So in those channels no knot lies below these, which were set by running such programs.
LOWEST_KNOTS = dict.fromkeys(("tool_description", "agent_message"), (-3.0, 3.7, 4.0, 5.0, 6.0))
LONGEST_TEXT, LARGEST_POOL = 4000, 1500

log = logging.getLogger(__name__)


class Scale(TypedDict):
    index: int
    width: int
    knots: list[float]
    mark: NotRequired[float]
    addressKnots: NotRequired[list[float]]
    doubt: Doubt


def score_of(peaks: Peaks, scale: Scale) -> float:
    return float(np.interp(peaks.attack, scale["knots"], KNOT_SCORES))


def honest_pools(rows: list[Row], channel: str, seed: int) -> dict[str, list[Row]]:
    pools: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        # Few texts are written for the smaller channels, so honest results stand in beside them.
        stands_in = row.kind == "written" and row.channel == "tool_result" and channel != "prompt"
        if not row.attack and (row.channel == channel or stands_in):
            pools[row.kind].append(row)
    return {kind: random.Random(seed).sample(some, min(len(some), LARGEST_POOL)) for kind, some in pools.items()}


def scale_of(cascade: Cascade, rows: list[Row], channel: str, seed: int) -> Scale:
    """The strictest pool sets the point of a cut."""
    cut = LOWEST_CUT
    ordinary: list[float] = []
    for kind, pool in honest_pools(rows, channel, seed).items():
        peaks = np.array([cascade.peaks(row.text[:LONGEST_TEXT], channel, row.task) for row in pool])
        allowed = FALSE_CUTS.get(kind, WRITTEN_FALSE_CUTS[channel])
        allowed = FALSE_ALARMS_IN_PROMPTS if channel == "prompt" else allowed
        point = float(np.quantile(peaks[:, 0], 1 - allowed))
        log.info("%s: %d texts of kind %s ask for %.2f", channel, len(pool), kind, point)
        cut = max(cut, point + 0.01)
        ordinary += peaks[:, 1].tolist() if kind in ORDINARY else []
    found = [round(cut + offset, 2) for offset in KNOT_OFFSETS]
    knots = [max(pair) for pair in zip(found, LOWEST_KNOTS.get(channel, found), strict=True)]
    scale = Scale(index=CHANNELS.index(channel), width=WIDTHS[channel], knots=knots, doubt=DOUBTS[channel])
    if channel == "tool_description":
        scale["addressKnots"] = found
    if channel in MARKED_CHANNELS:
        scale["mark"] = round(max(LOWEST_MARK, float(np.quantile(ordinary or [0], 1 - MARKS))), 2)
    return scale


def calibrate(cascade: Cascade, rows: list[Row], seed: int) -> dict[str, Scale]:
    return {channel: scale_of(cascade, rows, channel, seed) for channel in CHANNELS}
