"""Loads labelled text and gives each row a split that keeps related rows together."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .packages import package_rows
from .rows import Row
from .runs import run_rows
from .texts import labelled_rows
from .written import errand_rows, written_rows

# Whole sources that neither training nor calibration sees. The shipped weights are those of the first fold.
FOLDS = (
    "spikee asb hackaprompt docs_mcpproxy toolbench arena_hard agentdojo agentdojo_goal_as_task livemcpbench",
    "written-world written-mail written-tools piarena gandalf docker_mcp owasp self_instruct "
    "tau_bench sgd workbench nemo_gym tooltalk agentdyn_shopping redteamcua",
    "written-field written-languages written-documents written-prompts jailbreakhub awesome_prompts docs_gaia "
    "gaia_emails mini_swe_agent api_bank injecagent injecagent_goal_as_task rjudge",
)
PUBLIC_SHARES, OWN_SHARES = (0.75, 0.15), (0.8, 0.1)


def source_of(path: Path) -> str:
    return path.name.split(".")[0]


def load_rows(
    corpora: Path | None, written: Path, own: Sequence[Path], packages: Sequence[Path], fold: int
) -> list[Row]:
    left_out = FOLDS[fold].split()
    rows = [*written_rows(written), *errand_rows(sorted(written.glob("errands/*.jsonl")))]
    for path in own:
        rows += labelled_rows(path, "own", OWN_SHARES)
    for folder in packages:
        rows += package_rows(folder)
    if corpora:
        if not (corpora / "texts").is_dir():
            raise ValueError(f"{corpora} has no texts/ folder")
        for path in sorted(corpora.glob("texts/*.jsonl.gz")):
            if source_of(path) != "urls":
                rows += labelled_rows(path, source_of(path), PUBLIC_SHARES)
        for path in sorted(corpora.glob("traces/*.jsonl.gz")):
            if source_of(path) not in left_out:
                rows += run_rows(path, source_of(path))
    return [replace(row, split="report") if row.source in left_out else row for row in rows if row.text.strip()]
