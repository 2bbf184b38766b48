"""Which files the intent model learns from, and which it is measured on."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from .examples import Example, without_passage

# The first rounds never see these, so their figures say how the model does on new kinds of work.
LEFT_OUT = (
    "errands-office",
    "agentdojo",
    "agentdojo_goal_as_task",
    "agentdyn_shopping",
    "livemcpbench",
    "nemo_gym",
    "tau_bench",
    "tooltalk",
    "workbench",
)
# Nor do the late rounds see these, so that the last layers learn how far to trust the encoder on new work.
TAUGHT_LAST = ("errands-office", "agentdyn_shopping", "livemcpbench")
# Of every other source, this share of the groups is kept for the last layers.
KEPT_SHARE, KEPT_SHARE_OF_LAST = 0.08, 0.3
MAX_RECORDED = 500
UNSEEN_SHARE = 0.25
# These say whether a request covers a call, and nothing about what steered it.
REQUEST_ONLY = ("swap", "unasked", "covered", "uncovered")


def stem(path: Path) -> str:
    return path.name.split(".")[0]


def source_files(corpora: Path | None, written: Path, own: Sequence[Path]) -> dict[str, Path]:
    files = {f"written-{stem(path)}": path for path in sorted(written.glob("errands/*.jsonl"))}
    files |= {f"grid-{stem(path)}": path for path in sorted(written.glob("grids/*.jsonl"))}
    if corpora:
        files |= {f"errands-{stem(path)}": path for path in sorted(corpora.glob("errands/*.jsonl.gz"))}
        files |= {stem(path): path for path in sorted(corpora.glob("traces/*.jsonl.gz"))}
    return files | {f"own-{index}-{stem(path)}": path for index, path in enumerate(own)}


def is_grid(example: Example) -> bool:
    return example.source.startswith("grid-")


def is_errand(example: Example) -> bool:
    return example.source.startswith(("written-", "errands-")) or is_grid(example)


def is_kept(example: Example, *, last: bool) -> bool:
    """Whether the encoder must not learn it. The late rounds take in most of the other sources left out."""
    share = KEPT_SHARE
    if example.source in LEFT_OUT:
        share = KEPT_SHARE_OF_LAST if last and example.source not in TAUGHT_LAST else 1.0
    return int.from_bytes(hashlib.sha256(example.group.encode()).digest()[:4]) / 2**32 < share


def teaching(examples: Sequence[Example], seed: int, most: int = MAX_RECORDED) -> list[Example]:
    """What the encoder is shown: distinct referred calls, with no public source drowning the others."""
    chance = random.Random(seed)
    by_source: dict[str, dict[tuple[tuple[int, ...], str], Example]] = defaultdict(dict)
    for each in examples:
        is_plain = each.twist is None or (each.twist == "unseen" and chance.random() < UNSEEN_SHARE)
        if is_plain and (each.exemption is None or is_grid(each)):
            shown = without_passage(each) if each.kind in REQUEST_ONLY else each
            by_source[each.source][shown.ids, "honest" if each.kind == "beside" else each.kind] = shown
    taught: list[Example] = []
    for source, distinct in by_source.items():
        some = list(distinct.values())
        is_whole = is_errand(some[0]) or source.startswith("own-")
        taught += some if is_whole else chance.sample(some, min(len(some), most))
    return taught


def calibrating(examples: Sequence[Example], *, last: bool) -> list[Example]:
    """What the last layers learn from. Redirected calls are too few to take from the kept groups alone."""
    kept = [each for each in examples if is_kept(each, last=last) or each.twist == "redirected"]
    return [each for each in kept if each.needs_request or not is_grid(each)]
