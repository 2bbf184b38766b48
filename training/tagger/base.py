"""The model that the tagger starts from."""

import json
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from .glossary import OTHER_WORD, build_glossary, without_hubs
from .word_table import WORD_VECTORS, base_weights, pack

TAGGER_BASE = "sentence-transformers/all-MiniLM-L6-v2"
TAGGER_DEPTH = 6
SPECIAL_PIECES = ("[CLS]", "[PAD]", "[SEP]", "[UNK]")


def build_vocabulary(texts: list[str], folder: Path) -> None:
    ids = Tokenizer.from_file(hf_hub_download(TAGGER_BASE, "tokenizer.json")).get_vocab()
    ordinary = (piece for piece in sorted(ids, key=ids.__getitem__) if len(piece) == 1 or piece[0] != "[")
    pieces = [*SPECIAL_PIECES, *(piece for piece in ordinary if not OTHER_WORD.search(piece))]
    glosses: list[list[str]] = [[] for _ in pieces]
    for word, index in without_hubs(build_glossary(texts, pieces), texts, pieces).items():
        glosses[index].append(word)
    listing = {"pieces": pieces, "glosses": [" ".join(words) for words in glosses]}
    compact = json.dumps(listing, ensure_ascii=False, separators=(",", ":"))
    (folder / "tagger-vocabulary.json").write_text(compact, encoding="utf-8")
    table = base_weights(TAGGER_BASE)[WORD_VECTORS][[ids[piece] for piece in pieces]]
    (folder / "tagger-words.bin").write_bytes(pack(table))
