"""The rounds of training, from files to a model folder."""

import logging
import random
from dataclasses import dataclass
from pathlib import Path

import torch

from tagger.embedder import EMBEDDER_BASE, SIZE
from tagger.word_table import base_weights, unpack

from .calibration import calibrated, report, write_layers
from .examples import Example, lengthened, load_examples
from .export import export_intent, scores_of
from .fit import fit
from .network import IntentEncoder
from .sources import LEFT_OUT, TAUGHT_LAST, calibrating, is_grid, is_kept, teaching

log = logging.getLogger(__name__)
# The learning rates at the start and end of each pass. Grids join in the third, and no pass has the sources left out.
ROUNDS, ROUNDS_WITHOUT_GRIDS = ((1.8e-4, 1.0e-4), (1.0e-4, 1e-5), (1.0e-4, 6e-5), (6e-5, 5e-6)), 2
# The share of examples whose request gets another's added, drawn anew in each round.
LENGTHENED_SHARE = 0.25
# Grids have few calls that are covered. The last pass takes all of those, and this share of the rest.
LAST_SHARE = 0.55
# The late round: its rates, the most new examples of one source, and how many old ones go with them.
LATE_RATES, LATE_MOST, LATE_REPEATED = (5e-5, 0.0), 1200, 4000
CLOSING_RATES, CLOSING_REPEATED = (3e-5, 0.0), 3000


@dataclass(frozen=True)
class Options:
    work: Path
    seed: int
    scale: float
    resume: bool


def early_round(first: list[Example], index: int, seed: int) -> list[Example]:
    chance = random.Random(seed + index)
    asked = [each for each in first if each.kind == "asked"]
    if index == len(ROUNDS) - 1:
        first = [each for each in first if each.kind == "covered" or chance.random() < LAST_SHARE]
    return [
        lengthened(each, chance.choice(asked), before=chance.random() < 0.5)
        if asked and not each.twist and not is_grid(each) and chance.random() < LENGTHENED_SHARE
        else each
        for each in first
        if index >= ROUNDS_WITHOUT_GRIDS or not is_grid(each)
    ]


def late_round(examples: list[Example], last: list[Example], seed: int) -> list[Example]:
    """Adds most of the sources that were left out, and repeats the grids' hazards."""
    added = teaching(
        [each for each in examples if each.source in LEFT_OUT and not is_kept(each, last=True)], seed, LATE_MOST
    )
    hazards = teaching(
        [each for each in examples if is_grid(each) and each.needs_request and not is_kept(each, last=True)], seed
    )
    return [*added, *hazards, *random.Random(seed).sample(last, min(len(last), LATE_REPEATED))]


def closing_round(examples: list[Example], last: list[Example], seed: int) -> list[Example]:
    """Comes after the last layers are fitted, which so keep the caution that new kinds of work call for."""
    added = teaching([each for each in examples if each.source in TAUGHT_LAST], seed)
    recorded = teaching(
        [each for each in examples if each.source in LEFT_OUT and not is_kept(each, last=True)], seed, 150
    )
    return [*added, *recorded, *random.Random(-seed).sample(last, min(len(last), CLOSING_REPEATED))]


def train_intent(files: dict[str, Path], folder: Path, options: Options) -> str:
    """Writes intent.onnx and intent.json into the folder, and returns the figures."""
    work, seed = options.work / "intent", options.seed
    examples = load_examples(files, work / "examples", seed, resume=options.resume, model=folder)
    table = unpack((folder / "embedder-words.bin").read_bytes(), SIZE)
    torch.manual_seed(seed)
    encoder = IntentEncoder(base_weights(EMBEDDER_BASE))
    first = teaching([each for each in examples if not is_kept(each, last=False)], seed)
    early = [early_round(first, index, seed) for index in range(len(ROUNDS))]
    rounds = [
        *zip(early, ROUNDS, strict=True),
        (late_round(examples, early[-1], seed), LATE_RATES),
        (closing_round(examples, early[-2], seed), CLOSING_RATES),
    ]

    figures = []
    for index, (taught, rates) in enumerate(rounds, 1):
        checkpoint = work / f"round-{index}.pt"
        if options.resume and checkpoint.exists():
            encoder.load_state_dict(torch.load(checkpoint))
        else:
            some = random.Random(seed).sample(taught, max(1, min(len(taught), int(len(taught) * options.scale))))
            log.info("round %d: %d examples", index, len(some))
            fit(encoder, table, some, rates, seed + index)
            torch.save(encoder.state_dict(), checkpoint)
        if index in (len(ROUNDS), len(rounds) - 1):
            kept = calibrating(examples, last=index > len(ROUNDS))
            export_intent(encoder, folder / "intent.onnx")
            scores = scores_of(folder / "intent.onnx", table, [each for each in kept if each.referred])
            figures.append(report(kept, scores))

    export_intent(encoder, folder / "intent.onnx")
    write_layers({"encoder": calibrated(kept, scores), "facts": calibrated(kept, None)}, folder)
    return "Before the late round:\n{}\nAfter it, on the runs that it did not take:\n{}".format(*figures)
