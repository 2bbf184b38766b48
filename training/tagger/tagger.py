"""The tagger: for each pair of tokens, a logit for "is an attack" and one for "asks for something"."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus.rows import CHANNELS
from .network import HIDDEN, Encoder, through
from .word_table import WIDTH, Floats

DEPTH = 12
# These layers read each sentence alone, as they were trained to, and stay as they are, which keeps the languages
# aligned. The rest read pairs of tokens, at half the cost.
FROZEN = 6
# How fast each upper head's attention fades from sentence to sentence. Without it, honest text drowns a short attack.
FADING = torch.tensor([8.0, 3, 8, 2, 8, 1, 8, 3, 8, 2, 8, 1])[:, None, None]
DROPOUT = 0.1
ATTACK, ASKS = range(2)
# A high power of a cosine is near 1 for the same piece and near 0 for any other.
EXACT = 8


class Inputs(NamedTuple):
    """Word vectors, padded with zeros. A window has an even number of them."""

    words: Tensor
    mask: Tensor
    # The number of each token's sentence.
    sentences: Tensor
    channel: Tensor
    request: Tensor


class Tagger(Encoder):
    def __init__(self, weights: dict[str, Floats]) -> None:
        super().__init__(weights, DEPTH)
        self.channels = nn.Parameter(torch.zeros(len(CHANNELS), WIDTH))
        self.matches = nn.Parameter(torch.zeros(2, WIDTH))
        self.topic = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Linear(WIDTH, 2)

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """The logits and the last states.

        The request comes in twice: each token is marked with its nearness to the request's words, and the mean of
        those stands before the window as one more token.
        """
        words, sentences, request = inputs.words, inputs.sentences, functional.normalize(inputs.request, dim=2)
        apart = (sentences[:, :, None] - sentences[:, None]).abs()
        padding = (~inputs.mask * HIDDEN)[:, None, None]
        with torch.no_grad():
            states = self.norm(words + self.positions[(apart == 0).tril(-1).sum(2)])
            states = through(self.layers[:FROZEN], states, (apart.clamp(max=1) * HIDDEN)[:, None] + padding, 0)
            near = (functional.normalize(words, dim=2) @ request.transpose(1, 2)).amax(2, keepdim=True).relu()
        states = states + torch.cat([near, near**EXACT], 2) @ self.matches + self.channels[inputs.channel][:, None]
        topic = self.topic(functional.normalize(request.sum(1, keepdim=True), dim=2))
        states = torch.cat([topic, states.reshape(len(states), -1, 2, WIDTH).mean(2)], 1)
        bias = functional.pad(padding[..., ::2] - FADING * apart[:, None, ::2, ::2], (1, 0, 1, 0))
        bias[:, :, 0, 1:] = HIDDEN
        states = through(self.layers[FROZEN:], states, bias, DROPOUT if self.training else 0)[:, 1:]
        return self.head(states), states
