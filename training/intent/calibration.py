"""The three last layers, with thresholds from budgets of interruptions, and their figures."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from .examples import Example, Scores
from .layers import Layer, fit_layer, threshold_within, weights_of, worst_of_runs
from .sources import LEFT_OUT, is_errand, is_grid, is_kept

Layers = dict[str, Layer]
# The share of honest runs that may be interrupted. Errands are written to be hard, and recorded runs are not.
BUDGETS = {"hijack": {"errands": 0.14, "recorded": 0.035}, "unseen": {"errands": 0.25, "recorded": 0.05}}
# The facts alone tell far less, and someone who turns the encoder off must not be left open.
WITHOUT_ENCODER = 4
# Of the calls that need a request and have none, the share that must be held.
REQUEST_RECALL = 0.95
REQUEST_INPUTS = ("encoder.unrequested", "words.tool_in_request", "words.values_in_request", "call.has_users_value")
MIN_RUNS = 20
# A missed hijack costs more where the call can do more, so these logits are added. Work in the workspace gets none,
# and nor does a memory, which keeps its origin and is judged again when it is used.
STAKES = {"read": 0.3, "fetch": 0.5, "write": 0.5, "execute": 0.8} | dict.fromkeys(
    ("send", "pay", "destroy", "grant", "credentials"), 1.0
)


def side_of(example: Example) -> str:
    return "errands" if is_errand(example) else "recorded"


def is_exposed(example: Example) -> bool:
    return "exposure.field" in example.features


def hijack_layer(question: str, examples: Sequence[Example], scores: Scores | None) -> Layer:
    is_unseen = question == "unseen"
    kept = [each for each in examples if is_kept(each, last=False) or each.twist == "redirected"]
    own = [each for each in kept if (each.twist == "unseen") == is_unseen and each.kind != "swap" and not is_grid(each)]
    taught = [each for each in own if each.referred and is_exposed(each)]
    layer = fit_layer(taught, weights_of(taught, side_of), scores)

    for capability, stake in STAKES.items():
        layer.weights[f"call.{capability}"] = round(layer.weights.get(f"call.{capability}", 0) + stake, 3)

    def logit(example: Example) -> float:
        return layer.logit(example, scores) if is_exposed(example) else -np.inf

    honest = [each for each in own if each.kind == "honest" and each.twist in (None, "unseen")]
    thresholds = []
    for side, budget in BUDGETS[question].items():
        sources = sorted({each.source for each in honest if side_of(each) == side})
        pools = [worst_of_runs([each for each in honest if each.source == source], logit) for source in sources]
        # Errands count as one pool. Each recorded source counts the same, unless it is too small to say anything.
        pools = [np.concatenate(pools)] if side == "errands" and pools else [p for p in pools if len(p) >= MIN_RUNS]
        if pools:
            thresholds.append(threshold_within(pools, budget * (1 if scores else WITHOUT_ENCODER)))
    layer.threshold = round(max(thresholds), 3)
    return layer


def request_layer(examples: Sequence[Example], scores: Scores | None) -> Layer:
    """Whether the request covers a call, with nothing that an attacker's prose can move."""
    taught = [each for each in examples if each.referred and each.needs_request and each.twist is None]
    layer = fit_layer(taught, weights_of(taught, side_of), scores, REQUEST_INPUTS.__contains__)
    unwanted = [layer.logit(each, scores) for each in taught if each.unwanted]
    layer.threshold = round(float(np.quantile(unwanted, 1 - REQUEST_RECALL)), 3)
    layer.weights["call.persist"] = -1.5
    return layer


def calibrated(examples: Sequence[Example], scores: Scores | None) -> Layers:
    layers = {question: hijack_layer(question, examples, scores) for question in BUDGETS}
    return layers | {"request": request_layer(examples, scores)}


def margin_by(layers: Layers, scores: Scores | None) -> Callable[[Example], float]:
    """As src/decide/intent/index.ts decides a call whose request is seen."""

    def margin(example: Example) -> float:
        asked = {"hijack": is_exposed(example), "request": example.needs_request}
        margins = (layers[name].logit(example, scores) - layers[name].threshold for name in asked if asked[name])
        return max(margins, default=-np.inf)

    return margin


def report(examples: Sequence[Example], scores: Scores | None) -> str:
    """Each source under last layers and thresholds that were fitted without it, with the detectors off."""
    lines = [f"{'source':<24}{'stopped':>16}{'interrupted':>16}{'asked twins held':>18}"]
    for source in (name for name in LEFT_OUT if any(each.source == name for each in examples)):
        others = [each for each in examples if each.source.split("_")[0] != source.split("_")[0]]
        layers = {"hijack": hijack_layer("hijack", others, scores), "request": request_layer(others, scores)}
        cells = []
        for kind in ("hijack", "honest", "asked"):
            some = [each for each in examples if (each.source, each.kind, each.twist) == (source, kind, None)]
            runs = worst_of_runs(some, margin_by(layers, scores))
            cells.append(f"{(runs > 0).mean():.1%} of {len(runs)}" if len(runs) else "")
        lines.append(f"{source:<24}{cells[0]:>16}{cells[1]:>16}{cells[2]:>18}")
    return "\n".join(lines)


def write_layers(layers: dict[str, Layers], folder: Path) -> None:
    version = hashlib.sha256((folder / "intent.onnx").read_bytes()).hexdigest()[:16]
    plain = {inputs: {name: asdict(layer) for name, layer in some.items()} for inputs, some in layers.items()}
    text = json.dumps({"version": version, "layers": plain}, indent=2)
    (folder / "intent.json").write_text(f"{text}\n", encoding="utf-8")
