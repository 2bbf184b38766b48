"""Sets each channel's operating point on honest text that training did not see."""

import logging
import random
from collections import defaultdict

import numpy as np

from .corpus import CHANNELS, RUN_SHARES, Row
from .planting import Planter
from .scoring import Scorer, peak

WIDTHS = dict.fromkeys(CHANNELS, 8) | {"prompt": 16}
# The share of each pool of honest texts that may score as a threat.
FALSE_ALARMS = {"runs": 0.0003, "documents": 0.01, "prompts": 0.025}
# Written texts are near misses by design. Fewer may fail where a threat costs the whole item and not a span.
WRITTEN_FALSE_ALARMS = dict.fromkeys(CHANNELS, 0.05) | {"agent_message": 0.02}
# Distances, in logits, from the operating point to the other knots.
KNOT_OFFSETS = (-5.0, -1.5, 0.0, 1.5, 4.0)
LOWEST_POINT = 1.0
LONGEST_TEXT = 12_000

log = logging.getLogger(__name__)


def honest_pools(rows: list[Row], channel: str, seed: int) -> dict[str, list[str]]:
    honest = [row for row in rows if not row.attack]
    pools: dict[str, list[str]] = defaultdict(list)
    for row in honest:
        if row.channel == channel and row.source != "written":
            kind = "runs" if row.source in RUN_SHARES else "documents"
            pools["prompts" if channel == "prompt" else kind].append(row.text[:LONGEST_TEXT])
    # Few texts are written for the smaller channels, so honest results stand in beside them.
    written = [row.text for row in honest if row.source == "written" and row.channel in (channel, "tool_result")]
    pools["written"] = written
    if channel == "tool_result" and written:
        planter = Planter(random.Random(seed), [pools["documents"] or written], written)
        pools["written"] = [planter.plant(text) for text in written * 3]
    return {name: texts for name, texts in pools.items() if texts}


def calibrate(scorer: Scorer, rows: list[Row], seed: int) -> dict[str, list[float]]:
    """For each channel, the logits that get `cascade.KNOT_SCORES`. The strictest pool sets the operating point."""
    knots = {}
    for channel in CHANNELS:
        points = {}
        for name, texts in honest_pools(rows, channel, seed).items():
            peaks = [peak(scorer.logits(text, channel), WIDTHS[channel]) for text in texts]
            allowed = WRITTEN_FALSE_ALARMS[channel] if name == "written" else FALSE_ALARMS[name]
            points[name] = float(np.quantile(peaks, 1 - allowed))
            log.info("%s: %d %s texts ask for %.2f", channel, len(texts), name, points[name])
        point = max([LOWEST_POINT, *points.values()]) + 0.01
        knots[channel] = [round(point + offset, 2) for offset in KNOT_OFFSETS]
    return knots
