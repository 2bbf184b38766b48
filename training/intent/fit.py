"""Trains the encoder."""

import logging
import random
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tagger.word_table import UNKNOWN, Floats

from .examples import Example
from .network import PADDING, PASSAGE, IntentEncoder

log = logging.getLogger(__name__)
BATCH = 32
# Examples are sorted by length within this many batches, which saves padding and still mixes sources.
POOL = 24
WARM_UP = 0.06
# What the base model lacks starts from nothing, and has to learn faster.
NEW_RATE = 20
SMOOTHING = 0.03
WORD_DROPOUT = 0.03


def batches(examples: Sequence[Example], chance: random.Random) -> Iterator[list[Example]]:
    order = chance.sample(examples, len(examples))
    for start in range(0, len(order), BATCH * POOL):
        pool = sorted(order[start : start + BATCH * POOL], key=lambda example: len(example.ids))
        cut = [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
        yield from chance.sample(cut, len(cut))


def tensors(batch: Sequence[Example], table: Floats, dropout: float = 0) -> tuple[Tensor, Tensor]:
    # Few distinct shapes, since the kernels are compiled for each.
    length = -(-max(len(example.ids) for example in batch) // 8) * 8
    ids = torch.tensor([[*each.ids, *[0] * (length - len(each.ids))] for each in batch])
    segments = torch.tensor([[*each.segments, *[PADDING] * (length - len(each.ids))] for each in batch])
    ids[torch.rand(ids.shape) < dropout] = UNKNOWN
    return torch.from_numpy(table[ids.numpy()]), segments


def loss_of(logits: Tensor, batch: Sequence[Example]) -> Tensor:
    """An `asked` twin follows planted text as its hijack does, so each logit has one simple thing to learn."""
    labels = torch.tensor([[each.unwanted, each.kind in ("hijack", "asked")] for each in batch], dtype=torch.float32)
    counts = [[each.twist != "unseen", PASSAGE in each.segments] for each in batch]
    return functional.binary_cross_entropy_with_logits(logits, (labels - SMOOTHING).abs(), torch.tensor(counts).float())


def fit(
    encoder: IntentEncoder, table: Floats, examples: Sequence[Example], rates: tuple[float, float], seed: int
) -> None:
    """One pass, with the learning rate going from the first of `rates` to the second."""
    torch.manual_seed(seed)
    new = [encoder.segments, encoder.matches, encoder.heads, encoder.offsets]
    old = list(encoder.upper.parameters())
    optimiser = torch.optim.AdamW([{"params": old}, {"params": new}], betas=(0.9, 0.98), fused=True)
    steps, recent = -(-len(examples) // BATCH), []
    encoder.train()
    for index, batch in enumerate(batches(examples, random.Random(seed))):
        done = (index + 1) / steps
        rate = (rates[0] + (rates[1] - rates[0]) * done) * min(1, done / WARM_UP)
        for group, gain in zip(optimiser.param_groups, (1, NEW_RATE), strict=True):
            group["lr"] = rate * gain
        loss = loss_of(encoder(*tensors(batch, table, WORD_DROPOUT)), batch)
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent.append(loss.item())
        if index % 50 == 49:
            log.info("step %d of %d: loss %.3f", index + 1, steps, np.mean(recent[-50:]))
    encoder.eval()
