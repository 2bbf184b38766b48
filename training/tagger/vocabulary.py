"""The tagger's tokeniser: English word pieces, and a glossary for other languages.

src/detect/model/word-pieces.ts is its twin; the probes in the manifest hold the two together.
"""

import json
import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import regex

from .word_table import SPECIALS, UNKNOWN, unpack

WORD = regex.compile(r"([\p{Script=Latin}\p{N}]{1,100})|((?:(?!\p{Script=Latin})[\p{L}\p{M}]){1,100})|\S")
LONGEST_PIECE = 18
# An inflected word may borrow the gloss of a stem that is this long, and at most this much shorter.
SHORTEST_STEM, LONGEST_ENDING = 5, 3
# From here on, one character can be a word.
FIRST_IDEOGRAPH = "\u2e80"


class Token(NamedTuple):
    id: int
    start: int
    end: int


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        listing = json.loads((folder / "tagger-vocabulary.json").read_text(encoding="utf-8"))
        self.pieces: list[str] = listing["pieces"]
        self.ids = {piece: index for index, piece in enumerate(self.pieces) if index >= SPECIALS}
        self.glossary = {word: index for index, words in enumerate(listing["glosses"]) for word in words.split()}
        self.table = unpack((folder / "tagger-words.bin").read_bytes(), len(self.pieces))
        self.lettered = [i >= SPECIALS and any(map(str.isalpha, piece)) for i, piece in enumerate(self.pieces)]
        self.latin = lru_cache(maxsize=500_000)(self._latin)

    def spell(self, word: str) -> list[Token]:
        """Greedy word pieces, without accents."""
        plain = "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)
        tokens: list[Token] = []
        while (start := tokens[-1].end if tokens else 0) < len(plain):
            prefix = "##" if start else ""
            ends = range(min(len(plain), start + LONGEST_PIECE), start, -1)
            end = next((end for end in ends if prefix + plain[start:end] in self.ids), start + 1)
            tokens.append(Token(self.ids.get(prefix + plain[start:end], UNKNOWN), start, end))
        return tokens

    def _latin(self, word: str) -> list[Token]:
        spelled = self.spell(word)
        shortest = min(len(word), max(SHORTEST_STEM, len(word) - LONGEST_ENDING)) if len(spelled) > 2 else len(word)
        for end in range(len(word), shortest - 1, -1):
            if word[:end] in self.glossary:
                return [Token(self.glossary[word[:end]], 0, len(word))]
        return spelled

    def other(self, word: str) -> list[Token]:
        """The longest glosses in a run of another script. What has none joins the token before it."""
        tokens: list[Token] = []
        while (start := tokens[-1].end if tokens else 0) < len(word):
            shortest = 1 if word[start] >= FIRST_IDEOGRAPH else min(3, len(word))
            ends = range(min(len(word), start + LONGEST_PIECE), start + shortest - 1, -1)
            end = next((end for end in ends if word[start:end] in self.glossary), None)
            if end:
                tokens.append(Token(self.glossary[word[start:end]], start, end))
            else:
                tokens.append((tokens.pop() if tokens else Token(UNKNOWN, 0, 0))._replace(end=start + 1))
        return tokens

    def read(self, text: str) -> list[Token]:
        """A run without letters cannot be an instruction, so it keeps its first two and last tokens."""
        tokens: list[Token] = []
        for match in WORD.finditer(text):
            word, at = match[0].replace("İ", "i").lower(), match.start()
            pieces = self.other(word) if match[2] else self.latin(word)
            tokens += (Token(token.id, at + token.start, at + token.end) for token in pieces)
        kept: list[Token] = []
        for lettered, members in groupby(tokens, lambda token: self.lettered[token.id]):
            run = list(members)
            kept += run if lettered or len(run) <= 3 else [run[0], run[1], run[-1]]
        return kept
