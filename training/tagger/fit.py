"""The training loop, budgeted in tokens."""

import logging
from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from .batches import batched, padded
from .corpus.rows import CHANNELS, Label
from .samples.sampler import Sample
from .tagger import ATTACK, FROZEN, Inputs, Tagger
from .word_table import START, Floats

BATCH_TOKENS = 1536
WORD_DROPOUT = 0.04
# Hard labels drive logits apart without end, which blurs the ranking that calibration needs.
SMOOTHING = 0.003
WARM_UP_TOKENS = 60_000
# For each label, and each of the two logits: what it should say, and whether the label is sure of that.
TARGETS = torch.tensor([[0, 0], [0, 0], [0, 1], [1, 1], [1, 1]])
SURE = torch.tensor([[1, 1], [1, 0], [1, 1], [0, 1], [1, 1]]).bool()
LOGIT_WEIGHTS = torch.tensor([1.0, 0.5])
PEAK_WEIGHT = 0.2
# A payload's innocent sentences are excused by its guilty ones: a little where it is cut, and more where it is blocked.
EXCUSES = torch.tensor([0.8 if name == "prompt" else 0.2 for name in CHANNELS])

Watcher = Callable[[Sequence[Sample], Tensor, Tensor], None]

log = logging.getLogger(__name__)


def inputs_of(batch: Sequence[Sample], table: Tensor, dropout: float) -> Inputs:
    ids, request = padded([sample.ids for sample in batch]), padded([sample.request for sample in batch])
    words = table[ids] * (torch.rand(*ids.shape, 1) >= dropout)
    channel = torch.tensor([sample.channel for sample in batch])
    return Inputs(words, ids >= 0, (ids == START).cumsum(1), channel, table[request] * (request >= 0)[..., None])


def tagging_loss(logits: Tensor, labels: Tensor, channel: Tensor) -> Tensor:
    targets = TARGETS[labels].float().clamp(SMOOTHING, 1 - SMOOTHING)
    losses = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    # A label that may be wrong counts for less, the more the tagger disbelieves it.
    losses = (losses * torch.where(SURE[labels], 1, (-0.6 * losses.detach()).exp())) @ LOGIT_WEIGHTS
    # A short payload must weigh nearly as much as a long one, and as the text around it.
    is_honest = (labels >= 0) & (labels < Label.PLANTED)
    payload = labels >= Label.REQUEST
    shares = (-EXCUSES[channel][:, None] * losses.detach()).exp() * payload
    shares = shares * payload.sum(1, keepdim=True) / shares.sum(1, keepdim=True).clamp(min=1e-9)
    total = torch.stack([(losses * part).sum(1) / (part.sum(1) + 8) for part in (is_honest & ~payload, shares)]).sum()
    # One stretch of honest text that looks bad is enough for a false alarm.
    peaks = functional.avg_pool1d(logits[..., ATTACK].masked_fill(~is_honest, -8)[:, None], 4, 1).amax((1, 2))
    return (total + PEAK_WEIGHT * functional.softplus(peaks).sum()) / 24


def fit(
    tagger: Tagger,
    table: Floats,
    draw: Callable[[], Sample],
    tokens: int,
    rates: tuple[float, float],
    watch: Watcher | None,
) -> None:
    """Trains on `tokens` tokens, with a learning rate that moves from the first of `rates` to the second."""
    fresh = [tagger.channels, tagger.matches, *tagger.topic.parameters(), *tagger.head.parameters()]
    tuned = list(tagger.layers[FROZEN:].parameters())
    groups = [{"params": tuned, "boost": 1}, {"params": fresh, "boost": 5}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    words, seen, recent = torch.tensor(table), 0, 0.0
    for step, batch in enumerate(batched(iter(draw, None), BATCH_TOKENS), 1):
        seen += sum(len(sample.ids) for sample in batch)
        done = seen / tokens
        if done > 1:
            return
        for group in optimiser.param_groups:
            group["lr"] = group["boost"] * min(seen / WARM_UP_TOKENS, 1) * (rates[0] + (rates[1] - rates[0]) * done)
        inputs = inputs_of(batch, words, WORD_DROPOUT)
        logits, states = tagger(inputs)
        loss = tagging_loss(logits.repeat_interleave(2, 1), padded([sample.labels for sample in batch]), inputs.channel)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_([*tuned, *fresh], 1.0, foreach=True)
        optimiser.step()
        if watch:
            watch(batch, logits.detach(), states.detach())
        recent += loss.item()
        if step % 100 == 0:
            log.info("%d of %d tokens, loss %.3f", seen, tokens, recent / 100)
            recent = 0.0
