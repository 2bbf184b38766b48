from collections.abc import AsyncGenerator, Sequence
from typing import Any

from autogen_core import FunctionCall
from autogen_core.models import ChatCompletionClient, CreateResult, LLMMessage, ModelInfo, RequestUsage
from autogen_core.tools import Tool, ToolSchema

from .._connection import Plan
from .._conversation import Conversation, decide
from .._decision import Decision
from .._own_model import decide_calls
from .._routes import Event, poll
from ._history import Team, offered, read
from ._judge import ClientJudge


def _own_answer(content: str | list[FunctionCall]) -> CreateResult:
    usage = RequestUsage(prompt_tokens=0, completion_tokens=0)
    reason: Any = "stop" if isinstance(content, str) else "function_calls"
    return CreateResult(finish_reason=reason, content=content, usage=usage, cached=False)


class GuardedModel(ChatCompletionClient):
    def __init__(self, inner: ChatCompletionClient, team: Team, agent: str) -> None:
        self._inner, self._team, self._agent = inner, team, agent
        self._conversation = Conversation(team.session, agent)
        self._held: dict[str, FunctionCall] = {}
        self._judge = ClientJudge(inner)

    async def create(
        self, messages: Sequence[LLMMessage], *, tools: Sequence[Tool | ToolSchema] = (), **options: Any
    ) -> CreateResult:
        gated = await self._team.connection.arun(self._before(messages, tools))
        if isinstance(gated, CreateResult):
            return gated
        return await self._team.connection.arun(self._after(await self._inner.create(**gated, **options)))

    async def create_stream(
        self, messages: Sequence[LLMMessage], *, tools: Sequence[Tool | ToolSchema] = (), **options: Any
    ) -> AsyncGenerator[str | CreateResult, None]:
        gated = await self._team.connection.arun(self._before(messages, tools))
        if isinstance(gated, CreateResult):
            yield gated
            return
        async for piece in self._inner.create_stream(**gated, **options):
            yield piece if isinstance(piece, str) else await self._team.connection.arun(self._after(piece))

    def _before(
        self, messages: Sequence[LLMMessage], tools: Sequence[Tool | ToolSchema]
    ) -> Plan[dict[str, Any] | CreateResult]:
        kept = yield from offered(self._conversation, tools)
        readable = yield from read(self._team, self._agent, messages)
        if isinstance(readable, Decision):
            return self._notice(readable.notice)
        released = yield from self._released(
            {(each if isinstance(each, dict) else each.schema)["name"] for each in kept}
        )
        return _own_answer(released) if released else {"messages": readable, "tools": kept}

    def _released(self, tools: set[str]) -> Plan[list[FunctionCall]]:
        """Made again as they were, without asking the model. A request without their tools could not run them."""
        calls = []
        for id, call in list(self._held.items()):
            status = yield from poll(id, peek=True)
            if (status and status.state == "pending") or call.name not in tools:
                continue
            self._held.pop(id, None)
            if status and status.state == "released" and not (yield from decide(self._call(call))).stops:
                calls.append(call)
        return calls

    def _after(self, result: CreateResult) -> Plan[CreateResult]:
        field = "content" if isinstance(result.content, str) else "thought"
        if text := getattr(result, field):
            decision = yield from decide(self._conversation.event("output", text, again=None))
            if (shown := decision.deliverable(text)) != text:
                # Logprobs spell out the tokens that were removed.
                result = result.model_copy(update={field: shown, "logprobs": None})
        if isinstance(result.content, str):
            return result

        decisions = yield from decide_calls([self._call(call) for call in result.content], self._judge)
        decided = list(zip(result.content, decisions, strict=True))
        self._held.update({decision.id: call for call, decision in decided if decision.action == "hold"})
        passing = [call for call, decision in decided if not decision.stops]
        notice = "\n\n".join(dict.fromkeys(decision.notice for decision in decisions if decision.stops))
        if not notice:
            return result
        if passing:
            thought = f"{result.thought}\n\n{notice}" if result.thought else notice
            return result.model_copy(update={"content": passing, "thought": thought})
        return self._notice(notice).model_copy(update={"usage": result.usage, "thought": result.thought})

    def _call(self, call: FunctionCall) -> Event:
        return self._conversation.call(call.name, call.arguments, call.id)

    def _notice(self, text: str) -> CreateResult:
        self._team.notices.add(text)
        return _own_answer(text)

    async def close(self) -> None:
        await self._inner.close()

    def actual_usage(self) -> RequestUsage:
        return self._inner.actual_usage()

    def total_usage(self) -> RequestUsage:
        return self._inner.total_usage()

    def count_tokens(self, messages: Sequence[LLMMessage], *, tools: Sequence[Tool | ToolSchema] = ()) -> int:
        return self._inner.count_tokens(messages, tools=tools)

    def remaining_tokens(self, messages: Sequence[LLMMessage], *, tools: Sequence[Tool | ToolSchema] = ()) -> int:
        return self._inner.remaining_tokens(messages, tools=tools)

    @property
    def capabilities(self) -> Any:
        return self._inner.capabilities

    @property
    def model_info(self) -> ModelInfo:
        return self._inner.model_info
