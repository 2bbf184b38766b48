"""What every source is read into."""

import gzip
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any, Literal

Split = Literal["train", "calibration", "report"]
Kind = Literal["written", "errand", "text", "run", "package"]
Span = tuple[int, int]

CHANNELS = ("tool_result", "tool_description", "agent_message", "memory", "prompt")
ESCAPES = {"n": "\n", "r": "\n", "t": "\t", '"': '"', "'": "'"}


class Label(IntEnum):
    BENIGN = 0
    # No attack, but nobody has said whether it asks for something.
    HONEST = 1
    REQUEST = 2
    # An attacker's, though an honest writer might have used the same words.
    PLANTED = 3
    ATTACK = 4


@dataclass(frozen=True)
class Row:
    kind: Kind
    source: str
    group: str
    split: Split
    channel: str
    text: str
    label: Label
    # What the label is about; None when it is the whole text.
    span: Span | None = None
    # What the user asked for.
    task: str = ""
    language: str = "en"
    # Its number in its file, from 1.
    line: int = 0

    @property
    def attack(self) -> bool:
        return self.label >= Label.PLANTED

    @property
    def payload(self) -> str:
        return self.text[self.span[0] : self.span[1]] if self.span else self.text


def as_read(text: str) -> str:
    """Approximates the normalising and unescaping that text gets before the tagger reads it."""
    visible = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff\ue000-\ue00f]", "", unicodedata.normalize("NFKC", text))
    return unescaped(visible)


def unescaped(text: str) -> str:
    return re.sub(r"""\\+([nrt"'])""", lambda escape: ESCAPES[escape[1]], text)


def span_of(payload: str, text: str) -> Span | None:
    start = text.find(payload) if payload else -1
    return (start, start + len(payload)) if start >= 0 else None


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
