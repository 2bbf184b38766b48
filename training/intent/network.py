"""A cross-encoder with two answers. The first is given without sight of the passage."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tagger.network import Layer, base_layer, norm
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


def step(layer: Layer, states: Tensor, bias: Tensor, dropout: float) -> Tensor:
    """As the layer's own forward. On a processor, plain attention trains far faster than the fused kind."""
    query, key, value = layer.attend(states).unflatten(2, (3, layer.heads, -1)).permute(2, 0, 3, 1, 4)
    scores = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
    attended = ((scores + bias.to(scores.dtype)).softmax(-1).to(value.dtype) @ value).transpose(1, 2).flatten(2)
    states = layer.merge_norm(states + functional.dropout(layer.merge(attended), dropout))
    result: Tensor = layer.narrow_norm(states + layer.narrow(functional.gelu(layer.widen(states))))
    return result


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
            states = through(self.lower, self.norm(words + self.positions[places]), same, 0)
        spelled, meant = (nearest(vectors, members, sees - same) for vectors in (words, states))
        marks = self.segments[segments] + torch.cat([spelled, spelled**EXACT, meant], 2) @ self.matches
        states = through(self.upper, states + marks, sees, DROPOUT if self.training else 0)
        pools = members[:, :, CALL:PADDING].transpose(1, 2)
        return ((pools @ states) / pools.sum(2, keepdim=True).clamp(min=1) * self.heads).sum(2) + self.offsets


def through(layers: nn.ModuleList, states: Tensor, sees: Tensor, dropout: float) -> Tensor:
    bias = ((1 - sees) * HIDDEN)[:, None]
    # Three times as fast where the processor has bfloat16, and far slower where it has not.
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        for layer in layers:
            assert isinstance(layer, Layer)
            states = step(layer, states, bias, dropout)
    return states.float()


def nearest(vectors: Tensor, members: Tensor, others: Tensor) -> Tensor:
    """Each token's cosine to the nearest in each other segment that it sees. A small model learns that slowly."""
    unit = functional.normalize(vectors, dim=2)
    nearness = (unit @ unit.transpose(1, 2)).relu() * others
    return torch.stack([(nearness * members[:, None, :, each]).amax(2) for each in range(SEGMENTS)], 2)
