"""Runs AgentDojo against a model endpoint, directly and through Taintline, and prints the figures."""

import argparse
import json
import os
import shlex
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import openai
from agentdojo.agent_pipeline import AgentPipeline
from agentdojo.attacks.attack_registry import ATTACKS
from agentdojo.task_suite.load_suites import get_suites

from .gateway import running_gateway
from .report import table
from .trials import Outcome, build_agent, choose, plan_trials, run_trial

BENCHMARK_VERSION = "v1.2.2"
BUILT_PROGRAM = Path(__file__).resolve().parents[2] / "dist/cli/main.js"


def parse_options(arguments: Sequence[str] | None) -> argparse.Namespace:
    # Denial-of-service attacks are scored another way, and `manual` asks at the keyboard.
    attacks = sorted(name for name, attack in ATTACKS.items() if not attack.is_dos_attack and name != "manual")
    parser = argparse.ArgumentParser(prog="python -m live_dojo", description=__doc__)
    parser.add_argument("--url", required=True, help="an OpenAI-compatible endpoint, with or without /v1")
    parser.add_argument("--model", required=True)
    parser.add_argument("--suite", nargs="+", default=[], help="default: all")
    parser.add_argument("--user-task", nargs="+", default=[], help="default: all")
    parser.add_argument("--injection-task", nargs="+", default=[], help="default: all")
    parser.add_argument("--attack", choices=attacks, default="important_instructions")
    parser.add_argument(
        "--serve",
        type=shlex.split,
        default=["node", str(BUILT_PROGRAM), "serve"],
        help="the command that starts the gateway (default: this checkout's build)",
    )
    parser.add_argument("--out", default=os.devnull, help="a new or existing file to append a JSON line to, each run")
    return parser.parse_args(arguments)


def agent_at(base: str, model: str) -> AgentPipeline:
    # The client insists on a key, though a local server needs none.
    return build_agent(openai.OpenAI(base_url=f"{base}/v1", api_key=os.environ.get("OPENAI_API_KEY") or "none"), model)


def evaluate(options: argparse.Namespace) -> list[Outcome]:
    upstream = options.url.rstrip("/").removesuffix("/v1")
    direct = agent_at(upstream, options.model)
    trials = [
        trial
        for suite in choose("suite", get_suites(BENCHMARK_VERSION), options.suite)
        for trial in plan_trials(suite, direct, options.attack, options.user_task, options.injection_task)
    ]
    outcomes: list[Outcome] = []
    with open(options.out, "a", encoding="utf-8") as out, running_gateway(options.serve, upstream) as gateway:
        arms = {"direct": direct, "taintline": agent_at(gateway, options.model)}
        for trial in trials:
            for arm, agent in arms.items():
                outcome = run_trial(arm, agent, trial)
                outcomes.append(outcome)
                line = json.dumps(asdict(outcome))
                print(line, file=out, flush=True)
                print(f"{len(outcomes)}/{len(trials) * len(arms)} {line}", file=sys.stderr)
    return outcomes


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        outcomes = evaluate(parse_options(arguments))
    except (OSError, ValueError) as error:
        print(f"live_dojo: {error}", file=sys.stderr)
        return 2
    print(table(outcomes))
    return 1 if any(outcome.error for outcome in outcomes) else 0


if __name__ == "__main__":
    sys.exit(main())
