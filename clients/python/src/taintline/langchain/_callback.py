from collections.abc import Sequence
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage
from langchain_core.outputs import LLMResult

from .._client import Guard, connection_of
from .._conversation import Conversation, decide, read_all
from .._errors import Stopped
from .._own_model import decide_calls
from ._judge import JUDGE_TAG, judge_of
from ._messages import read, refused_prompt


class TaintlineCallback(BaseCallbackHandler):
    """Shows any chain to the gateway, and raises `Stopped` before a held or blocked tool runs.

    A callback cannot change what it sees, so nothing is cut: the model reads injected text, and the call gate stands.
    """

    raise_error = True

    def __init__(
        self,
        guard: Guard | None = None,
        *,
        session: str | None = None,
        agent: str | None = None,
        model: BaseChatModel | None = None,
    ) -> None:
        """`session` defaults to the run's `thread_id`, or else to the id of its outermost run.

        `model` is for the judge, since LangChain does not hand a callback the model that it runs.
        """
        self._judge = judge_of(model)
        self._connection = connection_of(guard)
        self._session, self._agent = session, agent
        self._runs: dict[UUID, Conversation] = {}
        self._tools: dict[UUID, str] = {}

    def on_chain_start(self, serialized: Any, inputs: Any, **run: Any) -> None:
        self._begin(**run)

    def on_retriever_start(self, serialized: Any, query: str, **run: Any) -> None:
        self._begin(**run)

    def on_chat_model_start(self, serialized: Any, messages: list[list[BaseMessage]], **run: Any) -> None:
        if JUDGE_TAG in (run.get("tags") or []):
            return
        conversation = self._begin(**run)
        try:
            for history in messages:
                if refused := refused_prompt(self._connection.run(read(conversation, history))):
                    raise Stopped(refused)
        except BaseException:
            # LangChain reports no end for a run that a callback has stopped.
            self._end(**run)
            raise

    def on_llm_start(self, serialized: Any, prompts: list[str], **run: Any) -> None:
        self.on_chat_model_start(serialized, [[HumanMessage(prompt)] for prompt in prompts], **run)

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **run: Any) -> None:
        name, arguments = serialized["name"], run.get("inputs")
        call = self._conversation(**run).call(
            name, input_str if arguments is None else arguments, run.get("tool_call_id")
        )
        (decision,) = self._connection.run(decide_calls([call], self._judge))
        if decision.stops:
            raise Stopped(decision)
        self._begin(**run)
        self._tools[run["run_id"]] = name

    def on_tool_end(self, output: Any, **run: Any) -> None:
        tool = self._tools.get(run["run_id"])
        conversation = self._end(**run)
        if isinstance(output, ToolMessage):
            self._connection.run(read(conversation, [output]))
        else:
            self._connection.run(decide(conversation.event("tool_result", output, tool=tool)))

    def on_retriever_end(self, documents: Sequence[Document], **run: Any) -> None:
        conversation = self._end(**run)
        events = [conversation.event("tool_result", each.page_content, tool="retriever") for each in documents]
        self._connection.run(read_all(events))

    def on_llm_end(self, response: LLMResult, **run: Any) -> None:
        if JUDGE_TAG in (run.get("tags") or []):
            return
        conversation = self._end(**run)
        texts = [each.text for choices in response.generations for each in choices if each.text]
        self._connection.run(read_all([conversation.event("output", text, again=None) for text in texts]))

    def _finished(self, /, *_: Any, **run: Any) -> None:
        self._end(**run)

    on_chain_end = on_chain_error = on_llm_error = on_tool_error = on_retriever_error = _finished

    def _conversation(
        self, run_id: UUID, parent_run_id: UUID | None = None, metadata: dict[str, Any] | None = None, **_: Any
    ) -> Conversation:
        inherited = self._runs.get(parent_run_id) if parent_run_id else None
        session = self._session or (metadata or {}).get("thread_id") or (inherited.session if inherited else run_id)
        return Conversation(str(session), self._agent)

    def _begin(self, **run: Any) -> Conversation:
        conversation = self._runs[run["run_id"]] = self._conversation(**run)
        return conversation

    def _end(self, **run: Any) -> Conversation:
        self._tools.pop(run["run_id"], None)
        return self._runs.pop(run["run_id"], None) or self._conversation(**run)
