import dataclasses
from typing import Any

from autogen_core import AgentId, DefaultInterventionHandler, DropMessage, FunctionCall, MessageContext
from autogen_core.models import FunctionExecutionResult
from autogen_core.tool_agent import ToolException
from pydantic import BaseModel

from .._connection import Plan
from .._conversation import Conversation, decide
from .._own_model import OwnModel, decide_calls
from .._routes import Event
from ._history import Team


def _content_of(message: Any) -> Any:
    if isinstance(message, BaseModel):
        fields = message.model_dump(mode="json", serialize_as_any=True)
    elif dataclasses.is_dataclass(message) and not isinstance(message, type):
        fields = dataclasses.asdict(message)
    else:
        return message
    # Most messages wrap one text, and only as text can it be the user's request or approval.
    return next(iter(fields.values())) if len(fields) == 1 else fields


class Intervention(DefaultInterventionHandler):
    """A message of the program's own type cannot be rebuilt, so one that needs a cut is dropped."""

    def __init__(self, team: Team, judge: OwnModel | None) -> None:
        self._team, self._judge = team, judge

    async def on_send(self, message: Any, *, message_context: MessageContext, recipient: AgentId) -> Any:
        return await self._team.connection.arun(self._gate(message, message_context.sender, recipient))

    async def on_publish(self, message: Any, *, message_context: MessageContext) -> Any:
        return await self._team.connection.arun(self._gate(message, message_context.sender, None))

    async def on_response(self, message: Any, *, sender: AgentId, recipient: AgentId | None) -> Any:
        return await self._team.connection.arun(self._response(message, sender, recipient))

    def _conversation(self, agent: AgentId | None) -> Conversation:
        return Conversation(self._team.session, agent.type if agent else None)

    def _gate(self, message: Any, sender: AgentId | None, recipient: AgentId | None) -> Plan[Any]:
        if isinstance(message, FunctionCall):
            call = self._conversation(sender).call(message.name, message.arguments, message.id)
            (decision,) = yield from decide_calls([call], self._judge)
            if decision.stops:
                self._team.notices.add(decision.notice)
                # The caller loop turns this into the call's result.
                raise ToolException(call_id=message.id, content=decision.notice, name=message.name)
            return message
        content = _content_of(message)
        if isinstance(content, str) and content in self._team.notices:
            return message
        listener = self._conversation(recipient)
        event: Event
        if sender is None or sender.type in self._team.users:
            event = listener.event("prompt", content, again=None)
        else:
            event = listener.event("message", content, again=None, **{"from": sender.type})
        decision = yield from decide(event)
        return DropMessage if decision.stops or decision.content is not None else message

    def _response(self, message: Any, sender: AgentId, recipient: AgentId | None) -> Plan[Any]:
        if isinstance(message, FunctionExecutionResult):
            names = {"tool": message.name, "callId": message.call_id}
            decision = yield from decide(self._conversation(recipient).event("tool_result", message.content, **names))
            return message.model_copy(update={"content": decision.deliverable(message.content)})
        if message is None:
            return message
        if recipient is not None:
            return (yield from self._gate(message, sender, recipient))
        decision = yield from decide(self._conversation(sender).event("output", _content_of(message), again=None))
        return DropMessage if decision.stops or decision.content is not None else message
