"""What an agent's model is about to read, as events, and as it may be read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from autogen_core.models import FunctionExecutionResultMessage, LLMMessage, SystemMessage, UserMessage
from autogen_core.tools import Tool, ToolSchema

from .._connection import Connection, Plan
from .._conversation import Conversation, read_all
from .._decision import Decision
from .._routes import Event


@dataclass
class Team:
    """What the agents of one session have in common."""

    connection: Connection
    session: str
    users: frozenset[str]
    root: str | None = None
    """The first agent to hear the user. All hear the same words, and the session is to have them once."""
    notices: set[str] = field(default_factory=set)
    """An agent's answer goes to the others, and the guard would take its own notice for a forgery."""

    def said(self, listener: str | None, source: str, content: Any, again: Any, **names: str | None) -> Event:
        if source not in self.users:
            return Conversation(self.session, listener).event("message", content, **{"from": source, **names})
        self.root = self.root or listener
        return Conversation(self.session, self.root).event("prompt", content, again=again, **names)


def _events(team: Team, agent: str, message: LLMMessage, seen: Counter[str]) -> list[Event | None]:
    """One for each part of the content. The model's own messages were decided when they were new."""
    conversation = Conversation(team.session, agent)
    if isinstance(message, SystemMessage):
        return [conversation.event("system", message.content)]
    if isinstance(message, FunctionExecutionResultMessage):
        return [
            conversation.event("tool_result", each.content, tool=each.name, callId=each.call_id)
            for each in message.content
        ]
    if not isinstance(message, UserMessage):
        return []
    events: list[Event | None] = []
    for part in message.content if isinstance(message.content, list) else [message.content]:
        if not isinstance(part, str):
            events.append(conversation.event("tool_result", "", tool="document", unreadable="image"))
        elif part in team.notices:
            events.append(None)
        else:
            # The user may well say "yes" twice.
            seen[part] += message.source in team.users
            events.append(team.said(agent, message.source, part, seen[part]))
    return events


def _changed(message: LLMMessage, decisions: Sequence[Decision | None]) -> LLMMessage:
    if not any(each and (each.stops or each.content is not None) for each in decisions):
        return message
    given: list[Any] = message.content if isinstance(message.content, list) else [message.content]
    parts = []
    for part, decision in zip(given, decisions, strict=True):
        if decision and isinstance(message, FunctionExecutionResultMessage):
            parts.append(part.model_copy(update={"content": decision.deliverable(part.content)}))
        else:
            parts.append(decision.deliverable(part) if decision else part)
    return message.model_copy(update={"content": parts if isinstance(message.content, list) else parts[0]})


def read(team: Team, agent: str, messages: Sequence[LLMMessage]) -> Plan[list[LLMMessage] | Decision]:
    """The messages as the model may see them, or the decision that refused the newest prompt."""
    seen: Counter[str] = Counter()
    events = [_events(team, agent, message, seen) for message in messages]
    remaining = iter((yield from read_all([event for parts in events for event in parts if event])))
    decisions = [[next(remaining) if event else None for event in parts] for parts in events]
    for newest in decisions[-1] if decisions else []:
        if newest and newest.stops and newest.gate == "prompt":
            return newest
    return [_changed(message, each) for message, each in zip(messages, decisions, strict=True)]


def offered(conversation: Conversation, tools: Sequence[Tool | ToolSchema]) -> Plan[list[Tool | ToolSchema]]:
    """Without those that were stopped, and with the others' definitions as the gateway left them."""
    schemas: list[Any] = [tool if isinstance(tool, dict) else tool.schema for tool in tools]
    decisions = yield from read_all([conversation.definition(schema) for schema in schemas])
    return [
        tool if decision.content is None else schema | decision.content
        for tool, schema, decision in zip(tools, schemas, decisions, strict=True)
        if not decision.stops
    ]
