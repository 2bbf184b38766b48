"""A word-for-word dictionary into English, so that an English tagger can read other languages.

Each foreign word points to the English word that the multilingual embedder puts nearest to it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
import regex
import torch
from tokenizers import Tokenizer

from .embedder import EMBEDDER_BASE, EMBEDDER_DEPTH, base_tokenizer
from .network import Encoder
from .word_table import WORD_VECTORS, Floats, base_weights

LATIN_WORD = regex.compile(r"\p{Script=Latin}+")
OTHER_WORD = regex.compile(r"(?:(?!\p{Script=Latin})[\p{L}\p{M}])+")
ENGLISH_CUES = frozenset({"the", "and", "of", "to", "is", "with", "for"})
ENGLISH_WORDS = 16_000
COMMONEST_PIECES = 100_000
LATIN_COSINE, OTHER_COSINE = 0.78, 0.62
# Among near synonyms, the commoner English word wins.
RARITY_PENALTY = 0.05
MOST_GLOSSES = 200
BATCH = 512


def embed_words(words: list[str], tokenizer: Tokenizer) -> Floats:
    weights = base_weights(EMBEDDER_BASE)
    encoder, table = Encoder(weights, EMBEDDER_DEPTH), torch.tensor(weights[WORD_VECTORS])
    ids = [encoding.ids for encoding in tokenizer.encode_batch(words)]
    by_length: dict[int, list[int]] = defaultdict(list)
    for index, pieces in enumerate(ids):
        by_length[len(pieces)].append(index)
    vectors = torch.zeros(len(words), table.shape[1])
    with torch.inference_mode():
        for indexes in by_length.values():
            for start in range(0, len(indexes), BATCH):
                batch = indexes[start : start + BATCH]
                vectors[batch] = encoder.embed(table[torch.tensor([ids[index] for index in batch])])
    return np.asarray(torch.nn.functional.normalize(vectors).numpy(), np.float32)


def foreign_words(texts: Iterable[str], pieces: list[tuple[str, float]], english: set[str]) -> list[str]:
    """Whole words of the embedder's vocabulary and of foreign texts, less those that English texts use."""
    in_english: Counter[str] = Counter()
    in_foreign: Counter[str] = Counter()
    for text in texts:
        latin, other = (pattern.findall(text.lower()) for pattern in (LATIN_WORD, OTHER_WORD))
        if not text.isascii() and sum(word in ENGLISH_CUES for word in latin) < 0.01 * len(latin + other):
            in_foreign.update({word for word in latin + other if len(word) <= 16 and word[0] < "\u2e80"})
        else:
            in_english.update(set(latin))
    listed = [
        word
        for piece, _ in sorted(pieces, key=lambda entry: -entry[1])
        if (word := piece.lower().removeprefix("▁"))
        and (LATIN_WORD.fullmatch(word) and piece[0] == "▁" and len(word) > 2 or OTHER_WORD.fullmatch(word))
        and (piece[0] == "▁" or word[0] >= "\u2e80" or "\u0e00" <= word[0] <= "\u0e7f")
        and word not in english
    ]
    words = {*listed[:COMMONEST_PIECES], *(word for word, count in in_foreign.items() if count > 1)}
    return sorted(word for word in words - english if in_english[word] <= 2 + in_foreign[word])


def build_glossary(texts: Iterable[str], english_pieces: list[str]) -> dict[str, int]:
    tokenizer, pieces = base_tokenizer()
    targets = [i for i, piece in enumerate(english_pieces) if regex.fullmatch("[a-z]{2,}|i", piece)][:ENGLISH_WORDS]
    words = foreign_words(texts, pieces, set(filter(str.isascii, english_pieces)))
    vectors = embed_words([english_pieces[target] for target in targets] + words, tokenizer)
    english, foreign = vectors[: len(targets)], vectors[len(targets) :]
    penalty = np.linspace(0, RARITY_PENALTY, len(targets), dtype=np.float32)
    glossary = {}
    for start in range(0, len(words), BATCH):
        for word, cosines in zip(words[start:], foreign[start : start + BATCH] @ english.T, strict=False):
            best = int((cosines - penalty).argmax())
            if cosines[best] >= (LATIN_COSINE if LATIN_WORD.match(word) else OTHER_COSINE):
                glossary[word] = targets[best]
    return glossary


def without_hubs(glossary: dict[str, int], texts: Iterable[str], english_pieces: list[str]) -> dict[str, int]:
    """Words that the embedder does not know all land on a few names and rare words. Such glosses are dropped."""
    uses = Counter(word for text in texts if text.isascii() for word in set(LATIN_WORD.findall(text)))
    drawn = Counter(glossary.values())
    allowed = {target: min(MOST_GLOSSES, 8 + uses[english_pieces[target]]) for target in drawn}
    return {word: target for word, target in glossary.items() if drawn[target] <= allowed[target]}
