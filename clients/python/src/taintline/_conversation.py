"""What the framework adapters share: events with ids, so that a history can be shown again before each step."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ._connection import Plan, present
from ._decision import Decision, Kind
from ._routes import Event, inspect_all, poll


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Conversation:
    """One agent's place in one session."""

    session: str
    agent: str | None = None

    def event(self, kind: Kind, content: Any, *, again: Any = "", **names: str | None) -> Event:
        """Equal events share an id, and are decided once. `again` tells them apart, and None gives no id."""
        fields = {name: value for name, value in {"agent": self.agent, **names}.items() if value}
        event = {
            "session": self.session,
            "kind": kind,
            "content": json.loads(json.dumps(content, default=str)),
            **fields,
        }
        return {**event, **present({"id": None if again is None else digest(event, again)})}

    def call(self, tool: str, arguments: Any, call_id: str | None, *, again: Any = None) -> Event:
        return self.event("tool_call", arguments, again=again, tool=tool, callId=call_id)

    def definition(self, schema: Mapping[str, Any]) -> Event:
        content = {"description": schema.get("description", ""), "parameters": schema.get("parameters", {})}
        return self.event("tool_definition", content, tool=schema["name"])


def decide(event: Event) -> Plan[Decision]:
    (decision,) = yield from inspect_all([event])
    return decision


def read_all(events: Sequence[Event]) -> Plan[list[Decision]]:
    """A repeated id gives the first decision, so an item that was quarantined then is asked after."""
    decisions = yield from inspect_all(events)
    for index, decision in enumerate(decisions):
        if decision.action == "hold" and (status := (yield from poll(decision.id))) and status.state == "released":
            decisions[index] = replace(decision, action="allow", content=status.content, notice="")
    return decisions


def once_released(held: Decision, call: Event) -> Plan[Decision]:
    """A released call is made again, without its id, and passes once."""
    status = yield from poll(held.id, peek=True)
    if not status or status.state != "released":
        return held
    return (yield from decide({name: value for name, value in call.items() if name != "id"}))
