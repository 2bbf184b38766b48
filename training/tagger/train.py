"""Trains the tagger round by round and the screen after it, then exports, calibrates and measures them."""

from argparse import Namespace
from pathlib import Path

import torch

from .calibration import calibrate
from .cascade import Cascade
from .corpus import load_rows
from .corpus.rows import Row
from .distil import distil
from .embedder import build_embedder
from .fit import fit
from .graphs import export_screen, export_tagger
from .lessons import Notebook, read_lessons
from .manifest import write_manifest
from .report import report, write_report_split
from .samples.mining import Miner
from .samples.sampler import Sampler
from .scoring import Scorer
from .tagger import Tagger
from .vocabulary import Vocabulary
from .word_table import BASE, base_weights

# Tokens, learning rates at start and end, and the share of long windows.
ROUNDS = (
    (1_600_000, (1.8e-4, 1.7e-4), 0.08),
    (1_200_000, (1.5e-4, 1.1e-4), 0.05),
    (2_700_000, (1e-4, 0.0), 0.1),
    (1_400_000, (5e-5, 0.0), 0.15),
)
# The screen learns from the longest round.
LESSON_ROUND = 3
LESSONS, SCREEN_EPOCHS = "lessons.npz", 4


def train_rounds(
    rows: list[Row], vocabulary: Vocabulary, work: Path, seed: int, scale: float, *, resume: bool
) -> Tagger:
    torch.manual_seed(seed)
    tagger = Tagger(base_weights(BASE))
    for number, (tokens, rates, long_share) in enumerate(ROUNDS, 1):
        checkpoint = work / f"round-{number}.pt"
        if resume and checkpoint.exists():
            tagger.load_state_dict(torch.load(checkpoint))
            continue
        torch.manual_seed(seed + number)
        miner = Miner(Sampler(rows, vocabulary, seed + number, long_share))
        notebook = Notebook() if number == LESSON_ROUND else None
        fit(tagger, vocabulary.table, miner.draw, int(tokens * scale), rates, notebook.note if notebook else None)
        if notebook:
            notebook.save(work / LESSONS)
        torch.save(tagger.state_dict(), checkpoint)
    return tagger.eval()


def train_tagger(written: Path, folder: Path, options: Namespace) -> str:
    work, seed = options.work, options.seed
    rows = load_rows(options.corpora, written, options.data, options.packages, options.fold)
    if options.corpora:
        write_report_split(rows, options.corpora, work / "report")
    if options.split_only:
        raise SystemExit
    training, calibration, unseen = ([r for r in rows if r.split == s] for s in ("train", "calibration", "report"))
    if options.vocabularies:
        build_embedder((row.text for row in training), folder)
    vocabulary = Vocabulary(folder)
    tagger = train_rounds(training, vocabulary, work, seed, options.scale, resume=options.resume)
    export_tagger(tagger, folder / "tagger.onnx")
    lessons = read_lessons(work / LESSONS)
    screen = distil(lessons, vocabulary.table, SCREEN_EPOCHS, work / "screen.pt", seed, resume=options.resume)
    export_screen(screen, folder / "tagger-screen.onnx")
    cascade = Cascade(*(Scorer(folder / f"{name}.onnx", vocabulary) for name in ("tagger-screen", "tagger")))
    scales = calibrate(cascade, calibration, seed)
    write_manifest(folder, cascade, scales)
    return report(cascade, scales, unseen or calibration, seed)
