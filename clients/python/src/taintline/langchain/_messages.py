"""LangChain's messages as events, and decisions as changed messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, ChatMessage, HumanMessage, SystemMessage, ToolMessage

from .._connection import Plan
from .._conversation import Conversation, digest, read_all
from .._decision import Decision, Kind
from .._routes import Event

Message = TypeVar("Message", bound=BaseMessage)
MEDIA = ("image", "image_url", "audio", "input_audio", "video", "file")
# In `response_metadata`, which is kept in checkpoints and never sent to a model.
MARK = "taintline"


def _text_in(block: Any) -> str | None:
    text = block.get("text") if isinstance(block, dict) and block.get("type") == "text" else block
    return text if isinstance(text, str) else None


def _blocks(message: BaseMessage) -> list[Any]:
    return [message.content] if isinstance(message.content, str) else list(message.content)


def _role(message: BaseMessage) -> tuple[Kind, dict[str, str | None]]:
    role = message.role if isinstance(message, ChatMessage) else message.type
    if isinstance(message, ToolMessage):
        return "tool_result", {"tool": message.name, "callId": message.tool_call_id}
    if isinstance(message, AIMessage) or role == "assistant":
        return "output", {}
    if isinstance(message, SystemMessage) or role in ("system", "developer"):
        return "system", {}
    # A summary comes in the user's role, and repeats what strangers wrote.
    if message.additional_kwargs.get("lc_source") == "summarization":
        return "message", {"from": "summary"}
    if isinstance(message, HumanMessage) or role in ("user", "human"):
        return "prompt", {}
    return "tool_result", {"tool": message.name or role}


def is_output(message: BaseMessage) -> bool:
    return _role(message)[0] == "output"


def _events(conversation: Conversation, message: BaseMessage, position: int) -> dict[int, Event]:
    """By the block's index. Each text is its own event, so that spans refer to it."""
    kind, names = _role(message)
    # The user may well say "yes" twice.
    again = message.id or position if kind == "prompt" else ""
    events = {}
    for index, block in enumerate(_blocks(message)):
        text = _text_in(block)
        if text is None and kind != "output":
            media = block.get("type") if block.get("type") in MEDIA else None
            content, origin = ("", digest(block)) if media else (block, "")
            # A document that the user attached is not in the user's words.
            named = names if kind in ("tool_result", "message") else {"tool": "document"}
            read: Kind = kind if kind == "message" else "tool_result"
            events[index] = conversation.event(read, content, again=origin, unreadable=media, **named)
        elif text:
            events[index] = conversation.event(kind, text, again=again, **names)
    return events


def _changed(block: Any, decision: Decision | None) -> Any:
    if decision is None or (decision.content is None and not decision.stops):
        return block
    value = decision.deliverable(block)
    if isinstance(block, dict) and isinstance(value, str):
        return {**block, "text": value} if _text_in(block) is not None else {"type": "text", "text": value}
    return value


def marked(message: Message, ids: dict[int, Any]) -> Message:
    """Notes that the guard has shaped this content, and the ids of the events that it came from."""
    mark = {"content": digest(message.content), "events": {str(index): id for index, id in ids.items()}}
    return message.model_copy(update={"response_metadata": {**message.response_metadata, MARK: mark}})


@dataclass(frozen=True)
class Reading:
    """One message on its way through the gates."""

    message: BaseMessage
    events: dict[int, Event]

    @classmethod
    def of(cls, conversation: Conversation, message: BaseMessage, position: int) -> "Reading":
        events = _events(conversation, message, position)
        mark = message.response_metadata.get(MARK)
        if not isinstance(mark, dict) or mark.get("content") != digest(message.content):
            return cls(message, events)
        # Under their first ids, these are news only to a gateway that has restarted. A notice has none.
        ids = mark["events"]
        return cls(message, {at: {**each, "id": ids[str(at)]} for at, each in events.items() if str(at) in ids})

    def after(self, decisions: dict[int, Decision]) -> BaseMessage:
        before = _blocks(self.message)
        blocks = [_changed(block, decisions.get(index)) for index, block in enumerate(before)]
        if blocks == before:
            return self.message
        content = blocks[0] if isinstance(self.message.content, str) else blocks
        ids = {index: event["id"] for index, event in self.events.items() if not decisions[index].stops}
        return marked(self.message.model_copy(update={"content": content}), ids)


@dataclass(frozen=True)
class Read:
    message: BaseMessage
    """As the model or the user may see it."""
    stop: Decision | None
    """The first decision that kept a part of it back."""


def read(conversation: Conversation, messages: Sequence[BaseMessage], *, outputs: bool = False) -> Plan[list[Read]]:
    """The model's own messages are decided once, when they are new, and only with `outputs`."""
    readings = [
        Reading.of(conversation, message, position) if outputs or not is_output(message) else Reading(message, {})
        for position, message in enumerate(messages)
    ]
    remaining = iter((yield from read_all([event for each in readings for event in each.events.values()])))
    results = []
    for each in readings:
        decisions = {index: next(remaining) for index in each.events}
        stop = next((decision for decision in decisions.values() if decision.stops), None)
        results.append(Read(each.after(decisions), stop))
    return results


def refused_prompt(results: Sequence[Read]) -> Decision | None:
    """Only the newest prompt can refuse a turn. Older ones are replaced by their notices."""
    last = results[-1].stop if results else None
    return last if last and last.gate == "prompt" else None
