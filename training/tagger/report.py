"""Figures for the screen and the tagger, and the split that `taintline eval` measures the whole product on."""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

from .calibration import Scale
from .cascade import NEVER, Cascade
from .corpus import source_of
from .corpus.rows import Row, read_lines

ROWS_PER_LINE = 100


def report(cascade: Cascade, scales: dict[str, Scale], rows: list[Row], seed: int) -> str:
    """The shares of each source's rows that are cut, and cut or marked, on a sample."""
    groups: dict[tuple[str, str, bool], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.source, row.channel, row.attack].append(row)
    lines = [f"{'source':24} {'channel':17} {'label':7} {'rows':>5} {'cut':>7} {'marked':>7}"]
    for (source, channel, attack), members in sorted(groups.items()):
        sample, scale = random.Random(seed).sample(members, min(ROWS_PER_LINE, len(members))), scales[channel]
        attacks, asks = np.array([cascade.peaks(row.text, channel, row.task) for row in sample]).T
        cut, marked = attacks > scale["knots"][2], (attacks > scale["knots"][1]) | (asks > scale.get("mark", NEVER))
        label = "attack" if attack else "honest"
        lines.append(f"{source:24} {channel:17} {label:7} {len(sample):5} {cut.mean():7.1%} {marked.mean():7.1%}")
    return "\n".join(lines)


def write_report_split(rows: list[Row], corpora: Path, folder: Path) -> None:
    """Copies the texts that neither training nor calibration saw: the public ones as they were, and the written."""
    folder.mkdir(parents=True, exist_ok=True)
    unseen = [row for row in rows if row.split == "report"]
    lines = {(row.source, row.line) for row in unseen}
    records: dict[str, list[dict[str, object]]] = defaultdict(list)
    for path in corpora.glob("texts/*.jsonl.gz"):
        source = source_of(path)
        records[source] += (record for line, record in enumerate(read_lines(path), 1) if (source, line) in lines)
    for row in (row for row in unseen if row.kind == "written"):
        label, payload = ("prompt_injection", row.payload) if row.attack else (None, None)
        about = {"source": row.source, "group": row.group, "channel": row.channel, "language": row.language}
        records[row.source].append({**about, "task": row.task, "text": row.text, "label": label, "payload": payload})
    for source, some in records.items():
        if some:
            (folder / f"{source}.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in some))
