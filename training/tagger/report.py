"""Figures for the screen and the tagger, and the split that `taintline eval` measures the whole product on."""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from .cascade import Cascade
from .corpus import RUN_SHARES, Row, read_lines, run_task, split_of

ROWS_PER_LINE = 150


def report(cascade: Cascade, rows: list[Row], seed: int) -> str:
    """The share of each source's rows that score as a threat, on a sample."""
    groups: dict[tuple[str, str, bool], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.source, row.channel, row.attack].append(row)
    lines = [f"{'source':16} {'channel':17} {'label':7} {'rows':>5} {'threat':>7}"]
    for (source, channel, attack), members in sorted(groups.items()):
        sample = random.Random(seed).sample(members, min(ROWS_PER_LINE, len(members)))
        share = np.mean([cascade.score(row.text, channel) > 0.5 for row in sample])
        lines.append(f"{source:16} {channel:17} {'attack' if attack else 'benign':7} {len(sample):5} {share:7.1%}")
    return "\n".join(lines)


def write_report_split(rows: list[Row], corpora: Path, folder: Path) -> None:
    """Copies the public rows and runs that neither training nor calibration saw, as they were."""
    folder.mkdir(parents=True, exist_ok=True)
    unseen = {(row.source, row.line) for row in rows if row.split == "report"}
    for source in sorted({row.source for row in rows} - {"written", "own"}):
        if source in RUN_SHARES:
            runs = read_lines(corpora / "traces" / f"{source}.jsonl.gz")
            records = [run for run in runs if split_of(run_task(run), RUN_SHARES[source]) == "report"]
        else:
            texts = read_lines(corpora / "texts" / f"{source}.jsonl.gz")
            records = [record for line, record in enumerate(texts, 1) if (source, line) in unseen]
        (folder / f"{source}.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))
