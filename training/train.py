"""Builds the data, trains, calibrates, evaluates and exports the bundled models. See README.md."""

import argparse
import logging
import shutil
from pathlib import Path

import torch

from intent.sources import source_files
from intent.train import Options, train_intent
from tagger.corpus import FOLDS
from tagger.train import train_tagger

HERE = Path(__file__).parent


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, help="folder with the public texts/ and traces/")
    parser.add_argument("--data", type=Path, action="append", default=[], help="your own labelled JSON Lines file")
    parser.add_argument(
        "--packages", type=Path, action="append", default=[], help="folder of installed packages, for honest text"
    )
    parser.add_argument("--fold", type=int, choices=range(len(FOLDS)), default=0, help="what the tagger leaves out")
    parser.add_argument("--calls", type=Path, action="append", default=[], help="your own errands or labelled runs")
    parser.add_argument("--only", choices=("tagger", "intent"), help="train one model and keep the other")
    parser.add_argument("--work", type=Path, default=HERE / "work", help="folder for checkpoints and results")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the length of training")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="skip the rounds and epochs that have a checkpoint")
    parser.add_argument("--vocabularies", action="store_true", help="also rebuild the vocabulary and the embedder")
    parser.add_argument("--split-only", action="store_true", help="only write the public rows kept for reporting")
    return parser.parse_args()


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
            print(train_tagger(HERE / "data", folder, options))
        if options.only != "tagger":
            files = source_files(options.corpora, HERE / "data", options.calls)
            print(train_intent(files, folder, Options(options.work, options.seed, options.scale, options.resume)))
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot train: {error}") from error
    print(f"The new models are in {folder}. Copy its files over model/ to use them.")


if __name__ == "__main__":
    main()
