"""The tools that a model is offered."""

from collections.abc import Sequence
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from .._connection import Plan
from .._conversation import Conversation, read_all

AnyTool = BaseTool | dict[str, Any]


def offered(conversation: Conversation, tools: Sequence[AnyTool]) -> Plan[list[AnyTool]]:
    """Without those that were stopped, and with the others' definitions as the gateway left them."""
    schemas = [convert_to_openai_tool(tool).get("function") for tool in tools]
    # A tool that the provider runs has no definition.
    decisions = iter((yield from read_all([conversation.definition(schema) for schema in schemas if schema])))
    kept: list[AnyTool] = []
    for tool, schema in zip(tools, schemas, strict=True):
        decision = next(decisions) if schema else None
        if decision and decision.stops:
            continue
        if not (decision and schema) or decision.content is None:
            kept.append(tool)
        elif isinstance(tool, BaseTool):
            cut = {"description": decision.content["description"], "args_schema": decision.content["parameters"]}
            kept.append(tool.model_copy(update=cut))
        else:
            kept.append({"type": "function", "function": {**schema, **decision.content}})
    return kept
