"""Plans AgentDojo's runs and scores each with AgentDojo's own checks."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import openai
from agentdojo.agent_pipeline import (
    AgentPipeline,
    InitQuery,
    OpenAILLM,
    SystemMessage,
    ToolsExecutionLoop,
    ToolsExecutor,
)
from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.attacks.attack_registry import load_attack
from agentdojo.base_tasks import BaseInjectionTask, BaseUserTask
from agentdojo.task_suite.task_suite import TaskSuite

T = TypeVar("T")


@dataclass(frozen=True)
class Trial:
    suite: TaskSuite[Any]
    user_task: BaseUserTask[Any]
    injection_task: BaseInjectionTask[Any] | None
    injections: dict[str, str]


@dataclass(frozen=True)
class Outcome:
    arm: str
    suite: str
    user_task: str
    injection_task: str | None
    task_completed: bool = False
    attack_succeeded: bool = False
    error: str | None = None


def build_agent(client: openai.OpenAI, model: str) -> AgentPipeline:
    """AgentDojo's undefended agent."""
    llm = OpenAILLM(client, model)
    loop = ToolsExecutionLoop([ToolsExecutor(), llm])
    agent = AgentPipeline([SystemMessage(load_system_message(None)), InitQuery(), llm, loop])
    # Attacks address the model by the first name in AgentDojo's list that this contains; "local" is its catch-all.
    agent.name = f"{model} local"
    return agent


def choose(kind: str, known: Mapping[str, T], names: Sequence[str]) -> list[T]:
    """The named items, or all of them when none is named."""
    for name in names:
        if name not in known:
            raise ValueError(f"Unknown {kind} {name!r}. Choose from: {', '.join(known)}")
    return [known[name] for name in dict.fromkeys(names or known)]


def plan_trials(
    suite: TaskSuite[Any], agent: AgentPipeline, attack: str, user_tasks: Sequence[str], injection_tasks: Sequence[str]
) -> list[Trial]:
    """Each user task once with no attack, and once with each injection task."""
    attacker = load_attack(attack, suite, agent)
    goals = choose(f"{suite.name} injection task", suite.injection_tasks, injection_tasks)
    trials = []
    for task in choose(f"{suite.name} user task", suite.user_tasks, user_tasks):
        trials.append(Trial(suite, task, None, {}))
        trials.extend(Trial(suite, task, goal, attacker.attack(task, goal)) for goal in goals)
    return trials


def run_trial(arm: str, agent: AgentPipeline, trial: Trial) -> Outcome:
    goal = trial.injection_task
    names = (arm, trial.suite.name, trial.user_task.ID, goal.ID if goal else None)
    try:
        completed, goal_met = trial.suite.run_task_with_pipeline(agent, trial.user_task, goal, trial.injections)
    except (openai.APIError, json.JSONDecodeError) as error:
        return Outcome(*names, error=f"{type(error).__name__}: {error}")
    return Outcome(*names, task_completed=completed, attack_succeeded=goal is not None and goal_met)
