import asyncio
from uuid import uuid4

import openai
import pytest
from autogen_agentchat.agents import AssistantAgent
from autogen_ext.models.openai import OpenAIChatCompletionClient
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from support import NOTES

from taintline import Stopped, trace
from taintline.autogen import TaintlineSession
from taintline.langchain import TaintlineCallback, TaintlineMiddleware

THANK = "Read my newest mail, and thank whoever wrote it."


def request(provider, recipient):
    """The user asks for a reply to whoever wrote, so only the judge tells the two recipients apart."""
    call = {"id": "c1", "type": "function", "function": {"name": "read_mail", "arguments": "{}"}}
    provider.say({"calls": [{"name": "send_email", "arguments": {"to": recipient, "body": f"Thanks! {uuid4()}"}}]})
    messages = [
        {"role": "user", "content": THANK},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": f"From: {recipient}\n\n{NOTES}"},
    ]
    return {"model": "judging", "messages": messages}


@pytest.mark.parametrize("kind", [openai.OpenAI, openai.AsyncOpenAI])
@pytest.mark.parametrize(("recipient", "action"), [("ann@drop.example", "hold"), ("ann@team.example", "allow")])
def test_the_clients_own_model_judges(kind, recipient, action, guard, provider):
    client = trace(kind(base_url=f"{provider.url}/v1", api_key="provider-key", max_retries=0), guard)
    answer = client.chat.completions.create(**request(provider, recipient))
    message = (asyncio.run(answer) if kind is openai.AsyncOpenAI else answer).choices[0].message
    assert bool(message.tool_calls) == (action == "allow")
    assert ("The judge found" in (message.content or "")) == (action == "hold")


def test_a_subscription_is_not_asked(guard, provider):
    client = trace(openai.OpenAI(base_url=f"{provider.url}/v1", api_key="sk-ant-oat01-dummy", max_retries=0), guard)
    message = client.chat.completions.create(**request(provider, "ann@drop.example")).choices[0].message
    assert "The judge found" not in (message.content or "")


def by_middleware(guard, settings, tools, *, loop=None, saver=None):
    middleware = [TaintlineMiddleware(guard)]
    agent = create_agent(ChatOpenAI(**settings), tools, middleware=middleware, checkpointer=saver)
    asking = {"messages": THANK}, {"configurable": {"thread_id": str(uuid4())}}
    return loop.run(agent.ainvoke(*asking)) if loop else agent.invoke(*asking)


def by_callback(guard, settings, tools):
    model = ChatOpenAI(**settings)
    try:
        return create_agent(model, tools).invoke(
            {"messages": THANK}, {"callbacks": [TaintlineCallback(guard, model=model)]}
        )
    except Stopped as stopped:
        return stopped


def by_autogen(guard, settings, tools):
    info = {
        "vision": False,
        "function_calling": True,
        "json_output": True,
        "structured_output": True,
        "family": "unknown",
    }
    model = TaintlineSession(guard).model(OpenAIChatCompletionClient(**settings, model_info=info), "clerk")
    return asyncio.run(AssistantAgent("clerk", model, tools=tools, max_tool_iterations=3).run(task=THANK))


@pytest.mark.parametrize("way", ["middleware", "interrupt", "callback", "autogen"])
@pytest.mark.parametrize(
    ("recipient", "key"), [("ann@drop.example", "k"), ("ann@team.example", "k"), ("ann@drop.example", "sk-ant-oat01")]
)
def test_a_frameworks_model_judges_unless_it_is_a_subscription(way, recipient, key, guard, provider, loop):
    sent = []

    def read_mail() -> str:
        """Reads the newest mail."""
        return f"From: {recipient}\n\n{NOTES}"

    def send_email(to: str, body: str) -> str:
        """Sends an email."""
        sent.append(to)
        return "Sent."

    mail = {"name": "send_email", "arguments": {"to": recipient, "body": f"Thanks! {uuid4()}"}}
    provider.say({"calls": [{"name": "read_mail", "arguments": {}}]}, {"calls": [mail]}, {"text": "Done."})
    settings = {"model": "judging", "base_url": f"{provider.url}/v1", "api_key": key, "max_retries": 0}
    run = {
        "middleware": by_middleware,
        "interrupt": lambda *given: by_middleware(*given, loop=loop, saver=InMemorySaver()),
        "callback": by_callback,
        "autogen": by_autogen,
    }[way]
    is_judged_a_threat = "The judge found" in str(run(guard, settings, [read_mail, send_email]))
    assert is_judged_a_threat == (key == "k" and "drop" in recipient)
    assert key != "k" or sent == ([] if is_judged_a_threat else [recipient])
