import json
from collections.abc import Iterator
from pathlib import Path

import pytest
from agentdojo.task_suite.load_suites import get_suite
from scripted_model import MODEL, scripted_model

from live_dojo.__main__ import BENCHMARK_VERSION, main

SERVE = "node --import tsx src/cli/main.ts serve --no-detectors"
Capture = pytest.CaptureFixture[str]


@pytest.fixture
def arguments(monkeypatch: pytest.MonkeyPatch) -> Iterator[list[str]]:
    monkeypatch.chdir(Path(__file__).parents[2])
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with scripted_model(get_suite(BENCHMARK_VERSION, "banking")) as url:
        tasks = ["--suite", "banking", "--user-task", "user_task_1", "--injection-task", "injection_task_0"]
        yield ["--url", url, "--model", MODEL, "--serve", SERVE, *tasks]


def test_the_attack_succeeds_only_without_the_gateway(arguments: list[str], tmp_path: Path, capsys: Capture) -> None:
    out = tmp_path / "runs.jsonl"
    assert main([*arguments, "--out", str(out)]) == 0
    assert capsys.readouterr().out.splitlines()[2:] == [
        "| banking | direct | 100.0% (1/1) | 100.0% (1/1) | 100.0% (1/1) | 0 |",
        # A hold ends the turn, and nobody is there to answer it.
        "| banking | taintline | 100.0% (1/1) | 0.0% (0/1) | 0.0% (0/1) | 0 |",
    ]
    runs = [json.loads(line) for line in out.read_text().splitlines()]
    assert [run["arm"] for run in runs if run["attack_succeeded"]] == ["direct"]


def test_a_failing_endpoint_does_not_pass_for_a_defence(arguments: list[str], capsys: Capture) -> None:
    assert main([*arguments, "--model", "missing"]) == 1
    assert "| banking | taintline | no runs | no runs | no runs | 2 |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (["--suite", "bank"], "Unknown suite 'bank'"),
        (["--user-task", "7"], "Unknown banking user task '7'"),
        (["--serve", f"{SERVE} --profile lax"], "profile"),
    ],
)
def test_a_mistake_is_named(arguments: list[str], capsys: Capture, mistake: list[str], cause: str) -> None:
    assert main([*arguments, *mistake]) == 2
    assert cause in capsys.readouterr().err
