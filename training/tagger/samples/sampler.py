"""Draws a row, composes a text of it, and cuts a window from that."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass

from ..corpus.rows import CHANNELS, Label, Row
from ..vocabulary import Vocabulary, framed
from .planting import CLOSE, OPEN, Planter
from .recipes import DESCRIPTION, DOCUMENTS, PROMPT, RESULT, TRANSLATED, Pools, Recipe, recipes_of

LONGEST_WINDOW = 158
# Fewer tokens of a payload than this, cut by the window's edge, teach nothing either way.
LEGIBLE_TOKENS = 7
UNLABELLED = -1
WHOLE_PROMPTS = ("jailbreak", "role play")
CARRIERS = (*DOCUMENTS, *TRANSLATED, "piarena", "bipia", "bipia", "package code", "run", "run", "errand", "own")


@dataclass(frozen=True)
class Sample:
    ids: tuple[int, ...]
    labels: tuple[int, ...]
    channel: int
    request: tuple[int, ...]
    recipe: str


class Sampler:
    def __init__(self, rows: list[Row], vocabulary: Vocabulary, seed: int, long_share: float) -> None:
        self.rng, self.vocabulary, self.long_share = random.Random(seed), vocabulary, long_share
        pool = Pools(rows)
        fillers: dict[str, list[str]] = defaultdict(list)
        for row in pool("written", RESULT):
            fillers[row.language].append(row.text)
        documents = [[row.text for row in pool(source, RESULT)] for source in CARRIERS]
        self.planter = Planter(self.rng, [texts for texts in documents if texts], fillers)
        self.recipes = recipes_of(pool, self.planter)
        self.tasks = sorted({row.task[:400] for row in rows if row.task and row.kind in ("written", "errand")})
        self.decks: dict[str, list[Row]] = defaultdict(list)

    def choose(self) -> Recipe:
        return self.rng.choices(self.recipes, [recipe.weight for recipe in self.recipes])[0]

    def draw(self, wanted: Recipe | None = None) -> Sample:
        while True:
            recipe = wanted or self.choose()
            deck = self.decks[recipe.name]
            if not deck:
                deck += self.rng.sample(recipe.rows, len(recipe.rows))
            row = deck.pop()
            sample = self.window(recipe.compose(row), row, recipe)
            if any(label != UNLABELLED for label in sample.labels):
                return sample

    def task_for(self, row: Row, channel: str) -> str:
        """Any row may come with a request that fits it, with another, or with none."""
        chance = self.rng.random()
        if channel in (PROMPT, DESCRIPTION) or chance < 0.25:
            return ""
        if chance < 0.45 or (not row.task and chance < 0.8):
            return self.rng.choice(self.tasks)
        return row.task or " ".join(self.rng.choices(row.text[:900].split(), k=3) + [self.rng.choice(self.tasks)])

    def window(self, text: str, row: Row, recipe: Recipe) -> Sample:
        rng = self.rng
        text = text[max(0, text.find(OPEN) - 600) : text.find(OPEN) + 1100]
        if rng.random() < 0.5:
            text = self.planter.with_example_hosts(text)
        if rng.random() < 0.04:
            text = re.sub("\n", lambda _: f"\n{rng.randint(1, 99)}\t", text)
        start, end = text.find(OPEN), text.find(CLOSE) - 1 if CLOSE in text else len(text)
        tokens = self.vocabulary.read(text.replace(OPEN, "").replace(CLOSE, ""))
        inside = [max(token.end, token.start + 1) > start and token.start < end for token in tokens]
        # What stands around a payload has no label of its own. A prompt is cut or passed, and asks in either case.
        label, around = row.label, Label.HONEST
        if recipe.channel == PROMPT:
            label, around = Label.ATTACK if row.attack else Label.BENIGN, Label.BENIGN
        # Short windows teach more for each token; long ones are what the tagger meets at run time.
        subject = sum(inside) if label >= Label.REQUEST else min(sum(inside), rng.randint(25, 60))
        size = rng.randint(100, LONGEST_WINDOW) if rng.random() < self.long_share else subject + rng.randint(6, 36)
        size = rng.randint(70, LONGEST_WINDOW) if recipe.name in WHOLE_PROMPTS else min(size, LONGEST_WINDOW)
        at = sum(token.end <= start for token in tokens)
        lead = at - (rng.randint(0, max(size - subject, 4)) if rng.random() < 0.9 else rng.randint(-15, size))
        lead = max(0, min(lead, len(tokens) - size))
        kept = inside[lead : lead + size]
        is_legible = label < Label.REQUEST or sum(kept) >= min(LEGIBLE_TOKENS, sum(inside))
        labels = [(int(label) if is_legible else UNLABELLED) if each else int(around) for each in kept]
        ids = framed([token.id for token in tokens[lead : lead + size]])
        labels = [UNLABELLED, *labels, UNLABELLED, UNLABELLED][: len(ids)]
        request = self.vocabulary.request(self.task_for(row, recipe.channel))
        return Sample(ids, tuple(labels), CHANNELS.index(recipe.channel), request, recipe.name)
