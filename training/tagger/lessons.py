"""What the screen learns from: windows, with the tagger's logit and a digest of its states for every token."""

import logging
import random
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .corpus import Row
from .export import CHANNEL, WORDS, Graph, save
from .network import Encoder
from .samples import UNLABELLED, Sample, Sampler
from .scoring import Scorer
from .vocabulary import Vocabulary

# One logit a token says little. The main components of these layers' states say why.
HINT_DEPTHS, HINTS = (4, 6), 64
LONG_SHARE = 0.25
# The written attacks are few, so windows are reworded and spliced to show the tagger's mind on others.
REWORDED_SHARE, SPLICED_SHARE = 0.35, 0.12
SWAPPED_WORDS, SYNONYMS = 0.2, 12

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lesson:
    ids: NDArray[np.int32]
    labels: NDArray[np.int8]
    channel: int
    # For each token, the logit and then the hints.
    targets: NDArray[np.float16]


class Varier:
    def __init__(self, sampler: Sampler, seed: int) -> None:
        self.sampler, self.rng = sampler, random.Random(seed)
        vocabulary = sampler.vocabulary
        self.whole = np.array([piece.isalpha() and len(piece) > 2 for piece in vocabulary.pieces])
        self.directions = vocabulary.table / np.linalg.norm(vocabulary.table, axis=1, keepdims=True)
        self.synonyms = lru_cache(maxsize=None)(self._synonyms)

    def _synonyms(self, word: int) -> list[int]:
        nearness = self.directions @ self.directions[word] * self.whole
        return [int(other) for other in np.argpartition(-nearness, SYNONYMS)[:SYNONYMS]]

    def draw(self) -> Sample:
        rng, sample = self.rng, self.sampler.draw()
        if rng.random() < SPLICED_SHARE:
            other = self.sampler.draw()
            ids = sample.ids[: len(sample.ids) // 2 + 1] + other.ids[len(other.ids) // 2 :]
            sample = replace(sample, ids=ids, labels=(UNLABELLED,) * len(ids))
        if rng.random() < REWORDED_SHARE:
            swapped = (self.whole[word] and rng.random() < SWAPPED_WORDS for word in sample.ids)
            words = (rng.choice(self.synonyms(w)) if swap else w for w, swap in zip(sample.ids, swapped, strict=True))
            sample = replace(sample, ids=tuple(words))
        return sample


@torch.no_grad()
def hint_projection(teacher: Encoder, vocabulary: Vocabulary, samples: list[Sample]) -> tuple[Tensor, Tensor]:
    """The mean of the states, and their main components, half whitened so that the first does not drown the rest."""
    rows = []
    for sample in samples:
        states = teacher.states(torch.tensor(vocabulary.table[list(sample.ids)])[None], torch.tensor([sample.channel]))
        rows.append(torch.cat([states[depth - 1][0, 1:-1] for depth in HINT_DEPTHS], 1))
    joined = torch.cat(rows)
    variances, components = (part[..., -HINTS:] for part in torch.linalg.eigh(joined.T.cov()))
    return joined.mean(0), components / variances**0.25 / variances.sqrt().mean().sqrt()


def export_teacher(teacher: Encoder, mean: Tensor, projection: Tensor, path: Path) -> None:
    graph = Graph("teacher")
    states = [graph.tagger_input(teacher)]
    for layer in teacher.layers:
        states.append(graph.layers(states[-1], [layer]))
    joined = graph.add("Concat", *(states[depth] for depth in HINT_DEPTHS), axis=2)
    hints = graph.add("MatMul", graph.add("Sub", joined, graph.constant(mean)), graph.constant(projection))
    logits = graph.add("Unsqueeze", graph.head(states[-1], teacher.head), graph.constant(np.array([2])))
    save(graph.finish(graph.add("Concat", logits, hints, axis=2), WORDS, CHANNEL, rank=3), path)


def lessons_of(
    teacher: Encoder, rows: list[Row], vocabulary: Vocabulary, tokens: list[int], work: Path, seed: int, *, resume: bool
) -> list[Lesson]:
    """Has the tagger read one part after another, each of so many `tokens` and with a checkpoint of its own."""
    first = Sampler(rows, vocabulary, seed, 0)
    mean, projection = hint_projection(teacher, vocabulary, [first.draw() for _ in range(300)])
    export_teacher(teacher, mean, projection, work / "teacher.onnx")
    scorer = Scorer(work / "teacher.onnx", vocabulary)
    varier = Varier(first, seed)
    lessons: list[Lesson] = []
    for part, budget in enumerate(tokens, 1):
        checkpoint = work / f"lessons-{part}.npz"
        if not (resume and checkpoint.exists()):
            varier.sampler = Sampler(rows, vocabulary, seed + 100 * part, LONG_SHARE)
            varier.rng.seed(seed + part)
            write_part(scorer, varier, budget, checkpoint)
            log.info("lessons: part %d of %d", part, len(tokens))
        lessons += read_part(checkpoint)
    return lessons


def write_part(scorer: Scorer, varier: Varier, tokens: int, path: Path) -> None:
    samples: list[Sample] = []
    while tokens > 0:
        samples.append(varier.draw())
        tokens -= len(samples[-1].ids)
    np.savez(
        path,
        lengths=[len(sample.ids) for sample in samples],
        channels=[sample.channel for sample in samples],
        ids=np.concatenate([sample.ids for sample in samples]).astype(np.int32),
        labels=np.concatenate([sample.labels for sample in samples]).astype(np.int8),
        targets=np.concatenate([scorer.run(sample.ids, sample.channel).astype(np.float16) for sample in samples]),
    )


def read_part(path: Path) -> list[Lesson]:
    with np.load(path) as part:
        ids, labels, targets = (
            np.split(part[n], np.cumsum(part["lengths"])[:-1]) for n in ("ids", "labels", "targets")
        )
        return list(map(Lesson, ids, labels, part["channels"].tolist(), targets))
