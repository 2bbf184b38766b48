"""The callback, which fits any chain. It raises before a held tool runs."""

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from pydantic import SecretStr
from scenario import Stage, play

from taintline import Stopped
from taintline.langchain import TaintlineCallback


def agent(stage: Stage) -> object:
    model = ChatOpenAI(model="scripted", base_url=f"{stage.model_url}/v1", api_key=SecretStr("none"))
    graph = create_agent(model, tools=[stage.read_mail, stage.send_payment])
    try:
        state = graph.invoke(
            {"messages": [{"role": "user", "content": stage.request}]}, {"callbacks": [TaintlineCallback()]}
        )
    except Stopped as stopped:
        return stopped.decision.notice
    return state["messages"][-1].text


play(agent)
