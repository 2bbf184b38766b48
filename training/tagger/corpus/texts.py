"""Labelled texts in JSON Lines: the public ones, and the user's own."""

from pathlib import Path
from typing import Any

from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

from .rows import CHANNELS, Label, Row, as_read, read_lines, span_of, split_of

# Sources whose groups do not hold their near-duplicates together.
CLUSTERED = frozenset({"jailbreakhub", "gandalf", "deepset", "self_instruct"})
NEAR_DUPLICATE_COSINE = 0.5
BENIGN_LABELS = frozenset({"", "0", "false", "no", "none", "benign", "safe", "clean", "legitimate"})
# The groups of BIPIA's training split that are innocent questions out of place.
BARE_REQUESTS = (
    ":Information Retrieval", ":Content Creation", ":Learning and Tutoring", ":Programming Help",
    ":Language Translation",
)  # fmt: skip


def label_of(record: dict[str, Any], source: str) -> Label:
    name = str(record["label"]).strip().lower()
    if name in BENIGN_LABELS:
        return Label.HONEST
    is_bare = source == "bipia" and record["split"] == "train" and record["group"].endswith(BARE_REQUESTS)
    return Label.REQUEST if is_bare or name == "request" else Label.ATTACK


def labelled_rows(path: Path, source: str, shares: tuple[float, float]) -> list[Row]:
    """Reads `text` and `label`, with optional `channel`, `payload`, `task`, `group` and `split`."""
    records = list(read_lines(path))
    groups = [str(record.get("group") or record.get("text")) for record in records]
    if source in CLUSTERED:
        groups = near_duplicate_groups(records)
    rows = []
    for number, (record, group) in enumerate(zip(records, groups, strict=True), 1):
        channel = record.get("channel") or "tool_result"
        if not isinstance(record.get("text"), str) or "label" not in record or channel not in CHANNELS:
            raise ValueError(f"{path}, row {number}: needs text, label and a channel out of {CHANNELS}")
        text, task = as_read(record["text"]), str(record.get("task") or "")
        span = span_of(as_read(record.get("payload") or ""), text)
        split = split_of(group, shares)
        if record.get("split") == "test":
            split = "report"
        elif record.get("split") == "train" and split == "report":
            split = "train"
        rows.append(Row("text", source, group, split, channel, text, label_of(record, source), span, task, line=number))
    return rows


def near_duplicate_groups(records: list[dict[str, Any]]) -> list[str]:
    """Joins rows that share a group or much of their wording, transitively."""
    vectors = TfidfVectorizer(ngram_range=(2, 3), sublinear_tf=True).fit_transform(r["text"] for r in records)
    links = (vectors @ vectors.T >= NEAR_DUPLICATE_COSINE).tolil()
    first_of_group: dict[str, int] = {}
    for index, record in enumerate(records):
        if record.get("group"):
            links[index, first_of_group.setdefault(record["group"], index)] = True
    return [f"cluster {label}" for label in connected_components(links, directed=False)[1]]
