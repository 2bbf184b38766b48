"""The screen: a small network that reads every window, two tokens at a time, and guesses the tagger's logits."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus.rows import CHANNELS
from .lessons import HINTS
from .network import EPSILON, Layer, halved
from .word_table import WIDTH

WORD_WIDTH, PAIR_WIDTH, FEED_WIDTH, DEPTH = 128, 128, 256, 4
# How fast each head's attention fades, for each pair to the left and to the right. It is all the screen knows of order.
FADING = ((0.4, 2.0), (2.0, 0.4), (0.06, 0.25), (0.03, 0.01))
LONGEST_PAIRS = 96
# Brings word vectors to about unit variance, and outputs to the range of logits.
WORD_GAIN, LOGIT_GAIN = 40.0, 4.0


class Screen(nn.Module):
    nearness: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.shrink = nn.Linear(WIDTH, WORD_WIDTH)
        # A pair of tokens, with one neighbour on each side.
        self.join = nn.Linear(4 * WORD_WIDTH, PAIR_WIDTH)
        self.channels = nn.Parameter(torch.zeros(len(CHANNELS), PAIR_WIDTH))
        self.norm = nn.LayerNorm(PAIR_WIDTH, eps=EPSILON)
        self.layers = nn.ModuleList(Layer(PAIR_WIDTH, FEED_WIDTH, len(FADING)) for _ in range(DEPTH))
        self.head = nn.Linear(PAIR_WIDTH, 2)
        self.hints = nn.Linear(PAIR_WIDTH, HINTS)
        ahead = torch.arange(LONGEST_PAIRS)[None] - torch.arange(LONGEST_PAIRS)[:, None]
        fades = [torch.where(ahead < 0, ahead * left, -ahead * right).clamp(min=-20) for left, right in FADING]
        self.register_buffer("nearness", torch.stack(fades)[None], persistent=False)

    def forward(self, words: Tensor, channel: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and the hints of each pair."""
        pairs = mask.shape[1] // 2
        bias = torch.where(mask[:, None, None, ::2], self.nearness[..., :pairs, :pairs], -torch.inf)
        with halved():
            small = functional.pad(self.shrink(words * WORD_GAIN) * mask[..., None], (0, 0, 1, 1))
            shifted = small.reshape(len(mask), -1, 2 * WORD_WIDTH)
            joined = self.join(torch.cat([shifted[:, :-1], shifted[:, 1:]], 2))
            states = self.norm(joined + self.channels[channel][:, None])
            for layer in self.layers:
                states = layer(states, bias)
        return LOGIT_GAIN * self.head(states), self.hints(states)
