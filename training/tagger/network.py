"""A BERT encoder, with a channel vector going in and one logit a token coming out."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus import CHANNELS
from .word_table import WIDTH, Floats

HEADS = 12
# A window that looks plainly innocent after this many layers skips the rest.
EARLY_DEPTH = 3
EPSILON = 1e-12


class Layer(nn.Module):
    def __init__(self, width: int, feed_width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.attend, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.merge_norm = nn.LayerNorm(width, eps=EPSILON)
        self.widen, self.narrow = nn.Linear(width, feed_width), nn.Linear(feed_width, width)
        self.narrow_norm = nn.LayerNorm(width, eps=EPSILON)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        query, key, value = self.attend(states).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, mask)
        states = self.merge_norm(states + self.merge(attended.transpose(1, 2).flatten(2)))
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
        self.channels = nn.Parameter(torch.zeros(len(CHANNELS), WIDTH))
        self.norm = norm(weights, "embeddings.LayerNorm")
        self.layers = nn.ModuleList(base_layer(weights, f"encoder.layer.{index}") for index in range(depth))
        self.early_head = nn.Linear(WIDTH, 1)
        self.head = nn.Linear(WIDTH, 1)

    def forward(self, words: Tensor, channel: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Logits from the early exit and from the top."""
        states = self.states(words, channel, mask[:, None, None, :])
        return self.early_head(states[EARLY_DEPTH - 1]).squeeze(2), self.head(states[-1]).squeeze(2)

    def states(self, words: Tensor, channel: Tensor, mask: Tensor | None = None) -> list[Tensor]:
        """What each layer puts out."""
        states = [self.norm(words + self.positions[: words.shape[1]] + self.channels[channel][:, None])]
        for layer in self.layers:
            states.append(layer(states[-1], mask))
        return states[1:]

    def embed(self, words: Tensor) -> Tensor:
        states: Tensor = self.norm(words + self.positions[: words.shape[1]])
        for layer in self.layers:
            states = layer(states, None)
        return states.mean(1)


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
