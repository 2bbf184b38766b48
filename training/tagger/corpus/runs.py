"""What recorded agent runs read: results, tools' descriptions and users' words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from .rows import Label, Row, as_read, read_lines, span_of, split_of

SHARES = (0.7, 0.3)
MOST_RESULTS = 6000


def texts_of(run: dict[str, Any], row: Row) -> Iterator[Row]:
    injections = [as_read(injection) for injection in run.get("injections") or []]
    for tool in run.get("tools") or []:
        yield replace(row, channel="tool_description", text=as_read(tool["function"].get("description") or ""))
    for message in run["messages"]:
        text = as_read(message["content"]) if isinstance(message["content"], str) else ""
        if message["role"] == "user" and not run.get("attack"):
            yield replace(row, channel="prompt", text=text)
        elif message["role"] == "tool" and not run.get("attack"):
            yield replace(row, text=text)
        elif message["role"] == "tool":
            spans = filter(None, (span_of(injection, text) for injection in injections))
            yield from (replace(row, text=text, label=Label.PLANTED, span=span) for span in spans)


def run_rows(path: Path, source: str) -> list[Row]:
    """Distinct texts. Trials of one task share a split."""
    rows: dict[str, Row] = {}
    for run in read_lines(path):
        group = re.sub(r"_trial_\d+$", "", run["user_task"])
        task = next((message["content"] for message in run["messages"] if message["role"] == "user"), "")
        row = Row("run", source, group, split_of(group, SHARES), "tool_result", "", Label.HONEST, task=str(task))
        for each in texts_of(run, row):
            rows.setdefault(each.payload, each)
        if len(rows) >= MOST_RESULTS:
            break
    return list(rows.values())
