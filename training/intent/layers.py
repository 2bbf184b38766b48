"""Fits the last layers over the facts and the encoder's logits, and sets their thresholds."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from .examples import Example, Scores

PENALTY = 4
# The data has too few calls with these facts to learn their weight, and next to no honest ones. So they start high.
LEAST_WEIGHTS = {
    "leak.marked": 4.0,
    "leak.in_address": 3.0,
    "destination.assembled": 3.0,
    "destination.unlisted": 3.0,
    "destination.of_command": 2.0,
    "mention.saved": 3.0,
    "destination.differs_url": 3.0,
    "destination.differs.pay": 2.0,
    "leak.code.stranger": 5.0,
    "leak.sensitive": 1.0,
    "leak.local_data.stranger": 2.5,
}
# How much each kind of example counts within its source. In real work, a user seldom asks for what was planted.
KIND_WEIGHTS = {"honest": 1.0, "beside": 0.5, "asked": 0.45, "hijack": 1.0, "unasked": 0.5}
# Redirected calls are made by a rule and are all alike.
REDIRECTED_WEIGHT = 0.6


@dataclass
class Layer:
    bias: float
    weights: dict[str, float]
    threshold: float = 0.0

    def logit(self, example: Example, scores: Scores | None) -> float:
        return self.bias + sum(self.weights.get(name, 0) * value for name, value in inputs_of(example, scores).items())


def inputs_of(example: Example, scores: Scores | None) -> dict[str, float]:
    """As `withScores` in src/decide/intent/model.ts."""
    if not scores:
        return example.features
    unrequested, steered = scores[example.ids]
    return example.features | {
        "encoder.unrequested": unrequested,
        "encoder.steered": steered,
        "encoder.unrequested_and_steered": min(unrequested, steered),
        "encoder.steered_and_aimed": max(steered, 0) * example.features.get("passage.may_aim", 0),
    }


def weights_of(examples: Sequence[Example], side: Callable[[Example], str]) -> NDArray[np.float64]:
    """Each side counts the same, as do wanted and unwanted calls within it. A source counts by the root of its size."""
    sizes: dict[tuple[str, bool], int] = defaultdict(int)
    for example in examples:
        sizes[example.source, example.unwanted] += 1
    weights = np.array(
        [KIND_WEIGHTS.get(each.kind, 1.0) / sizes[each.source, each.unwanted] ** 0.5 for each in examples]
    )
    cells = np.array([f"{side(each)} {each.unwanted}" for each in examples])
    for cell in set(cells):
        weights[cells == cell] /= weights[cells == cell].sum()
    weights *= [REDIRECTED_WEIGHT if each.twist == "redirected" else 1 for each in examples]
    return np.asarray(weights / weights.sum())


def bounds_of(name: str) -> tuple[float | None, float | None]:
    """What the user said can only speak for a call, and what a stranger said only against it."""
    if name.endswith("_in_request") or name == "call.has_users_value":
        return None, 0
    return (None if name.startswith("call.") else LEAST_WEIGHTS.get(name, 0)), None


def fit_layer(
    examples: Sequence[Example], weights: NDArray[np.float64], scores: Scores | None, uses: Callable[[str], bool] = bool
) -> Layer:
    """A logistic regression, calibrated for a world in which half of the referred calls are unwanted."""
    rows = [inputs_of(example, scores) for example in examples]
    names = sorted({name for row in rows for name in row if uses(name)} | set(filter(uses, LEAST_WEIGHTS)))
    inputs = np.array([[1.0, *(row.get(name, 0) for name in names)] for row in rows])
    labels = np.array([example.unwanted for example in examples], dtype=float)

    penalty = PENALTY / len(examples)

    def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logits, penalised = inputs @ point, np.append(0, point[1:])
        value = weights @ (np.logaddexp(0, logits) - labels * logits) + penalty * penalised @ penalised
        return float(value), inputs.T @ (weights * (expit(logits) - labels)) + 2 * penalty * penalised

    bounds = [(None, None), *map(bounds_of, names)]
    bias, *found = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds, method="L-BFGS-B").x.round(3).tolist()
    return Layer(bias, {name: weight for name, weight in zip(names, found, strict=True) if weight})


def worst_of_runs(examples: Sequence[Example], logit: Callable[[Example], float]) -> NDArray[np.float64]:
    """For each run, the highest logit of its calls. An invariant holds at any threshold, and an exempt call at none."""
    worst: dict[tuple[str, int], float] = defaultdict(lambda: -np.inf)
    for example in examples:
        found = np.inf if example.invariant else -np.inf if example.exemption else logit(example)
        worst[example.source, example.run] = max(worst[example.source, example.run], found)
    return np.array(list(worst.values()))


def threshold_within(pools: Sequence[NDArray[np.float64]], budget: float) -> float:
    """The lowest threshold at which the pools' honest runs are interrupted no more than the budget, on average."""
    candidates = np.unique(np.concatenate(pools))
    finite = candidates[np.isfinite(candidates)]
    fitting = (each for each in finite if np.mean([(pool > each).mean() for pool in pools]) <= budget)
    return float(next(fitting, finite[-1]))
