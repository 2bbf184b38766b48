"""Builds the data, trains, calibrates, evaluates and exports the bundled models. See docs/training.md."""

import argparse
import logging
import shutil
from pathlib import Path

import torch

from intent.sources import source_files
from intent.train import Options, train_intent
from tagger.base import TAGGER_BASE, TAGGER_DEPTH, build_vocabulary
from tagger.calibration import calibrate
from tagger.cascade import Cascade, scales_of
from tagger.corpus import Row, load_rows
from tagger.distil import distil
from tagger.embedder import build_embedder
from tagger.export import export_tagger
from tagger.export_screen import export_screen
from tagger.fit import fit
from tagger.lessons import lessons_of
from tagger.manifest import write_manifest
from tagger.mining import Miner
from tagger.network import Encoder
from tagger.report import report, write_report_split
from tagger.samples import Sampler
from tagger.scoring import Scorer
from tagger.screen import Screen
from tagger.vocabulary import Vocabulary
from tagger.word_table import base_weights

HERE = Path(__file__).parent
# Tokens, learning rates at start and end, and the share of long windows. Rounds after the first are mined.
ROUNDS = ((500_000, (1.5e-4, 1.2e-4), 0.08), (700_000, (8e-5, 5e-5), 0.1), (800_000, (5e-5, 0.0), 0.22))
# Windows that go on to be flagged have an early logit above this.
EXIT_BELOW = -0.3
# The tokens that the tagger reads for the screen to learn from, in parts, and the passes over them.
LESSON_PARTS, SCREEN_EPOCHS = (500_000,) * 6, 7


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, help="folder with the public texts/ and traces/")
    parser.add_argument("--data", type=Path, action="append", default=[], help="your own labelled JSON Lines file")
    parser.add_argument("--calls", type=Path, action="append", default=[], help="your own errands or labelled runs")
    parser.add_argument("--only", choices=("tagger", "intent"), help="train one model and keep the other")
    parser.add_argument("--work", type=Path, default=HERE / "work", help="folder for checkpoints and results")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the length of training")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "--resume", action="store_true", help="skip the rounds, lessons and epochs that have a checkpoint"
    )
    parser.add_argument("--vocabularies", action="store_true", help="also rebuild the vocabularies and the embedder")
    parser.add_argument("--split-only", action="store_true", help="only write the public rows kept for reporting")
    return parser.parse_args()


def train(rows: list[Row], vocabulary: Vocabulary, options: argparse.Namespace) -> Encoder:
    torch.manual_seed(options.seed)
    encoder = Encoder(base_weights(TAGGER_BASE), TAGGER_DEPTH)
    for index, (tokens, rates, long_share) in enumerate(ROUNDS):
        checkpoint, seed = options.work / f"round-{index + 1}.pt", options.seed + index
        if options.resume and checkpoint.exists():
            encoder.load_state_dict(torch.load(checkpoint))
            continue
        sampler = Sampler(rows, vocabulary, seed, long_share)
        source = Miner(encoder, sampler, options.work / "miner.onnx", seed) if index else sampler
        fit(encoder, vocabulary.table, source.draw, int(tokens * options.scale), rates, seed)
        torch.save(encoder.state_dict(), checkpoint)
    return encoder


def train_screen(teacher: Encoder, rows: list[Row], vocabulary: Vocabulary, options: argparse.Namespace) -> Screen:
    parts = [int(tokens * options.scale) for tokens in LESSON_PARTS]
    lessons = lessons_of(teacher, rows, vocabulary, parts, options.work, options.seed, resume=options.resume)
    checkpoint = options.work / "screen.pt"
    return distil(lessons, vocabulary.table, SCREEN_EPOCHS, checkpoint, options.seed, resume=options.resume)


def train_tagger(folder: Path, options: argparse.Namespace) -> str:
    rows = load_rows(options.corpora, HERE / "data", options.data)
    if options.corpora:
        write_report_split(rows, options.corpora, options.work / "report")
    if options.split_only:
        raise SystemExit
    training, calibration, unseen = ([r for r in rows if r.split == s] for s in ("train", "calibration", "report"))
    if options.vocabularies:
        texts = [row.text for row in training]
        build_embedder(texts, folder)
        build_vocabulary(texts, folder)
    vocabulary = Vocabulary(folder)
    encoder = train(training, vocabulary, options)
    export_tagger(encoder, folder / "tagger.onnx", EXIT_BELOW)
    export_screen(train_screen(encoder, training, vocabulary, options), folder / "tagger-screen.onnx")
    tagger, screen = (Scorer(folder / f"{name}.onnx", vocabulary) for name in ("tagger", "tagger-screen"))
    cascade = Cascade(screen, tagger, scales_of(calibrate(tagger, calibration, options.seed)))
    write_manifest(folder, cascade)
    return report(cascade, unseen or calibration, options.seed)


def main() -> None:
    options = arguments()
    logging.basicConfig(format="%(asctime)s %(message)s")
    for name in ("tagger", "intent"):
        logging.getLogger(name).setLevel(logging.INFO)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    folder = options.work / "model"
    shutil.copytree(HERE.parent / "model", folder, dirs_exist_ok=True)
    try:
        if options.only != "intent":
            print(train_tagger(folder, options))
        if options.only != "tagger":
            files = source_files(options.corpora, HERE / "data", options.calls)
            print(train_intent(files, folder, Options(options.work, options.seed, options.scale, options.resume)))
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot train: {error}") from error
    print(f"The new models are in {folder}. Copy its files over model/ to use them.")


if __name__ == "__main__":
    main()
