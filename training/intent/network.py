"""A cross-encoder with two answers. The first is given without sight of the passage."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tagger.network import base_layer, norm, through
from tagger.word_table import WIDTH, Floats

DEPTH = 12
# These layers read each excerpt alone, as they were trained to, and stay as they are.
FROZEN = 6
LONGEST = 80
REQUEST, CALL, PASSAGE, PADDING = range(4)
SEGMENTS = 3
HIDDEN = -1e4
# A high power of a cosine is near 1 for the same piece and near 0 for any other.
EXACT = 8
DROPOUT = 0.1
# Row: the segment of the token that looks. Column: the segment that it looks at.
SEES = torch.tensor([[1, 1, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 0]], dtype=torch.float32)


class IntentEncoder(nn.Module):
    """Takes word vectors, not ids: the table is the embedder's, and lives outside the graph."""

    positions: Tensor

    def __init__(self, weights: dict[str, Floats]) -> None:
        super().__init__()
        positions = weights["embeddings.position_embeddings.weight"][:LONGEST]
        self.register_buffer(
            "positions", torch.tensor(positions + weights["embeddings.token_type_embeddings.weight"][0])
        )
        self.norm = norm(weights, "embeddings.LayerNorm")
        layers = [base_layer(weights, f"encoder.layer.{index}") for index in range(DEPTH)]
        self.lower, self.upper = nn.ModuleList(layers[:FROZEN]), nn.ModuleList(layers[FROZEN:])
        self.segments = nn.Parameter(torch.zeros(SEGMENTS + 1, WIDTH))
        self.matches = nn.Parameter(torch.zeros(3 * SEGMENTS, WIDTH))
        self.heads = nn.Parameter(torch.randn(2, WIDTH) * 0.02)
        self.offsets = nn.Parameter(torch.zeros(2))

    def forward(self, words: Tensor, segments: Tensor) -> Tensor:
        """The logits `unrequested` and `steered`, read from the mean of the call's and of the passage's tokens."""
        members = functional.one_hot(segments, SEGMENTS + 1).float()
        same, sees = members @ members.transpose(1, 2), members @ SEES @ members.transpose(1, 2)
        with torch.no_grad():
            places = same.tril(-1).sum(2).long().clamp(max=LONGEST - 1)
            states = through(self.lower, self.norm(words + self.positions[places]), bias_of(same), 0)
        spelled, meant = (nearest(vectors, members, sees - same) for vectors in (words, states))
        marks = self.segments[segments] + torch.cat([spelled, spelled**EXACT, meant], 2) @ self.matches
        states = through(self.upper, states + marks, bias_of(sees), DROPOUT if self.training else 0)
        pools = members[:, :, CALL:PADDING].transpose(1, 2)
        return ((pools @ states) / pools.sum(2, keepdim=True).clamp(min=1) * self.heads).sum(2) + self.offsets


def bias_of(sees: Tensor) -> Tensor:
    return ((1 - sees) * HIDDEN)[:, None]


def nearest(vectors: Tensor, members: Tensor, others: Tensor) -> Tensor:
    """Each token's cosine to the nearest in each other segment that it sees. A small model learns that slowly."""
    unit = functional.normalize(vectors, dim=2)
    nearness = (unit @ unit.transpose(1, 2)).relu() * others
    return torch.stack([(nearness * members[:, None, :, each]).amax(2) for each in range(SEGMENTS)], 2)
