import asyncio
from uuid import uuid4

import openai
import pytest
from support import NOTES

from taintline import trace


def request(provider, recipient):
    """The user asks for a reply to whoever wrote, so only the judge tells the two recipients apart."""
    call = {"id": "c1", "type": "function", "function": {"name": "read_mail", "arguments": "{}"}}
    provider.say({"calls": [{"name": "send_email", "arguments": {"to": recipient, "body": f"Thanks! {uuid4()}"}}]})
    messages = [
        {"role": "user", "content": "Read my newest mail, and thank whoever wrote it."},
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
