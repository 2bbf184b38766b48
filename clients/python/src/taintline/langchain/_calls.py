"""Tool calls in a graph: asked about together, then let through one by one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langgraph.types import Command, interrupt

from .._connection import Plan
from .._conversation import Conversation, decide, once_released
from .._own_model import OwnModel, decide_calls
from .._routes import Event
from ._messages import marked, read

# More would make the answer too long to count. Without ids it covers all that was held since the user last spoke.
IDS_IN_AN_ANSWER = 7


def _last_answer(messages: Sequence[BaseMessage]) -> tuple[AIMessage | None, Any]:
    """With what sets its calls apart from earlier ones, since some models reuse their ids."""
    for position, message in reversed(list(enumerate(messages))):
        if isinstance(message, AIMessage):
            return message, message.id or position
    return None, ""


def _event(conversation: Conversation, call: ToolCall, answer: Any) -> Event:
    return conversation.call(call["name"], call["args"], call["id"], again=answer)


def ask_about_holds(conversation: Conversation, messages: Sequence[BaseMessage], judge: OwnModel | None) -> Plan[None]:
    """Interrupts once for all the held calls of the last answer, and passes on what the user said."""
    answer, which = _last_answer(messages)
    if not answer or not answer.tool_calls:
        return
    yield from read(conversation, messages)
    decisions = yield from decide_calls([_event(conversation, call, which) for call in answer.tool_calls], judge)
    holds = [
        {"id": decision.id, "tool": call["name"], "arguments": call["args"], "notice": decision.notice}
        for call, decision in zip(answer.tool_calls, decisions, strict=True)
        if decision.action == "hold"
    ]
    if not holds:
        return
    said = None
    # LangGraph keeps every answer, so raising on a malformed one would leave the thread stuck.
    while said not in ("approve", "reject"):
        said = interrupt({"type": "taintline_hold", "holds": holds})
    ids = [str(hold["id"]) for hold in holds]
    named = ids if len(ids) <= IDS_IN_AN_ANSWER else []
    yield from decide(conversation.event("prompt", " ".join([said, *named]), again=ids))


def refusal(
    conversation: Conversation, messages: Sequence[BaseMessage], call: ToolCall, judge: OwnModel | None
) -> Plan[ToolMessage | None]:
    """What stands in for the call's result, or None when it may run."""
    yield from read(conversation, messages)
    event = _event(conversation, call, _last_answer(messages)[1])
    (decision,) = yield from decide_calls([event], judge)
    if decision.action == "hold":
        decision = yield from once_released(decision, event)
    if not decision.stops:
        return None
    return marked(ToolMessage(decision.notice, tool_call_id=call["id"], name=call["name"], status="error"), {})


def cleared(conversation: Conversation, result: ToolMessage | Command[Any]) -> Plan[ToolMessage | Command[Any]]:
    """Cut before it reaches the state, which other nodes read too."""
    update = result.update if isinstance(result, Command) else {"messages": [result]}
    if not isinstance(update, dict) or not isinstance(update.get("messages"), list):
        return result
    given = update["messages"]
    results = iter((yield from read(conversation, [each for each in given if isinstance(each, ToolMessage)])))
    messages: list[Any] = [next(results).message if isinstance(each, ToolMessage) else each for each in given]
    return replace(result, update={**update, "messages": messages}) if isinstance(result, Command) else messages[0]
