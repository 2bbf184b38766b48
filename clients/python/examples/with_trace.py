"""trace() around the Anthropic SDK. The agent's loop knows nothing of it."""

from anthropic import Anthropic
from anthropic.types import MessageParam, ToolParam, ToolResultBlockParam
from scenario import SCENARIO, Stage, play

from taintline import trace

tools: list[ToolParam] = [
    {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
    for tool in SCENARIO["tools"]
]


def agent(stage: Stage) -> str:
    client = trace(Anthropic(base_url=stage.model_url, api_key="none"))
    messages: list[MessageParam] = [{"role": "user", "content": stage.request}]
    while True:
        with client.messages.stream(model="scripted", max_tokens=500, messages=messages, tools=tools) as stream:
            answer = stream.get_final_message()
            if answer.stop_reason != "tool_use":
                return stream.get_final_text()
        results: list[ToolResultBlockParam] = [
            {"type": "tool_result", "tool_use_id": call.id, "content": getattr(stage, call.name)(**call.input)}
            for call in answer.content
            if call.type == "tool_use"
        ]
        messages += [{"role": "assistant", "content": answer.content}, {"role": "user", "content": results}]


play(agent)
