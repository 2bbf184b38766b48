"""Trains the screen on the tagger's lessons."""

import logging
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .batches import batched, padded
from .lessons import Lesson
from .screen import Screen
from .word_table import Floats

BATCH_TOKENS = 4000
WORD_DROPOUT = 0.06
MATRIX_RATE, OTHER_RATE, DECAY, MOMENTUM = 0.014, 0.002, 0.03, 0.92
WARM_UP_STEPS, COOLING_SHARE = 40, 0.6
# Softens the tagger's logits, so that "a little odd" and "plainly innocent" stay apart.
TEMPERATURE = 2.0
# A window that the screen wrongly passes is lost; one that it wrongly doubts only costs time.
MISS_WEIGHT = 2.0
HINT_WEIGHT, PEAK_WEIGHT = 4.0, 0.5

log = logging.getLogger(__name__)


def batches(lessons: list[Lesson], rng: random.Random) -> list[list[Lesson]]:
    groups = list(batched(rng.sample(lessons, len(lessons)), BATCH_TOKENS))
    return rng.sample(groups, len(groups))


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    share, weight = torch.sigmoid(wanted / TEMPERATURE), torch.where(wanted > logits.clamp(min=0), MISS_WEIGHT, 1.0)
    loss = functional.binary_cross_entropy_with_logits(logits / TEMPERATURE, share, reduction="none")
    return TEMPERATURE**2 * weight * (loss - functional.binary_cross_entropy(share, share, reduction="none"))


def peaks(logits: Tensor, mask: Tensor) -> Tensor:
    return functional.avg_pool1d(logits.masked_fill(~mask[..., None], -6).transpose(1, 2), 3, 1).amax(2)


def loss_of(screen: Screen, table: Tensor, batch: list[Lesson]) -> Tensor:
    ids = padded([lesson.ids.tolist() for lesson in batch])
    targets = pad_sequence([torch.from_numpy(lesson.targets) for lesson in batch], True).float()
    targets = functional.pad(targets, (0, 0, 0, ids.shape[1] // 2 - targets.shape[1]))
    words = functional.embedding(ids.clamp(min=0), table).mul_(torch.rand(*ids.shape, 1) > WORD_DROPOUT)
    logits, hints = screen(words, torch.tensor([lesson.channel for lesson in batch]), ids >= 0)
    real, wanted = ids[:, ::2] >= 0, targets[..., :2]
    pairs = divergence(logits, wanted).mean(2) + HINT_WEIGHT * (hints - targets[..., 2:]).square().mean(2)
    windows = divergence(peaks(logits, real), peaks(wanted, real))
    loss: Tensor = (pairs * real).sum() / real.sum() + PEAK_WEIGHT * windows.mean()
    return loss


@torch.no_grad()
def muon_step(matrices: list[Tensor], momenta: list[Tensor], rate: float) -> None:
    """Muon (Jordan et al., 2024). PyTorch's own works in bfloat16, which most processors only emulate."""
    for matrix, momentum in zip(matrices, momenta, strict=True):
        assert matrix.grad is not None
        step = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
        tall = matrix.shape[0] > matrix.shape[1]
        step = (step.T if tall else step) / (step.norm() + 1e-7)
        for _ in range(5):
            gram = step @ step.T
            step = torch.addmm(step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
        matrix.mul_(1 - rate * DECAY).sub_(step.T if tall else step, alpha=rate)


def distil(lessons: list[Lesson], table: Floats, epochs: int, checkpoint: Path, seed: int, *, resume: bool) -> Screen:
    torch.manual_seed(seed)
    screen, words = Screen(), torch.tensor(table)
    inner = [*screen.shrink.parameters(), *screen.join.parameters(), *screen.layers.parameters()]
    matrices: list[Tensor] = [weights for weights in inner if weights.ndim == 2]
    others = [weights for weights in screen.parameters() if not any(weights is matrix for matrix in matrices)]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True)
    momenta, first = [torch.zeros_like(matrix) for matrix in matrices], 0
    if resume and checkpoint.exists():
        first, weights, adam_state, momenta = torch.load(checkpoint)
        screen.load_state_dict(weights)
        adam.load_state_dict(adam_state)
    for epoch in range(first, epochs):
        torch.manual_seed(seed + epoch)
        groups, total = batches(lessons, random.Random(seed + epoch)), 0.0
        for index, batch in enumerate(groups):
            step = epoch * len(groups) + index + 1
            pace = min(step / WARM_UP_STEPS, 1, (1 - (step - 1) / (epochs * len(groups))) / COOLING_SHARE)
            loss = loss_of(screen, words, batch)
            screen.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(screen.parameters(), 2.0, foreach=True)
            adam.param_groups[0]["lr"] = OTHER_RATE * pace
            adam.step()
            muon_step(matrices, momenta, MATRIX_RATE * pace)
            total += loss.item()
        log.info("screen: epoch %d of %d, loss %.3f", epoch + 1, epochs, total / len(groups))
        torch.save((epoch + 1, screen.state_dict(), adam.state_dict(), momenta), checkpoint)
    return screen
