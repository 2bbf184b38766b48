"""An AutoGen agent whose model client is guarded. In a team, give each agent one from the same session."""

import asyncio

from autogen_agentchat.agents import AssistantAgent
from autogen_ext.models.openai import OpenAIChatCompletionClient
from scenario import Stage, play

from taintline.autogen import TaintlineSession


async def agent(stage: Stage) -> str:
    model = OpenAIChatCompletionClient(model="gpt-4o", base_url=f"{stage.model_url}/v1", api_key="none")
    session = TaintlineSession()
    clerk = AssistantAgent(
        "clerk", session.model(model, "clerk"), tools=[stage.read_mail, stage.send_payment], max_tool_iterations=5
    )
    result = await clerk.run(task=stage.request)
    await model.close()
    return result.messages[-1].to_text()


play(lambda stage: asyncio.run(agent(stage)))
