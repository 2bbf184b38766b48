"""A LangChain chat model, as the judge asks it."""

import asyncio
import json
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.runnables import Runnable, RunnableConfig

from .._own_model import Answer, OwnModel, Question

# Marks the judge's own runs, which a callback must not guard.
JUDGE_TAG = "taintline:judge"
# Without callbacks of its own it would inherit the graph's, and stream into the user's chat.
CONFIG: RunnableConfig = {"callbacks": [], "tags": [JUDGE_TAG, "nostream"]}


def _answer(result: Any) -> Answer:
    raw, parsed = result["raw"], result["parsed"]
    usage = raw.usage_metadata or {}
    text = raw.text if parsed is None else json.dumps(parsed)
    return Answer(text, usage.get("input_tokens", 0), usage.get("output_tokens", 0))


def _messages(question: Question) -> list[Any]:
    return [SystemMessage(question.system), HumanMessage(question.user)]


class ChatJudge(OwnModel):
    def __init__(self, model: BaseChatModel) -> None:
        name = getattr(model, "model_name", None) or getattr(model, "model", None) or getattr(model, "model_id", "")
        client = getattr(model, "root_client", None) or getattr(model, "_client", None)
        super().__init__(f"{type(model).__name__} {name}", client)
        self._model = model

    def ask(self, question: Question) -> Answer:
        return _answer(self._held_to(question).invoke(_messages(question), CONFIG))

    async def aask(self, question: Question) -> Answer:
        asking = self._held_to(question).ainvoke(_messages(question), CONFIG)
        return _answer(await asyncio.wait_for(asking, question.seconds))

    def _held_to(self, question: Question) -> Runnable[Any, Any]:
        schema = {"title": question.name, "description": "Your answer.", **question.schema}
        return self._model.with_structured_output(schema, include_raw=True)


def judge_of(model: BaseChatModel | None) -> ChatJudge | None:
    if model is not None and not isinstance(model, BaseChatModel):
        raise TypeError("model must be a chat model that has no tools bound yet")
    return ChatJudge(model) if model else None
