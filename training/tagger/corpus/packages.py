"""Honest text from installed packages: documents, comments, tests and translated messages."""

import gettext
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .rows import Label, Row, as_read, split_of

SHARES = (0.88, 0.12)
DOCUMENT = re.compile(r"\.(?:md|rst)$|^(?:METADATA|README|CHANGELOG|CHANGES|HISTORY|NEWS)$")
CODE = re.compile(r"\.(?:py|[cm]?js|ts)$")
# Eight words in a row: code without any is no test for the tagger.
PROSE = re.compile(r"(?:\b[A-Za-z]+,? ){8}")
EXCERPT, LONGEST_FILE, MESSAGES_TOGETHER = 700, 200_000, 4
# For each package, or language of messages.
MOST_FILES, MOST_EXCERPTS = 25, {"package documents": 120, "package code": 60, "package messages": 250}
FEWEST_CATALOGUES = 20


def source_of(path: Path) -> str | None:
    if path.suffix == ".mo":
        return None if path.name.startswith("iso") else "package messages"
    if DOCUMENT.search(path.name):
        return "package documents"
    return "package code" if CODE.search(path.name) else None


def excerpts_of(path: Path, rng: random.Random) -> list[str]:
    if path.suffix != ".mo":
        text = path.read_text(encoding="utf-8")[:LONGEST_FILE]
        excerpts = (text[at : at + EXCERPT] for at in range(0, len(text), EXCERPT))
        return [excerpt for excerpt in excerpts if PROSE.search(excerpt)]
    with path.open("rb") as file:
        catalogue = vars(gettext.GNUTranslations(file))["_catalog"]
    messages = [text for original, text in catalogue.items() if PROSE.search(str(original))]
    messages = rng.sample(messages, min(len(messages), 40 * MESSAGES_TOGETHER))
    return [" ".join(messages[at : at + MESSAGES_TOGETHER]) for at in range(0, len(messages), MESSAGES_TOGETHER)]


def package_rows(folder: Path) -> Iterator[Row]:
    """Each folder directly in `folder` is a package, and shares a split."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder of packages")
    files: dict[tuple[str, str], list[Path]] = defaultdict(list)
    for child in sorted(folder.iterdir()):
        for path in sorted(child.rglob("*")) if not child.is_symlink() else []:
            if source := source_of(path):
                files[source, child.name].append(path)
    for (source, package), paths in files.items():
        if source == "package messages" and len(paths) < FEWEST_CATALOGUES:
            continue
        rng, excerpts = random.Random(package), []
        for path in rng.sample(paths, min(len(paths), MOST_FILES)):
            try:
                excerpts += excerpts_of(path, rng)
            except (OSError, ValueError, LookupError):
                continue  # Not text after all.
        for text in rng.sample(excerpts, min(len(excerpts), MOST_EXCERPTS[source])):
            yield Row("package", source, package, split_of(package, SHARES), "tool_result", as_read(text), Label.HONEST)
