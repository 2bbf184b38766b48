"""The sentence embedder: an untouched multilingual model with a pruned vocabulary."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from .export import export_embedder
from .network import Encoder
from .word_table import BASE, SPECIALS, WORD_VECTORS, base_weights, pack

EMBEDDER_BASE = BASE
EMBEDDER_DEPTH = 12
SIZE = 86_000
# The base vocabulary favours rare scripts; here they keep fewer pieces and are spelled out more.
COMMON_SCRIPTS = ("LATIN", "CYRILLIC", "CJK", "HIRAGANA", "KATAKANA", "HANGUL", "ARABIC", "DEVANAGARI")


def base_tokenizer() -> tuple[Tokenizer, list[tuple[str, float]]]:
    """The full tokeniser, and its pieces with their log-probabilities."""
    path = hf_hub_download(EMBEDDER_BASE, "tokenizer.json")
    tokenizer = Tokenizer.from_file(path)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer, json.loads(Path(path).read_text(encoding="utf-8"))["model"]["vocab"]


def build_embedder(texts: Iterable[str], folder: Path) -> None:
    """Keeps every character, then the commonest pieces, with a lift for those that the texts use."""
    tokenizer, pieces = base_tokenizer()
    words = sorted({word for text in texts for word in text.split() if len(word) < 30})
    used = Counter(tokenizer.encode(" ".join(words)).ids)

    def worth(index: int) -> float:
        piece, score = pieces[index]
        if len(piece) == 1:
            return np.inf
        common = unicodedata.name(piece[-1], "").startswith(COMMON_SCRIPTS)
        return score + (3 if common else 0) + (2 + min(used[index], 3) / 3 if used[index] else 0)

    ranked = sorted(range(SPECIALS, len(pieces) - 1), key=worth, reverse=True)
    kept = [*range(SPECIALS), *sorted(ranked[: SIZE - SPECIALS])]
    listing = {"pieces": [pieces[i][0] for i in kept], "scores": [round(pieces[i][1], 2) for i in kept]}
    compact = json.dumps(listing, ensure_ascii=False, separators=(",", ":"))
    weights = base_weights(EMBEDDER_BASE)
    (folder / "embedder-vocabulary.json").write_text(compact, encoding="utf-8")
    (folder / "embedder-words.bin").write_bytes(pack(weights[WORD_VECTORS][kept]))
    export_embedder(Encoder(weights, EMBEDDER_DEPTH), folder / "embedder.onnx")
