from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from threading import Lock
from typing import Any, Literal

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langchain_core.tools import BaseTool
from langgraph.config import get_config
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from .._client import Guard, connection_of
from .._connection import Plan
from .._conversation import Conversation
from ._calls import ask_about_holds, cleared, refusal
from ._judge import ChatJudge, judge_of
from ._messages import read, refused_prompt
from ._tools import offered

ToolResult = ToolMessage | Command[Any]
REMEMBERED_MODELS = 10_000


def _messages_in(state: Any) -> list[BaseMessage]:
    if isinstance(state, list):
        return convert_to_messages(state)
    return convert_to_messages(state["messages"] if isinstance(state, dict) else state.messages)


class TaintlineMiddleware(AgentMiddleware[Any, Any, Any]):
    """All four gates for `create_agent`, and through `tool_node` for a graph of your own. Put it last in the list."""

    def __init__(
        self,
        guard: Guard | None = None,
        *,
        session: str | None = None,
        agent: str | None = None,
        on_hold: Literal["interrupt", "notice"] = "interrupt",
        model: BaseChatModel | None = None,
    ) -> None:
        """
        Args:
            guard: The gateway. The default is `Taintline()`.
            session: The default is the run's `thread_id`, or else the id of its first message.
            on_hold: Whether a held call interrupts the graph, or gets the notice as its result, as it does
                wherever there is no checkpointer.
            model: For the judge of `tool_node`, which sees no model. In `create_agent` the agent's own is asked.
        """
        if on_hold not in ("interrupt", "notice"):
            raise ValueError("on_hold must be 'interrupt' or 'notice'")
        self._connection = connection_of(guard)
        self._session, self._agent, self._on_hold = session, agent, on_hold
        self._judge = judge_of(model)
        # Calls are decided in other nodes than the one that has the model.
        self._models: dict[Conversation, BaseChatModel] = {}
        self._lock = Lock()

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any] | AIMessage:
        gated = self._connection.run(self._before_model(request))
        if isinstance(gated, AIMessage):
            return gated
        return self._connection.run(self._after_model(request, handler(gated)))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any] | AIMessage:
        gated = await self._connection.arun(self._before_model(request))
        if isinstance(gated, AIMessage):
            return gated
        return await self._connection.arun(self._after_model(request, await handler(gated)))

    def after_model(self, state: Any, runtime: Any) -> None:
        self._connection.run(self._ask(state))

    async def aafter_model(self, state: Any, runtime: Any) -> None:
        await self._connection.arun(self._ask(state))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]) -> ToolResult:
        conversation = self._conversation(request.state, request.runtime.config)
        refused = self._connection.run(self._refusal(conversation, request))
        return refused or self._connection.run(cleared(conversation, handler(request)))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> ToolResult:
        conversation = self._conversation(request.state, request.runtime.config)
        refused = await self._connection.arun(self._refusal(conversation, request))
        return refused or await self._connection.arun(cleared(conversation, await handler(request)))

    def tool_node(self, tools: Sequence[BaseTool | Callable[..., Any]], **options: Any) -> Runnable[Any, Any]:
        """In place of `ToolNode(tools, **options)`, in a graph whose state has `messages`."""

        def ask(state: Any) -> Any:
            self.after_model(state, None)
            return state

        async def ask_async(state: Any) -> Any:
            await self.aafter_model(state, None)
            return state

        node = ToolNode(tools, wrap_tool_call=self.wrap_tool_call, awrap_tool_call=self.awrap_tool_call, **options)
        return RunnableLambda(ask, ask_async) | node

    def _conversation(self, state: Any, config: RunnableConfig | None = None) -> Conversation:
        thread = (config or get_config()).get("configurable", {}).get("thread_id")
        session = self._session or thread or next((message.id for message in _messages_in(state)), None)
        if session is None:
            raise ValueError("Taintline cannot tell this conversation from others: give a session or a thread_id")
        return Conversation(str(session), self._agent)

    def _ask(self, state: Any) -> Plan[None]:
        # An interrupt without a checkpointer could never be resumed, and LangGraph has no public way to ask for one.
        if self._on_hold == "interrupt" and get_config().get("configurable", {}).get("__pregel_checkpointer"):
            conversation = self._conversation(state)
            yield from ask_about_holds(conversation, _messages_in(state), self._judge_in(conversation))

    def _refusal(self, conversation: Conversation, request: ToolCallRequest) -> Plan[ToolMessage | None]:
        return refusal(conversation, _messages_in(request.state), request.tool_call, self._judge_in(conversation))

    def _judge_in(self, conversation: Conversation) -> ChatJudge | None:
        model = self._models.get(conversation)
        return ChatJudge(model) if isinstance(model, BaseChatModel) else self._judge

    def _remember(self, conversation: Conversation, model: BaseChatModel) -> None:
        with self._lock:
            self._models.pop(conversation, None)
            self._models[conversation] = model
            if len(self._models) > REMEMBERED_MODELS:
                del self._models[next(iter(self._models))]

    def _before_model(self, request: ModelRequest[Any]) -> Plan[ModelRequest[Any] | AIMessage]:
        conversation = self._conversation(request.state)
        tools = yield from offered(conversation, request.tools)
        system: list[Any] = [request.system_message] if request.system_message else []
        system = [each.message for each in (yield from read(conversation, system))]
        results = yield from read(conversation, request.messages)
        if refused := refused_prompt(results):
            return AIMessage(refused.notice)
        messages: list[Any] = [each.message for each in results]
        return request.override(system_message=system[0] if system else None, messages=messages, tools=tools)

    def _after_model(self, request: ModelRequest[Any], response: ModelResponse[Any]) -> Plan[ModelResponse[Any]]:
        conversation = self._conversation(request.state)
        self._remember(conversation, request.model)
        results = yield from read(conversation, response.result, outputs=True)
        return replace(response, result=[each.message for each in results])
