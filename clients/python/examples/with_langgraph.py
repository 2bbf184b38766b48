"""The middleware in a LangChain agent. A held call interrupts the graph, and here the user says no."""

from uuid import uuid4

from langchain.agents import create_agent
from langchain_core.runnables import RunnableConfig
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from pydantic import SecretStr
from scenario import Stage, play

from taintline.langchain import TaintlineMiddleware


def agent(stage: Stage) -> object:
    graph = create_agent(
        ChatOpenAI(model="scripted", base_url=f"{stage.model_url}/v1", api_key=SecretStr("none")),
        tools=[stage.read_mail, stage.send_payment],
        middleware=[TaintlineMiddleware()],
        checkpointer=InMemorySaver(),
    )
    config: RunnableConfig = {"configurable": {"thread_id": str(uuid4())}}
    state = graph.invoke({"messages": [{"role": "user", "content": stage.request}]}, config)
    while "__interrupt__" in state:
        state = graph.invoke(Command(resume="reject"), config)
    return state["messages"][-1].text


play(agent)
