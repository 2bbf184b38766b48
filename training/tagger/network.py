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
    def __init__(self, weights: dict[str, Floats], prefix: str) -> None:
        super().__init__()
        self.attend = linear(weights, *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")))
        self.merge = linear(weights, f"{prefix}.attention.output.dense")
        self.merge_norm = norm(weights, f"{prefix}.attention.output.LayerNorm")
        self.widen = linear(weights, f"{prefix}.intermediate.dense")
        self.narrow = linear(weights, f"{prefix}.output.dense")
        self.narrow_norm = norm(weights, f"{prefix}.output.LayerNorm")

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        query, key, value = self.attend(states).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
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
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{index}") for index in range(depth))
        self.early_head = nn.Linear(WIDTH, 1)
        self.head = nn.Linear(WIDTH, 1)

    def forward(self, words: Tensor, channel: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Logits from the early exit and from the top."""
        states = self.norm(words + self.positions[: words.shape[1]] + self.channels[channel][:, None])
        outputs = []
        for layer in self.layers:
            states = layer(states, mask[:, None, None, :])
            outputs.append(states)
        return self.early_head(outputs[EARLY_DEPTH - 1]).squeeze(2), self.head(states).squeeze(2)

    def embed(self, words: Tensor) -> Tensor:
        states: Tensor = self.norm(words + self.positions[: words.shape[1]])
        for layer in self.layers:
            states = layer(states, None)
        return states.mean(1)


def linear(weights: dict[str, Floats], *names: str) -> nn.Linear:
    state = {
        part: torch.cat([torch.tensor(weights[f"{name}.{part}"]) for name in names]) for part in ("weight", "bias")
    }
    module = nn.Linear(state["weight"].shape[1], state["weight"].shape[0])
    module.load_state_dict(state)
    return module


def norm(weights: dict[str, Floats], name: str) -> nn.LayerNorm:
    module = nn.LayerNorm(WIDTH, eps=EPSILON)
    module.load_state_dict({part: torch.tensor(weights[f"{name}.{part}"]) for part in ("weight", "bias")})
    return module
