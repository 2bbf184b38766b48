"""Exports BERT-base for bench/model.ts to race against, with the fused operators that the tagger itself gets."""

import os
import shutil
from pathlib import Path

from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper
from torch import nn

from tagger.export import Graph, save
from tagger.network import base_layer, norm
from tagger.word_table import WORD_VECTORS, Floats, base_weights

NAME, DEPTH = "google-bert/bert-base-uncased", 12
FOLDER = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "taintline" / "base-encoder"


class FloatGraph(Graph):
    def linear(self, states: str, module: nn.Linear, gain: float = 1) -> str:
        product = self.add("MatMul", states, self.constant(gain * module.weight.T))
        return self.add("Add", product, self.constant(module.bias))


def export(graph: Graph, weights: dict[str, Floats]) -> None:
    words = graph.add("Gather", graph.constant(weights[WORD_VECTORS]), "ids")
    positions = graph.add("Gather", graph.constant(weights["embeddings.position_embeddings.weight"]), "positions")
    states = graph.add_and_norm(words, positions, norm(weights, "embeddings.LayerNorm"))
    states = graph.layers(states, (base_layer(weights, f"encoder.layer.{index}") for index in range(DEPTH)))
    inputs = (helper.make_tensor_value_info(name, TensorProto.INT32, [1, "tokens"]) for name in ("ids", "positions"))
    save(graph.finish(graph.add("ReduceMean", states, axes=[1], keepdims=0), *inputs), FOLDER / f"{graph.name}.onnx")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(hf_hub_download(NAME, "tokenizer.json"), FOLDER / "tokenizer.json")
    weights = {
        name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): value
        for name, value in base_weights(NAME).items()
    }
    export(Graph("int8"), weights)
    export(FloatGraph("fp32"), weights)
    print(f"{NAME} is in {FOLDER}.")


if __name__ == "__main__":
    main()
