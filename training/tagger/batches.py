"""Batches in few shapes, since each new shape costs the processor a kernel of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Protocol, TypeVar

import torch
from torch import Tensor

LENGTH_STEP = 8
PADDING = -1


class HasIds(Protocol):
    @property
    def ids(self) -> Sized: ...


Item = TypeVar("Item", bound=HasIds)


def padded_length(tokens: int) -> int:
    return -(-tokens // LENGTH_STEP) * LENGTH_STEP


def batched(items: Iterable[Item], tokens: int) -> Iterator[list[Item]]:
    waiting: dict[int, list[Item]] = defaultdict(list)
    for item in items:
        length = padded_length(len(item.ids))
        waiting[length].append(item)
        if len(waiting[length]) * length >= tokens:
            yield waiting.pop(length)
    yield from waiting.values()


def padded(rows: Sequence[Sequence[int]]) -> Tensor:
    length = padded_length(max(map(len, rows)))
    return torch.tensor([[*row, *[PADDING] * (length - len(row))] for row in rows])
