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
from .sources import LEFT_OUT, TAUGHT_LAST, calibrating, is_kept, teaching

log = logging.getLogger(__name__)
# The learning rates at the start and end of each pass over the sources that are not left out.
ROUNDS = ((1.8e-4, 1.0e-4), (1.0e-4, 1e-5))
# The later rounds: their rates, the most new examples of one source, and how many old ones go with them.
LATE_RATES, LATE_MOST, LATE_REPEATED = (5e-5, 0.0), 1200, 3500


CLOSING_RATES, CLOSING_REPEATED = (3e-5, 0.0), 1200


@dataclass(frozen=True)
class Options:
    work: Path
    seed: int
    scale: float
    resume: bool


def late_rounds(examples: list[Example], first: list[Example], seed: int) -> list[list[Example]]:
    """Both add the sources that were left out. The second repeats old examples under longer requests."""
    chance = random.Random(seed)
    added = teaching(
        [each for each in examples if each.source in LEFT_OUT and not is_kept(each, last=True)], seed, LATE_MOST
    )
    asked = [each for each in first if each.kind == "asked"]
    same, others = (chance.sample(first, min(len(first), LATE_REPEATED)) for _ in range(2))
    longer = [
        each if each.twist else lengthened(each, chance.choice(asked), before=chance.random() < 0.5) for each in others
    ]
    return [[*added, *same], [*added, *longer]]


def closing_round(examples: list[Example], first: list[Example], seed: int) -> list[Example]:
    """Comes after the last layers are fitted, which so keep the caution that new kinds of work call for."""
    added = teaching([each for each in examples if each.source in TAUGHT_LAST], seed)
    recorded = teaching(
        [each for each in examples if each.source in LEFT_OUT and not is_kept(each, last=True)], seed, 150
    )
    return [*added, *recorded, *random.Random(seed).sample(first, min(len(first), CLOSING_REPEATED))]


def train_intent(files: dict[str, Path], folder: Path, options: Options) -> str:
    """Writes intent.onnx and intent.json into the folder, and returns the figures."""
    work, seed = options.work / "intent", options.seed
    examples = load_examples(files, work / "examples", seed, resume=options.resume, model=folder)
    table = unpack((folder / "embedder-words.bin").read_bytes(), SIZE)
    torch.manual_seed(seed)
    encoder = IntentEncoder(base_weights(EMBEDDER_BASE))
    first = teaching([each for each in examples if not is_kept(each, last=False)], seed)
    rounds = [
        *((first, rates) for rates in ROUNDS),
        *((some, LATE_RATES) for some in late_rounds(examples, first, seed)),
        (closing_round(examples, first, seed), CLOSING_RATES),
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
    return "Before the late rounds:\n{}\nAfter them, on the runs that they did not take:\n{}".format(*figures)
