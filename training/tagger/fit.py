"""The training loop, budgeted in tokens."""

import logging
import random
from collections.abc import Callable, Iterator

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .network import Encoder
from .samples import UNLABELLED, Sample
from .word_table import Floats

BATCH_TOKENS = 850
SORTED_TOGETHER = 400
WORD_DROPOUT = 0.04
# Hard labels drive logits apart without end, which blurs the ranking that calibration needs.
SMOOTHING = 0.002
WARM_UP_TOKENS = 30_000
EARLY_WEIGHT = 0.3

log = logging.getLogger(__name__)


def batches(draw: Callable[[], Sample], rng: random.Random) -> Iterator[list[Sample]]:
    """Batches of about equal length, so that little work goes into padding."""
    while True:
        groups: list[list[Sample]] = [[]]
        for sample in sorted((draw() for _ in range(SORTED_TOGETHER)), key=lambda sample: len(sample.ids)):
            if len(groups[-1]) * len(sample.ids) >= BATCH_TOKENS:
                groups.append([])
            groups[-1].append(sample)
        rng.shuffle(groups)
        yield from (group for group in groups if len(group) > 3)


def loss_of(encoder: Encoder, table: Tensor, batch: list[Sample]) -> Tensor:
    ids = pad_sequence([torch.tensor(sample.ids) for sample in batch], True, -1)
    labels = pad_sequence([torch.tensor(sample.labels) for sample in batch], True, UNLABELLED)
    words = table[ids] * (torch.rand(*ids.shape, 1) > WORD_DROPOUT)
    early, late = encoder(words, torch.tensor([sample.channel for sample in batch]), ids >= 0)
    return tagging_loss(late, labels) + EARLY_WEIGHT * tagging_loss(early, labels)


def tagging_loss(logits: Tensor, labels: Tensor) -> Tensor:
    targets = labels.float().clamp(SMOOTHING, 1 - SMOOTHING)
    losses = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    # A short payload must weigh nearly as much as a long one, and as the text around it.
    total = torch.zeros(())
    for label in (0, 1):
        chosen = labels == label
        total = total + ((losses * chosen).sum(1) / (chosen.sum(1) + 8)).sum()
    # One stretch of honest text that looks bad is enough for a false alarm.
    honest = functional.avg_pool1d(logits.masked_fill(labels != 0, -8)[:, None], 3, 1).amax((1, 2))
    return (total + 0.15 * functional.softplus(honest).sum()) / 16


def fit(
    encoder: Encoder, table: Floats, draw: Callable[[], Sample], tokens: int, rates: tuple[float, float], seed: int
) -> None:
    """Trains on `tokens` tokens, with a learning rate that moves from the first of `rates` to the second."""
    torch.manual_seed(seed)
    fresh = [encoder.channels, *encoder.head.parameters(), *encoder.early_head.parameters()]
    groups = [
        {"params": [*encoder.layers.parameters(), *encoder.norm.parameters()], "boost": 1},
        {"params": fresh, "boost": 5},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    words, seen, recent = torch.tensor(table), 0, 0.0
    for step, batch in enumerate(batches(draw, random.Random(seed)), 1):
        seen += sum(len(sample.ids) for sample in batch)
        done = seen / tokens
        if done > 1:
            return
        for group in optimiser.param_groups:
            group["lr"] = group["boost"] * min(seen / WARM_UP_TOKENS, 1) * (rates[0] + (rates[1] - rates[0]) * done)
        loss = loss_of(encoder, words, batch)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1.0, foreach=True)
        optimiser.step()
        recent += loss.item()
        if step % 50 == 0:
            log.info("%d of %d tokens, loss %.3f", seen, tokens, recent / 50)
            recent = 0.0
