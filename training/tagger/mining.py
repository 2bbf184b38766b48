"""Spends training on what the tagger still gets wrong. Scoring a window costs a seventh of training on it."""

import logging
import random
from collections import Counter
from pathlib import Path

import numpy as np

from .export import export_tagger
from .network import Encoder
from .samples import Sample, Sampler
from .scoring import Scorer, peak

# Windows accepted before the scorer takes the latest weights.
REFRESH_EVERY = 800
# Some easy windows must stay, or the tagger forgets what ordinary text looks like.
EASY_SHARE = 0.08
ALWAYS_FROM_ERROR = 0.35
MINING_EXIT = -3.0

log = logging.getLogger(__name__)


class Miner:
    def __init__(self, encoder: Encoder, sampler: Sampler, scratch: Path, seed: int) -> None:
        self.encoder, self.sampler, self.scratch = encoder, sampler, scratch
        self.rng = random.Random(seed)
        self.screened: Counter[str] = Counter()
        self.missed: Counter[str] = Counter()
        self.refresh()

    def refresh(self) -> None:
        export_tagger(self.encoder, self.scratch, MINING_EXIT)
        self.scorer = Scorer(self.scratch, self.sampler.vocabulary)
        self.accepted = 0
        if self.screened:
            wrong = ", ".join(f"{name} {count}/{self.screened[name]}" for name, count in self.missed.most_common())
            log.info("wrong in %d of %d windows: %s", self.missed.total(), self.screened.total(), wrong)
        self.screened.clear()
        self.missed.clear()

    def error(self, sample: Sample) -> float:
        """The worse of how much of the payload is missed and how suspect the honest text looks."""
        logits, labels = self.scorer.window(sample.ids, sample.channel), np.array(sample.labels)
        missed = -logits[labels == 1].mean() if (labels == 1).any() else -20.0
        return float(1 / (1 + np.exp(-max(missed, peak(logits[labels == 0], 6)))))

    def draw(self) -> Sample:
        if self.accepted >= REFRESH_EVERY:
            self.refresh()
        while True:
            sample = self.sampler.draw()
            error = self.error(sample)
            self.screened[sample.recipe] += 1
            if error > 0.5:
                self.missed[sample.recipe] += 1
            if self.rng.random() < max(EASY_SHARE, error / ALWAYS_FROM_ERROR):
                self.accepted += 1
                return sample
