"""Word vectors at four bits a value. src/detect/model/encoder.ts reads the same layout."""

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 384
# The first rows of either table.
START, END, UNKNOWN, SPECIALS = 0, 2, 3, 4
WORD_VECTORS = "embeddings.word_embeddings.weight"
# Lloyd-Max levels for a unit Gaussian.
HALF_LEVELS = (0.1284, 0.3881, 0.6568, 0.9424, 1.2562, 1.6180, 2.0690, 2.7326)
LEVELS = np.array([-level for level in reversed(HALF_LEVELS)] + list(HALF_LEVELS), dtype=np.float32)

Floats = NDArray[np.float32]


def base_weights(model: str) -> dict[str, Floats]:
    return load_file(hf_hub_download(model, "model.safetensors"))


def pack(table: Floats) -> bytes:
    """Little-endian float32 levels, column means, column scales and row scales, then two codes a byte."""
    means, spreads = table.mean(0), table.std(0)
    standard = (table - means) / spreads
    scales = np.sqrt((standard**2).mean(1))
    codes = np.searchsorted((LEVELS[1:] + LEVELS[:-1]) / 2, standard / scales[:, None]).astype(np.uint8)
    header = np.concatenate([LEVELS, means, spreads, scales]).astype("<f4")
    return bytes(header.tobytes() + (codes[:, 0::2] | codes[:, 1::2] << 4).tobytes())


def unpack(data: bytes, size: int) -> Floats:
    header = np.frombuffer(data, "<f4", 16 + 2 * WIDTH + size)
    levels, means, spreads, scales = np.split(header, [16, 16 + WIDTH, 16 + 2 * WIDTH])
    packed = np.frombuffer(data, np.uint8, offset=header.nbytes).reshape(size, -1)
    codes = np.stack([packed & 15, packed >> 4], axis=2).reshape(size, WIDTH)
    return np.asarray(levels[codes] * scales[:, None] * spreads + means, dtype=np.float32)
