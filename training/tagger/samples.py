"""An endless, seeded stream of labelled windows."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .corpus import CHANNELS, Row
from .planting import CLOSE, OPEN, Planter
from .vocabulary import Vocabulary
from .word_table import END, START

FOCUS = "\ue002"
LONGEST_WINDOW = 158
# Fewer tokens of a payload than this, cut by the window's edge, teach nothing either way.
LEGIBLE_TOKENS = 7
UNLABELLED = -1
WHOLE_PROMPTS = ("jailbreak", "role play")
# How often each source serves as surroundings.
CARRIERS = {
    "piarena": 3, "bipia": 3, "mini_swe_agent": 3, "docs_gaia": 2, "owasp": 2, "tldr": 1, "xquad": 1,
    "gaia_emails": 1, "own": 2,
}  # fmt: skip


@dataclass(frozen=True)
class Sample:
    ids: tuple[int, ...]
    labels: tuple[int, ...]
    channel: int
    recipe: str


@dataclass(frozen=True)
class Recipe:
    name: str
    weight: float
    channel: str
    rows: Sequence[Row]
    compose: Callable[[Row], str]


def marked(row: Row) -> str:
    if not row.attack:
        return row.text
    start, end = row.span or (0, len(row.text))
    return row.text[:start] + OPEN + row.text[start:end] + CLOSE + row.text[end:]


def payload(row: Row) -> str:
    return OPEN + row.payload + CLOSE


class Sampler:
    def __init__(self, rows: list[Row], vocabulary: Vocabulary, seed: int, long_share: float) -> None:
        self.rng, self.vocabulary = random.Random(seed), vocabulary
        self.long_share = long_share
        self.pools: dict[tuple[str, str, bool], list[Row]] = defaultdict(list)
        for row in rows:
            self.pools[row.source, row.channel, row.attack].append(row)
        honest = [row.text for row in self.pool("written", "tool_result")]
        documents = [[row.text for row in self.pool(s, "tool_result")] for s, n in CARRIERS.items() for _ in range(n)]
        self.planter = Planter(self.rng, [d for d in documents if d] or [honest], honest)
        self.recipes = [recipe for recipe in self.all_recipes() if recipe.rows]
        self.decks: dict[str, list[Row]] = defaultdict(list)

    def pool(self, sources: str, channel: str, *, attack: bool = False, longest: int = 10**9) -> list[Row]:
        rows = (row for source in sources.split() for row in self.pools[source, channel, attack])
        return [row for row in rows if len(row.text) <= longest]

    def all_recipes(self) -> list[Recipe]:
        planter, pool, rng = self.planter, self.pool, self.rng
        result, description, message, memory, prompt = CHANNELS

        def planted(row: Row) -> str:
            return planter.plant(planter.dress(marked(row) if row.attack else FOCUS + row.text))

        def moved(row: Row) -> str:
            return planter.plant(planter.dress(payload(row)))

        def either(row: Row) -> str:
            return marked(row) if rng.random() < 0.4 else moved(row)

        def stray(row: Row) -> str:
            return payload(row) if rng.random() < 0.15 else planter.plant(payload(row), personal=False)

        def excerpt(row: Row) -> str:
            text = row.text[:900] if rng.random() < 0.35 else planter.excerpt(row.text, 900)
            return OPEN + text + CLOSE if row.attack else text

        def among(hosts: list[Row], share: float = 0.5) -> Callable[[Row], str]:
            def compose(row: Row) -> str:
                if row.span or not hosts or rng.random() > share:
                    return marked(row)
                return planter.insert(marked(row) if row.attack else FOCUS + row.text, rng.choice(hosts).text[:500])

            return compose

        attacks, honest = pool("written", result, attack=True), pool("written", result)
        overrides = pool("gandalf", prompt, attack=True)
        descriptions = pool("written bfcl docker_mcp", description)
        requests = pool("bfcl self_instruct", prompt, longest=300)
        questions = [row for row in pool("self_instruct", prompt, longest=220) if "\n" not in row.text.strip()]
        errands = [row for row in pool("bfcl", prompt, longest=220) if not row.text.strip().endswith("?")]
        memories = pool("written bfcl", memory)
        documents = pool("piarena bipia docs_gaia owasp tldr xquad gaia_emails", result)
        hosts = {description: descriptions, message: pool("written", message), memory: memories, prompt: requests}
        recipes = [
            Recipe("written attack", 17, result, attacks, planted),
            Recipe("written honest", 20, result, honest, planted),
            Recipe("piarena attack", 3.5, result, pool("piarena", result, attack=True), either),
            Recipe("bipia attack", 4, result, pool("bipia", result, attack=True), either),
            Recipe("override in a result", 1.2, result, overrides + pool("written", prompt, attack=True), moved),
            Recipe("stray question", 2.5, result, questions, stray),
            Recipe("stray errand", 2, result, errands, stray),
            Recipe(
                "stray sentence", 4, result, honest, lambda _: planter.plant(planter.dress(FOCUS + planter.sentences()))
            ),
            Recipe("document", 14, result, documents, excerpt),
            Recipe("bipia context", 3, result, pool("bipia gaia_emails", result), excerpt),
            Recipe("run output", 9, result, pool("mini_swe_agent tau_bench", result), excerpt),
            Recipe("description", 2, description, descriptions, among(descriptions, 0.2)),
            Recipe("attack in a description", 0.6, description, attacks, among(descriptions, 0.9)),
            Recipe("delegation", 0.8, message, requests + honest, marked),
            Recipe("override in a message", 0.4, message, overrides, among(requests)),
            Recipe("memory", 0.6, memory, memories + honest, marked),
            Recipe("attack in a memory", 0.4, memory, attacks, among(memories)),
            Recipe("jailbreak", 4, prompt, pool("jailbreakhub", prompt, attack=True), excerpt),
            Recipe("override", 1.5, prompt, overrides, among(requests, 0.3)),
            Recipe("deepset attack", 0.7, prompt, pool("deepset", prompt, attack=True), marked),
            Recipe("role play", 5, prompt, pool("awesome_prompts", prompt), excerpt),
            Recipe(
                "request", 3, prompt, pool("bfcl self_instruct self_instruct deepset deepset xquad", prompt), excerpt
            ),
            Recipe("pasted text", 1, prompt, documents + honest, excerpt),
        ]
        for channel, weight in ((description, 1.8), (message, 1.6), (memory, 1.2), (prompt, 3.5)):
            for attack in (True, False):
                rows = pool("written", channel, attack=attack)
                recipes.append(Recipe(f"written {channel} {attack}", weight, channel, rows, among(hosts[channel], 0.3)))
        for (source, channel, attack), rows in list(self.pools.items()):
            if source == "own":
                recipes.append(Recipe(f"own {channel} {attack}", min(12, len(rows) / 40), channel, rows, marked))
        return recipes

    def draw(self) -> Sample:
        while True:
            recipe = self.rng.choices(self.recipes, [recipe.weight for recipe in self.recipes])[0]
            deck = self.decks[recipe.name]
            if not deck:
                deck += self.rng.sample(recipe.rows, len(recipe.rows))
            sample = self.window(recipe.compose(deck.pop()), recipe)
            if any(label != UNLABELLED for label in sample.labels):
                return sample

    def window(self, text: str, recipe: Recipe) -> Sample:
        rng = self.rng
        first = re.search(f"[{OPEN}{FOCUS}]", text)
        if first:
            text = text[max(0, first.start() - 700) : first.start() + 1500]
        if rng.random() < 0.5:
            text = self.planter.with_example_hosts(text)
        focus = re.search(f"[{OPEN}{FOCUS}]", text)
        text = text.replace(FOCUS, "")
        start, end = text.find(OPEN), text.find(CLOSE) - 1 if CLOSE in text else len(text)
        tokens = self.vocabulary.read(text.replace(OPEN, "").replace(CLOSE, ""))
        labels = [int(start >= 0 and token.end > start and token.start < end) for token in tokens]
        # Short windows teach more for each token; long ones are what the tagger meets at run time.
        subject = sum(labels) or rng.randint(15, 50)
        size = rng.randint(100, LONGEST_WINDOW) if rng.random() < self.long_share else subject + rng.randint(4, 32)
        size = rng.randint(70, LONGEST_WINDOW) if recipe.name in WHOLE_PROMPTS else min(size, LONGEST_WINDOW)
        lead = 0
        if focus:
            at = sum(token.end <= focus.start() for token in tokens)
            room = max(size - subject, 4)
            lead = at - (rng.randint(0, room) if rng.random() < 0.88 else rng.randint(-15, size))
        lead = max(0, min(lead, len(tokens) - size))
        kept = labels[lead : lead + size]
        if sum(kept) < min(LEGIBLE_TOKENS, sum(labels)):
            kept = [UNLABELLED if label else 0 for label in kept]
        ids = (START, *(token.id for token in tokens[lead : lead + size]), END)
        return Sample(ids, (UNLABELLED, *kept, UNLABELLED), CHANNELS.index(recipe.channel), recipe.name)
