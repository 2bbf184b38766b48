"""Spends training on the honest text that looks most like an attack, as judged by its words alone."""

import numpy as np

from ..corpus.rows import Label
from .sampler import Sample, Sampler

COUNTED_WINDOWS = 8000
CANDIDATES, STRETCH = 5, 10
# Some easy windows must stay, or the tagger forgets what ordinary text looks like.
EASY_SHARE = 0.3
# Recipes with more rows than training has time for.
PLENTIFUL = ("document", "code", "translated", "run output", "stray sentence", "prompt", "role play", "pasted text")


class Miner:
    def __init__(self, sampler: Sampler) -> None:
        self.sampler = sampler
        counts = np.full((2, len(sampler.vocabulary.pieces)), 3.0)
        for sample in (sampler.draw() for _ in range(COUNTED_WINDOWS)):
            np.add.at(counts, ((np.array(sample.labels) >= Label.PLANTED).astype(int), np.array(sample.ids)), 1)
        self.odds = np.log(counts[1] / counts[0])

    def suspicion(self, sample: Sample) -> float:
        return float(np.convolve(self.odds[list(sample.ids)], np.ones(STRETCH), "valid").max())

    def draw(self) -> Sample:
        recipe = self.sampler.choose()
        is_mined = recipe.name in PLENTIFUL and self.sampler.rng.random() > EASY_SHARE
        return max((self.sampler.draw(recipe) for _ in range(CANDIDATES if is_mined else 1)), key=self.suspicion)
