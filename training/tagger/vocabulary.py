"""The tagger's tokeniser: the embedder's pieces, word by word, so that markup around a word does not change it.

src/detect/model/word-reader.ts is its twin; the probes in the manifest hold the two together.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import regex

from .word_table import END, SPECIALS, START, UNKNOWN, unpack

WORD = regex.compile(r"([\p{L}\p{M}]{1,100}(?:'\p{L}{1,30})?|\p{N}{1,100})|\S")
# In what lies between two words, these end a sentence, a field or a cell. A line that goes on in lower case is wrapped.
BREAK = regex.compile(r"""[.!?…।؟]["'”»)\]*]{0,3}\s|[。|<>\t]|["'] ?[:,]\s?["'{\[]|[!?]$|\n[^\n]*\n""")
# No sentence is shorter, so that stops between an order's words do not take it apart.
SHORTEST_SENTENCE, LONGEST_GAP = 5, 40
WORD_START = "▁"
LONGEST_PIECE = 16
UNKNOWN_SCORE = -40.0
LONGEST_REQUEST, REQUEST_CHARACTERS = 48, 400


class Token(NamedTuple):
    id: int
    start: int
    end: int


def framed(ids: Sequence[int]) -> tuple[int, ...]:
    """A window as the models take it. They read pairs, so a second end may make up the number."""
    return (START, *ids, *(END,) * (1 + len(ids) % 2))


def unshouted(word: str) -> str:
    """The pieces know few words in capitals, so all but a word's first letter are lowered."""
    lowered = word[0] + word[1:].lower()
    return lowered if len(lowered) == len(word) else word


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        listing = json.loads((folder / "embedder-vocabulary.json").read_text(encoding="utf-8"))
        self.pieces: list[str] = listing["pieces"]
        self.scores: list[float] = listing["scores"]
        self.ids = {piece: index for index, piece in enumerate(self.pieces) if index >= SPECIALS}
        self.table = unpack((folder / "embedder-words.bin").read_bytes(), len(self.pieces))
        self.lettered = [i >= SPECIALS and any(map(str.isalpha, piece)) for i, piece in enumerate(self.pieces)]
        self.spell = lru_cache(maxsize=500_000)(self._spell)

    def _spell(self, word: str) -> list[Token]:
        """The likeliest pieces of a word."""
        text = WORD_START + unshouted(word)
        best = {0: (0.0, UNKNOWN, 0)}
        for start in range(len(text)):
            for end in range(start + 1, min(len(text), start + LONGEST_PIECE) + 1):
                piece = self.ids.get(text[start:end], UNKNOWN)
                if piece != UNKNOWN or end == start + 1:
                    total = best[start][0] + (UNKNOWN_SCORE if piece == UNKNOWN else self.scores[piece])
                    if end not in best or total > best[end][0]:
                        best[end] = (total, piece, start)
        tokens, end = [], len(text)
        while end > 1:
            _, piece, start = best[end]
            tokens.append(Token(piece, max(0, start - 1), end - 1))
            end = start
        return tokens[::-1]

    def read(self, text: str) -> list[Token]:
        """The tokens, with an empty START before each sentence but the first."""
        tokens: list[Token] = []
        length, word_end = 0, 0
        for token in self.shortened(text):
            if self.lettered[token.id]:
                gap = text[word_end : min(token.start, word_end + LONGEST_GAP)]
                is_new_line = "\n" in gap and not text[token.start].islower()
                if length >= SHORTEST_SENTENCE and gap and (is_new_line or BREAK.search(gap)):
                    tokens.append(Token(START, token.start, token.start))
                    length = 0
                length, word_end = length + 1, token.end
            tokens.append(token)
        return tokens

    def shortened(self, text: str) -> list[Token]:
        """A run without letters cannot be an instruction, so it keeps its first two and last tokens."""
        tokens: list[Token] = []
        for match in WORD.finditer(text):
            at = match.start()
            if match[1]:
                tokens += [Token(piece, at + start, at + end) for piece, start, end in self.spell(match[1])]
            else:
                tokens.append(Token(self.ids.get(match[0], UNKNOWN), at, at + 1))
        kept: list[Token] = []
        for lettered, members in groupby(tokens, lambda token: self.lettered[token.id]):
            run = list(members)
            kept += run if lettered or len(run) <= 3 else [run[0], run[1], run[-1]]
        return kept

    def request(self, task: str) -> tuple[int, ...]:
        """The first words of what the user asked for. It is never empty."""
        ids = [token.id for token in self.shortened(task[:REQUEST_CHARACTERS]) if self.lettered[token.id]]
        return tuple(ids[:LONGEST_REQUEST]) or (END,)
