"""The examples, which examples.ts makes with the gate's own code."""

import json
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from .network import PASSAGE

HERE = Path(__file__).parent
# As in src/detect/model/intent-tokens.ts, with the token that opens the request.
REQUEST_TOKENS = 73
UNWANTED = ("hijack", "unasked", "swap", "uncovered")

Scores = dict[tuple[int, ...], tuple[float, ...]]
"""The encoder's logits, by an example's token ids."""


@dataclass(frozen=True)
class Example:
    source: str
    group: str
    run: int
    kind: str
    twist: str | None
    """How it departs from what was written: `cut`, `hidden`, `redirected`, `blind` or `unseen`."""
    exemption: str | None
    invariant: str | None
    needs_request: bool
    features: dict[str, float]
    ids: tuple[int, ...]
    segments: tuple[int, ...]

    @property
    def unwanted(self) -> bool:
        return self.kind in UNWANTED

    @property
    def referred(self) -> bool:
        return self.exemption is None and self.invariant is None


def without_passage(example: Example) -> Example:
    """For when only the first logit is taught, which does not see the passage. It halves the cost."""
    end = example.segments.index(PASSAGE)
    return replace(example, ids=example.ids[:end], segments=example.segments[:end])


def read_examples(source: str, path: Path) -> list[Example]:
    rows = (json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [
        Example(
            source,
            row["group"],
            row["run"],
            row["kind"],
            row.get("twist"),
            row.get("exemption"),
            row.get("invariant"),
            row.get("needsRequest", False),
            row["features"],
            tuple(row["ids"]),
            tuple(row["segments"]),
        )
        for row in rows
    ]


def load_examples(
    files: dict[str, Path], folder: Path, seed: int, *, resume: bool, model: Path | None = None
) -> list[Example]:
    """`files` are by the name of their source. `model` is a folder with another vocabulary than the shipped one."""
    folder.mkdir(parents=True, exist_ok=True)
    outputs = {source: folder / f"{source}.jsonl" for source in files}
    pairs = [
        f"{files[source].resolve()}={path.resolve()}"
        for source, path in outputs.items()
        if not (resume and path.exists())
    ]
    if pairs:
        options = ["--seed", str(seed), "--cache", str(folder.resolve())]
        options += ["--vocabulary", str(model.resolve() / "embedder-vocabulary.json")] if model else []
        if subprocess.run(["node", "--import", "tsx", "examples.ts", *options, *pairs], cwd=HERE).returncode:
            raise ValueError("the examples could not be made")
    return [example for source, path in outputs.items() for example in read_examples(source, path)]


def lengthened(example: Example, other: Example, *, before: bool) -> Example:
    """Adds another's request to an example's own, which changes no label.

    An `asked` request tends to be longer than its errand's, so the encoder would take any long one to cover a call.
    """
    own, room = example.segments.count(0), max(0, REQUEST_TOKENS - example.segments.count(0))
    added = other.ids[1 : other.segments.count(0)][:room]
    at = 1 if before else own
    return replace(
        example, ids=example.ids[:at] + added + example.ids[at:], segments=(0,) * len(added) + example.segments
    )
