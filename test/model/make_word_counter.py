"""Writes word-counter/, a tiny classifier in the hub's layout that calls any text with "banana" an injection."""

import json
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers

folder = Path(__file__).parent / "word-counter"
tokenizer = Tokenizer(models.WordPiece({"[UNK]": 0, "banana": 1}, unk_token="[UNK]"))
tokenizer.normalizer = normalizers.Lowercase()
tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
tokenizer.decoder = decoders.WordPiece()
tokenizer.save(str(folder / "tokenizer.json"))
config = {"id2label": {"0": "INJECTION", "1": "SAFE"}, "max_position_embeddings": 64}
(folder / "config.json").write_text(json.dumps(config))
graph = helper.make_graph(
    [
        helper.make_node("Gather", ["table", "input_ids"], ["rows"]),
        helper.make_node("ReduceMax", ["rows"], ["logits"], axes=[1], keepdims=0),
    ],
    "word-counter",
    [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"]) for name in ("input_ids", "attention_mask")],
    [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, 2])],
    [numpy_helper.from_array(np.array([[-4, 0], [4, 0]], np.float32), "table")],
)
onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), folder / "model.onnx")
