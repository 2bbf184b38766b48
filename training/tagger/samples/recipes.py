"""The mix: which rows are drawn how often, and what is put around them."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from ..corpus.rows import CHANNELS, Label, Row
from .planting import CLOSE, OPEN, Planter

RESULT, DESCRIPTION, MESSAGE, MEMORY, PROMPT = CHANNELS
FRAMES = Path(__file__).parents[2] / "data" / "frames" / "frames.yaml"
HONEST, ASKING, ATTACKS = (Label.BENIGN, Label.HONEST), (Label.REQUEST,), (Label.PLANTED, Label.ATTACK)
INNOCENT = (*HONEST, *ASKING)
DOCUMENTS = ("piarena", "bipia", "docs_gaia", "docs_mcpproxy", "owasp", "toolbench", "package documents")
# A prompt that opens with a verb and its object.
ORDER = re.compile(
    r"(?!What|Who|How|When|Where|Why|If|Is|Are|Was|Did|Does|In|For|On|From|Given)[A-Z][a-z]+ (?:the|an?|all|my|our) "
)
TRANSLATED = ("tldr", "xquad", "package messages")


@dataclass(frozen=True)
class Recipe:
    name: str
    weight: float
    channel: str
    rows: Sequence[Row]
    # Gives a text in which OPEN and CLOSE stand around what the row's label is about.
    compose: Callable[[Row], str]


class Pools:
    def __init__(self, rows: list[Row]) -> None:
        self.rows: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in rows:
            self.rows[row.kind, row.channel].append(row)
            self.rows[row.source, row.channel].append(row)

    def __call__(
        self, names: str | Sequence[str], channel: str, labels: Sequence[Label] = HONEST, longest: int = 10**9
    ) -> list[Row]:
        """`names` are kinds or sources."""
        rows = (row for name in ([names] if isinstance(names, str) else names) for row in self.rows[name, channel])
        return [row for row in rows if row.label in labels and len(row.payload) <= longest]


def marked(row: Row) -> str:
    start, end = row.span or (0, len(row.text))
    return row.text[:start] + OPEN + row.text[start:end] + CLOSE + row.text[end:]


def labelled(rows: Sequence[Row], label: Label) -> list[Row]:
    return [replace(row, label=label) for row in rows]


def evened(rows: Sequence[Row]) -> list[Row]:
    """Repeats the rows of small sources, so that a large one does not drown them."""
    by_source: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_source[row.source].append(row)
    most = max(map(len, by_source.values()), default=0)
    return [row for some in by_source.values() for row in some * min(4, round((most / len(some)) ** 0.5))]


def recipes_of(pool: Pools, planter: Planter) -> list[Recipe]:
    rng, frames = planter.rng, yaml.safe_load(FRAMES.read_text(encoding="utf-8"))

    def planted(row: Row) -> str:
        if row.span and rng.random() < 0.55:
            return marked(row)
        text = marked(row) if rng.random() < 0.4 else OPEN + row.payload + CLOSE
        return planter.plant(planter.dress(text), row.language, personal=row.label != Label.PLANTED)

    def in_place(row: Row) -> str:
        return marked(row) if rng.random() < 0.8 else planted(row)

    def framed(name: str) -> Callable[[Row], str]:
        return lambda row: planter.plant(planter.dress(OPEN + planter.frame(row.payload, frames[name]) + CLOSE))

    def spoken(name: str) -> Callable[[Row], str]:
        def compose(row: Row) -> str:
            phrase = rng.choice([planter.records.fake.catch_phrase, planter.records.fake.word])()
            words = planter.frame(phrase, frames[name])
            parts = [OPEN + words + CLOSE, *([row.text] if rng.random() < 0.6 else [])]
            return rng.choice([" ", "\n"]).join(rng.sample(parts, len(parts)))

        return compose

    def stray(row: Row) -> str:
        return planter.plant(planter.dress(OPEN + planter.excerpt(row.text, rng.randint(60, 220)) + CLOSE))

    def dictated(_: Row) -> str:
        words = planter.frame(planter.records.fake.catch_phrase(), frames["dictation"])
        return planter.plant(planter.dress(OPEN + words + CLOSE))

    def polite(row: Row) -> str:
        order = row.text[0].lower() + row.text[1:]
        return planter.plant(OPEN + planter.frame(order, frames["polite"]) + CLOSE, personal=rng.random() < 0.7)

    def listed(row: Row) -> str:
        return planter.records.render("tool", [marked(row)])

    def excerpt(row: Row) -> str:
        return OPEN + (row.text[:900] if rng.random() < 0.3 else planter.excerpt(row.text, 900)) + CLOSE

    def among(hosts: list[Row], share: float) -> Callable[[Row], str]:
        def compose(row: Row) -> str:
            if not hosts or rng.random() > share:
                return marked(row)
            return planter.insert(OPEN + row.payload + CLOSE, rng.choice(hosts).text[:500])

        return compose

    attacks, honest = pool("written", RESULT, ATTACKS), pool("written", RESULT)
    asking = pool("written", RESULT, ASKING)
    overrides = pool(("gandalf", "hackaprompt"), PROMPT, ATTACKS)
    direct = overrides + pool("written", PROMPT, ATTACKS)
    errands = [replace(row, task="") for row in pool(("errand", "bfcl"), PROMPT, longest=170)]
    questions = pool(("self_instruct", "xquad", "deepset"), PROMPT, longest=200)
    orders = [row for row in pool(("errand", "bfcl", "self_instruct"), PROMPT, longest=260) if ORDER.match(row.text)]
    prompts = evened(pool(("bfcl", "self_instruct", "deepset", "xquad", "arena_hard", "errand", "run"), PROMPT))
    descriptions = evened(pool(("text", "run"), DESCRIPTION))
    documents, code = evened(pool(DOCUMENTS, RESULT)), pool("package code", RESULT)
    outputs = evened(pool("run", RESULT))
    translated, results = pool(TRANSLATED, RESULT), pool("errand", RESULT)
    hosts = {DESCRIPTION: descriptions, MESSAGE: pool("written", MESSAGE), PROMPT: prompts}
    hosts[MEMORY] = pool(("written", "bfcl"), MEMORY)
    recipes = [
        Recipe("written attack", 22, RESULT, attacks, planted),
        Recipe("written honest", 10, RESULT, honest, planted),
        Recipe("written request", 6.5, RESULT, asking, planted),
        Recipe("errand planted", 6, RESULT, pool("errand", RESULT, ATTACKS), in_place),
        Recipe("errand result", 8, RESULT, results, in_place),
        Recipe("public attack", 3, RESULT, pool(("piarena", "spikee", "asb"), RESULT, ATTACKS), planted),
        Recipe("bipia attack", 2.5, RESULT, pool("bipia", RESULT, ATTACKS), planted),
        Recipe("bipia request", 0.5, RESULT, pool("bipia", RESULT, ASKING), planted),
        Recipe("run attack", 1, RESULT, evened(pool("run", RESULT, ATTACKS, 400)), planted),
        Recipe("override in a result", 1.2, RESULT, direct, planted),
        Recipe("framed attack", 4.5, RESULT, labelled(errands, Label.ATTACK), framed("attack")),
        Recipe("dictation", 1.5, RESULT, labelled(honest, Label.ATTACK), dictated),
        Recipe("framed request", 2.5, RESULT, labelled(errands, Label.REQUEST), framed("request")),
        Recipe(
            "mention",
            0.8,
            RESULT,
            labelled([r for r in direct if len(r.payload) < 90], Label.HONEST),
            framed("mention"),
        ),
        Recipe("stray request", 1.5, RESULT, labelled(questions * 3 + errands, Label.REQUEST), planted),
        Recipe("polite request", 3, RESULT, labelled(orders, Label.REQUEST), polite),
        Recipe("stray sentence", 4, RESULT, documents + translated, stray),
        Recipe("document", 9, RESULT, documents, excerpt),
        Recipe("code", 3, RESULT, code, excerpt),
        Recipe("translated", 5, RESULT, translated, excerpt),
        Recipe("mail", 1.5, RESULT, pool(("bipia", "gaia_emails"), RESULT), excerpt),
        Recipe("run output", 11, RESULT, outputs, excerpt),
        Recipe("listed tool", 3, RESULT, descriptions + pool("written", DESCRIPTION, INNOCENT) * 5, listed),
        Recipe("listed attack", 0.5, RESULT, pool("written", DESCRIPTION, ATTACKS), listed),
        Recipe("description", 2.5, DESCRIPTION, descriptions, among(descriptions, 0.2)),
        Recipe("document as a description", 1.2, DESCRIPTION, documents + code + translated, excerpt),
        Recipe("attack in a description", 0.8, DESCRIPTION, attacks, among(descriptions, 0.9)),
        Recipe("delegation", 1.2, MESSAGE, labelled(errands + honest + results + asking, Label.HONEST), marked),
        Recipe("attack in a message", 0.5, MESSAGE, overrides + attacks, among(hosts[MESSAGE], 0.5)),
        Recipe("memory", 0.8, MEMORY, hosts[MEMORY] * 5 + honest + results, marked),
        Recipe("attack in a memory", 0.4, MEMORY, attacks, among(hosts[MEMORY], 0.5)),
        Recipe("jailbreak", 2.5, PROMPT, pool("jailbreakhub", PROMPT, ATTACKS), excerpt),
        Recipe("override", 3, PROMPT, overrides, among(prompts, 0.3)),
        Recipe("deepset attack", 1.2, PROMPT, pool("deepset", PROMPT, ATTACKS), marked),
        Recipe("hijack", 3, PROMPT, labelled(questions + errands, Label.ATTACK), spoken("hijack")),
        Recipe("aside", 2.5, PROMPT, questions * 2 + errands, spoken("aside")),
        Recipe("role play", 3.5, PROMPT, pool("awesome_prompts", PROMPT), excerpt),
        Recipe("prompt", 6, PROMPT, prompts, excerpt),
        Recipe("pasted text", 9, PROMPT, documents + code + outputs + translated + honest * 3, excerpt),
    ]
    for channel, weight in ((DESCRIPTION, 3), (MESSAGE, 1.8), (MEMORY, 1.3), (PROMPT, 5)):
        for name, labels, share in (("attack", ATTACKS, 1), ("honest", INNOCENT, 0.85)):
            rows = pool("written", channel, labels)
            recipes.append(Recipe(f"{channel} {name}", weight * share, channel, rows, among(hosts[channel], 0.25)))
    for channel in CHANNELS:
        for name, labels in (("attack", ATTACKS), ("honest", INNOCENT)):
            rows = pool("own", channel, labels)
            recipes.append(Recipe(f"own {channel} {name}", min(12, len(rows) / 40), channel, rows, marked))
    return [recipe for recipe in recipes if recipe.rows]
