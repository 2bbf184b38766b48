"""An AutoGen model client, as the judge asks it."""

import asyncio
from typing import Any

from autogen_core.models import ChatCompletionClient, SystemMessage, UserMessage
from pydantic import create_model

from .._own_model import Answer, OwnModel, Question

TYPES = {"string": str, "boolean": bool}


class ClientJudge(OwnModel):
    def __init__(self, client: ChatCompletionClient) -> None:
        name = getattr(client, "_create_args", {}).get("model") or client.model_info["family"]
        super().__init__(f"{type(client).__name__} {name}", getattr(client, "_client", None))
        self._client = client

    def ask(self, question: Question) -> Answer:
        return asyncio.run(self.aask(question))

    async def aask(self, question: Question) -> Answer:
        # With defaults, since it is for the gateway to say what an answer may lack.
        fields: dict[str, Any] = {
            name: (TYPES[each["type"]], None) for name, each in question.schema["properties"].items()
        }
        # The judge's prompt asks for JSON too, which is all that some clients can be told.
        shape = create_model(question.name, **fields) if self._client.model_info.get("structured_output") else None
        messages: list[Any] = [
            SystemMessage(content=question.system),
            UserMessage(content=question.user, source="user"),
        ]
        result = await asyncio.wait_for(self._client.create(messages, json_output=shape), question.seconds)
        text = result.content if isinstance(result.content, str) and result.finish_reason != "length" else ""
        return Answer(text, result.usage.prompt_tokens, result.usage.completion_tokens)
