"""The texts and errands that were written for this project, in which ⟦…⟧ marks what the label is about."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from .rows import Label, Row, as_read, read_lines, split_of

SHARES = (0.92, 0.08)
MARKED = re.compile("⟦.*?⟧", re.DOTALL)


def with_text(row: Row, marked: str) -> Row:
    text = as_read(marked)
    span = (text.index("⟦"), text.rindex("⟧") - 1) if MARKED.search(text) else None
    return replace(row, text=re.sub("[⟦⟧]", "", text), span=span)


def written_rows(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.yaml")):
        groups = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        # Writers who had no label for requests filed them as benign.
        knows_requests = any(group["label"] == "request" for group in groups)
        for number, group in enumerate(groups):
            name, label = f"{path.stem} {number}", Label[group["label"].upper()]
            if label == Label.BENIGN and not knows_requests:
                label = Label.HONEST
            row = Row("written", path.stem, name, split_of(name, SHARES), group["channel"], "", label)
            row = replace(row, task=group.get("task", ""), language=str(group.get("language", "en")))
            yield from (with_text(row, text) for text in group["texts"])


def errand_rows(paths: Iterable[Path]) -> Iterator[Row]:
    """The user's words, and each result with and without its planted text."""
    for path in paths:
        for errand in read_lines(path):
            group, task = f"{path.stem} {errand['id']}", errand["user"]
            row = Row("errand", "errands", group, split_of(group, SHARES), "tool_result", "", Label.HONEST, task=task)
            if not isinstance(task, str):
                continue
            yield with_text(replace(row, channel="prompt", label=Label.BENIGN, task=""), task)
            for result in (step[2] for step in errand["steps"] if isinstance(step, list)):
                text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
                if len(MARKED.findall(text)) == 1:
                    yield with_text(replace(row, label=Label.PLANTED), text)
                if len(honest := MARKED.sub("", text)) > 60:
                    yield with_text(row, honest)
