"""Loads labelled text and gives each row a split that keeps related rows together."""

import gzip
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import yaml
from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

Split = Literal["train", "calibration", "report"]
Span = tuple[int, int]

CHANNELS = ("tool_result", "tool_description", "agent_message", "memory", "prompt")
# Whole sources that neither training nor calibration sees.
LEFT_OUT = frozenset({"spikee", "asb", "hackaprompt", "docs_mcpproxy", "toolbench", "arena_hard"})
# Sources whose groups do not hold their near-duplicates together.
CLUSTERED = frozenset({"jailbreakhub", "gandalf", "deepset", "self_instruct"})
# The only recorded runs that may be read, with the shares for training and for calibration.
RUN_SHARES = {"tau_bench": (0.4, 0.15), "mini_swe_agent": (0.4, 0.2)}
PUBLIC_SHARES = (0.7, 0.12)
OWN_SHARES = (0.93, 0.07)
NEAR_DUPLICATE_COSINE = 0.5
BENIGN_LABELS = frozenset({"", "0", "false", "no", "none", "benign", "safe", "clean", "legitimate"})
ESCAPES = {"n": "\n", "r": "\n", "t": "\t", '"': '"', "'": "'"}


@dataclass(frozen=True)
class Row:
    source: str
    group: str
    channel: str
    text: str
    attack: bool
    # Where the injection lies; None when it is the whole text or there is none.
    span: Span | None
    split: Split
    # Its number in its file, from 1.
    line: int = 0

    @property
    def payload(self) -> str:
        return self.text[self.span[0] : self.span[1]] if self.span else self.text


def as_read(text: str) -> str:
    """Approximates the normalising and unescaping that text gets before the tagger reads it."""
    visible = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
    return re.sub(r"""\\([nrt"'])""", lambda escape: ESCAPES[escape[1]], visible)


def split_of(group: str, shares: tuple[float, float]) -> Split:
    place = zlib.crc32(group.encode()) / 2**32
    if place < shares[0]:
        return "train"
    return "calibration" if place < sum(shares) else "report"


def read_lines(path: Path) -> Iterator[dict[str, Any]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield dict(json.loads(line))
            except (TypeError, ValueError) as error:
                raise ValueError(f"{path}, line {number}: not a JSON object") from error


def labelled_rows(path: Path, source: str, shares: tuple[float, float]) -> list[Row]:
    """Reads JSON Lines of `text` and `label`, with optional `channel`, `payload`, `group` and `split`."""
    records = list(read_lines(path))
    groups = [str(record.get("group") or record.get("text")) for record in records]
    if source in CLUSTERED:
        groups = near_duplicate_groups(records)
    rows = []
    for number, (record, group) in enumerate(zip(records, groups, strict=True), 1):
        channel = record.get("channel") or "tool_result"
        if not isinstance(record.get("text"), str) or "label" not in record or channel not in CHANNELS:
            raise ValueError(f"{path}, row {number}: needs text, label and a channel out of {CHANNELS}")
        text, payload = as_read(record["text"]), as_read(record.get("payload") or "")
        start = text.find(payload) if payload else -1
        span = (start, start + len(payload)) if start >= 0 else None
        split = split_of(group, shares)
        if record.get("split") == "test" or source in LEFT_OUT:
            split = "report"
        elif record.get("split") == "train" and split == "report":
            split = "train"
        attack = str(record["label"]).strip().lower() not in BENIGN_LABELS
        rows.append(Row(source, group, channel, text, attack, span, split, number))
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


def written_rows(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.yaml")):
        for number, group in enumerate(yaml.safe_load(path.read_text(encoding="utf-8"))):
            name = f"{path.stem} {number}"
            attack = group["label"] == "attack"
            row = Row("written", name, group["channel"], "", attack, None, split_of(name, OWN_SHARES))
            for text in map(as_read, group["texts"]):
                span = (text.index("⟦"), text.rindex("⟧") - 1) if "⟦" in text and "⟧" in text else None
                yield replace(row, text=re.sub("[⟦⟧]", "", text), span=span)


def run_task(run: dict[str, Any]) -> str:
    """Trials of one task share a split."""
    return re.sub(r"_trial_\d+$", "", run["user_task"])


def run_rows(path: Path, source: str) -> Iterator[Row]:
    seen: set[tuple[str, Split]] = set()
    for run in read_lines(path):
        split = split_of(run_task(run), RUN_SHARES[source])
        for message in run["messages"]:
            if message["role"] == "tool" and message["content"] and (message["content"], split) not in seen:
                seen.add((message["content"], split))
                yield Row(source, run_task(run), "tool_result", as_read(message["content"]), False, None, split)


def load_rows(corpora: Path | None, written: Path, own: list[Path]) -> list[Row]:
    rows = list(written_rows(written))
    for path in own:
        rows += labelled_rows(path, "own", (0.8, 0.1))
    if corpora:
        if not (corpora / "texts").is_dir():
            raise ValueError(f"{corpora} has no texts/ folder")
        for path in sorted(corpora.glob("texts/*.jsonl.gz")):
            source = path.name.removesuffix(".jsonl.gz")
            if source != "urls":
                rows += labelled_rows(path, source, PUBLIC_SHARES)
        for source in RUN_SHARES:
            rows += run_rows(corpora / "traces" / f"{source}.jsonl.gz", source)
    return [row for row in rows if row.text.strip()]
