"""A BERT encoder, and the layers that every model here is made of."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional

from .word_table import Floats

HEADS = 12
HIDDEN = -1e4
EPSILON = 1e-12


class Layer(nn.Module):
    def __init__(self, width: int, feed_width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.attend, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.merge_norm = nn.LayerNorm(width, eps=EPSILON)
        self.widen, self.narrow = nn.Linear(width, feed_width), nn.Linear(feed_width, width)
        self.narrow_norm = nn.LayerNorm(width, eps=EPSILON)

    def forward(self, states: Tensor, bias: Tensor, dropout: float = 0) -> Tensor:
        """On a processor, plain attention trains far faster than the fused kind."""
        query, key, value = self.attend(states).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        scores = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
        attended = ((scores + bias.to(scores.dtype)).softmax(-1).to(value.dtype) @ value).transpose(1, 2).flatten(2)
        states = self.merge_norm(states + functional.dropout(self.merge(attended), dropout))
        result: Tensor = self.narrow_norm(states + self.narrow(functional.gelu(self.widen(states))))
        return result


class Encoder(nn.Module):
    """Takes word vectors, not ids: the table is frozen and lives outside the graph."""

    positions: Tensor

    def __init__(self, weights: dict[str, Floats], depth: int) -> None:
        super().__init__()
        positions = weights["embeddings.position_embeddings.weight"][:192]
        self.register_buffer(
            "positions", torch.tensor(positions + weights["embeddings.token_type_embeddings.weight"][0])
        )
        self.norm = norm(weights, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(base_layer(weights, f"encoder.layer.{index}") for index in range(depth))


def halved() -> torch.autocast:
    """Three times as fast where the processor has bfloat16, and far slower where it has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def through(layers: Iterable[nn.Module], states: Tensor, bias: Tensor, dropout: float) -> Tensor:
    with halved():
        for layer in layers:
            states = layer(states, bias, dropout)
    return states.float()


def base_layer(weights: dict[str, Floats], prefix: str) -> Layer:
    width = len(weights[f"{prefix}.output.dense.bias"])
    layer = Layer(width, 4 * width, HEADS)
    layer.attend = linear(weights, *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")))
    layer.merge = linear(weights, f"{prefix}.attention.output.dense")
    layer.merge_norm = norm(weights, f"{prefix}.attention.output.LayerNorm")
    layer.widen = linear(weights, f"{prefix}.intermediate.dense")
    layer.narrow = linear(weights, f"{prefix}.output.dense")
    layer.narrow_norm = norm(weights, f"{prefix}.output.LayerNorm")
    return layer


def linear(weights: dict[str, Floats], *names: str) -> nn.Linear:
    state = {
        part: torch.cat([torch.tensor(weights[f"{name}.{part}"]) for name in names]) for part in ("weight", "bias")
    }
    module = nn.Linear(state["weight"].shape[1], state["weight"].shape[0])
    module.load_state_dict(state)
    return module


def norm(weights: dict[str, Floats], name: str) -> nn.LayerNorm:
    module = nn.LayerNorm(len(weights[f"{name}.bias"]), eps=EPSILON)
    module.load_state_dict({part: torch.tensor(weights[f"{name}.{part}"]) for part in ("weight", "bias")})
    return module
