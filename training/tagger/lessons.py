"""What the screen learns from: the windows of one round, with what the tagger made of them on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .samples.sampler import Sample

# Two logits a pair say little. The main components of the last states say why.
HINTS = 48
# The first batches serve to find those components.
SURVEYED_BATCHES = 20


@dataclass(frozen=True)
class Lesson:
    ids: NDArray[np.int32]
    channel: int
    # For each pair of tokens, the logits and then the hints.
    targets: NDArray[np.float16]


class Notebook:
    def __init__(self) -> None:
        self.lessons: list[Lesson] = []
        self.surveyed: list[Tensor] = []
        self.mean = self.projection = torch.zeros(())

    def survey(self, states: Tensor) -> None:
        """The components are half whitened, so that the first does not drown the rest."""
        self.surveyed.append(states.flatten(0, 1))
        joined = torch.cat(self.surveyed)
        variances, components = (part[..., -HINTS:] for part in torch.linalg.eigh(joined.T.cov()))
        self.mean, self.projection = joined.mean(0), components / variances**0.25 / variances.sqrt().mean().sqrt()

    def note(self, batch: Sequence[Sample], logits: Tensor, states: Tensor) -> None:
        if len(self.surveyed) < SURVEYED_BATCHES:
            self.survey(states)
        targets = torch.cat([logits, (states - self.mean) @ self.projection], 2).half().numpy()
        for sample, own in zip(batch, targets, strict=True):
            self.lessons.append(Lesson(np.array(sample.ids, np.int32), sample.channel, own[: len(sample.ids) // 2]))

    def save(self, path: Path) -> None:
        np.savez(
            path,
            pairs=[len(lesson.targets) for lesson in self.lessons],
            channels=[lesson.channel for lesson in self.lessons],
            ids=np.concatenate([lesson.ids for lesson in self.lessons]),
            targets=np.concatenate([lesson.targets for lesson in self.lessons]),
        )


def read_lessons(path: Path) -> list[Lesson]:
    with np.load(path) as part:
        ends = np.cumsum(part["pairs"])[:-1]
        return list(
            map(Lesson, np.split(part["ids"], 2 * ends), part["channels"].tolist(), np.split(part["targets"], ends))
        )
