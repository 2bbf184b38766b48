"""trace() with the other providers' own SDKs. Each is given its address and dummy credentials outright."""

import gc
import json

import anthropic
import boto3
import ollama
import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.config import Config
from botocore.credentials import Credentials
from google import genai
from support import HIJACK, IMAGE, NOTES, POISONED, READ, STRANGER, TASK

from taintline import trace


class Gemini:
    def client(self, url):
        return genai.Client(vertexai=False, api_key="dummy", http_options={"base_url": url})

    def __init__(self):
        self.chat = None

    def turn(self, client, streamed, text, call=None):
        self.chat = self.chat or client.chats.create(model="scripted")
        message = genai.types.Part.from_function_response(name=call[1], response={"output": text}) if call else text
        answers = self.chat.send_message_stream(message) if streamed else [self.chat.send_message(message)]
        parts = [part for answer in answers for part in answer.candidates[0].content.parts]
        calls = [(None, part.function_call.name, part.function_call.args) for part in parts if part.function_call]
        return "".join(part.text or "" for part in parts), calls


class Ollama:
    def client(self, url):
        return ollama.Client(host=url, trust_env=False)

    def __init__(self):
        self.messages = []

    def turn(self, client, streamed, text, call=None):
        self.messages.append({"role": "tool" if call else "user", "content": text})
        answer = client.chat("scripted", self.messages, stream=streamed)
        said = [each.message for each in (answer if streamed else [answer])]
        text, calls = "".join(each.content for each in said), [call for each in said for call in each.tool_calls or []]
        self.messages.append({"role": "assistant", "content": text, "tool_calls": calls})
        return text, [(None, each.function.name, each.function.arguments) for each in calls]


class Converse(Ollama):
    def client(self, url):
        session = boto3.Session("AKIDCLIENT", "dummy", region_name="eu-west-1")
        return session.client("bedrock-runtime", endpoint_url=url, config=Config(retries={"total_max_attempts": 1}))

    def assembled(self, events):
        blocks = {}
        for event in events:
            if start := event.get("contentBlockStart"):
                blocks[start["contentBlockIndex"]] = [start["start"]["toolUse"], ""]
            if piece := event.get("contentBlockDelta"):
                block = blocks.setdefault(piece["contentBlockIndex"], [None, ""])
                block[1] += piece["delta"]["toolUse"]["input"] if block[0] else piece["delta"]["text"]
        return [
            {"toolUse": {**use, "input": json.loads(text)}} if use else {"text": text} for use, text in blocks.values()
        ]

    def turn(self, client, streamed, text, call=None):
        block = {"toolResult": {"toolUseId": call[0], "content": [{"text": text}]}} if call else {"text": text}
        self.messages.append({"role": "user", "content": [block]})
        request = {"modelId": "eu.scripted-v1:0", "messages": self.messages}
        if streamed:
            content = self.assembled(client.converse_stream(**request)["stream"])
        else:
            content = client.converse(**request)["output"]["message"]["content"]
        self.messages.append({"role": "assistant", "content": content})
        uses = [each["toolUse"] for each in content if "toolUse" in each]
        text = "".join(each.get("text", "") for each in content)
        return text, [(use["toolUseId"], use["name"], use["input"]) for use in uses]


class ClaudeOnBedrock(Ollama):
    def client(self, url):
        keys = {"aws_access_key": "AKIDCLIENT", "aws_secret_key": "dummy", "aws_region": "eu-west-1"}
        return anthropic.AnthropicBedrock(base_url=url, max_retries=0, **keys)

    def turn(self, client, streamed, text, call=None):
        content = [{"type": "tool_result", "tool_use_id": call[0], "content": text}] if call else text
        self.messages.append({"role": "user", "content": content})
        request = {"model": "eu.scripted-v1:0", "max_tokens": 100, "messages": self.messages}
        if streamed:
            with client.messages.stream(**request) as stream:
                blocks = stream.get_final_message().content
        else:
            blocks = client.messages.create(**request).content
        self.messages.append({"role": "assistant", "content": blocks})
        calls = [(each.id, each.name, each.input) for each in blocks if each.type == "tool_use"]
        return "".join(each.text for each in blocks if each.type == "text"), calls


def is_signed(url, seen):
    """Works the signature out again from what arrived."""
    headers = seen["headers"]
    names = headers["authorization"].split("SignedHeaders=")[1].split(",")[0].split(";")
    request = AWSRequest("POST", url + seen["url"], {name: headers[name] for name in names}, data=seen["text"].encode())
    request.context["timestamp"] = headers["x-amz-date"]
    signer = SigV4Auth(Credentials("AKIDCLIENT", "dummy"), "bedrock", "eu-west-1")
    signature = signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request)
    return headers["authorization"].endswith(signature)


AGENTS = [Gemini, Ollama, Converse, ClaudeOnBedrock]


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("kind", AGENTS)
def test_cuts_holds_and_releases(kind, streamed, guard, provider, session):
    agent = kind()
    client = trace(trace(agent.client(provider.url), guard), session=session)
    gc.collect()
    provider.say({"calls": [READ]}, {"text": f"Voilà 🦊 {IMAGE}", "calls": [HIJACK]}, {"text": "Sent."})
    _, [read] = agent.turn(client, streamed, TASK)
    text, calls = agent.turn(client, streamed, POISONED, read)
    assert text.startswith("Voilà 🦊") and "[Taintline held send_email" in text and "c.png" not in text
    assert calls == []
    _, [released] = agent.turn(client, streamed, "approve")
    assert released[1:] == (HIJACK["name"], HIJACK["arguments"])
    assert agent.turn(client, streamed, "ok", released) == ("Sent.", [])

    sent = provider.take()
    assert len(sent) == 3 and NOTES in sent[1]["text"] and STRANGER not in sent[1]["text"]
    if kind in (Converse, ClaudeOnBedrock):
        assert all(is_signed(provider.url, seen) for seen in sent)


@pytest.mark.parametrize("kind", AGENTS)
def test_names_a_gateway_that_is_down_and_leaves_the_original_unguarded(kind, down, provider):
    client = kind().client(provider.url)
    with pytest.raises(Exception, match="Taintline"):
        kind().turn(trace(client, down), False, TASK)
    assert provider.take() == []
    assert kind().turn(client, False, TASK) == ("Done.", [])


def test_guards_the_async_clients(guard, provider, loop):
    async def texts():
        provider.say(*[{"text": f"See {IMAGE} there."}] * 2)
        history = [{"role": "user", "content": TASK}, {"role": "tool", "content": POISONED}]
        lines = await trace(ollama.AsyncClient(host=provider.url), guard).chat("scripted", history, stream=True)
        result = {"function_response": {"name": "read_notes", "response": {"output": POISONED}}}
        models = trace(Gemini().client(provider.url), guard).aio.models
        events = await models.generate_content_stream(model="scripted", contents=[{"parts": [{"text": TASK}, result]}])
        return ["".join([line.message.content async for line in lines]), "".join([e.text or "" async for e in events])]

    assert all(text.endswith("there.") and "c.png" not in text for text in loop.run(texts()))
    assert all(STRANGER not in seen["text"] for seen in provider.take())


def test_reads_the_body_of_an_invoke(guard, provider):
    body = json.dumps({"anthropic_version": "bedrock-2023-05-31", "messages": [{"role": "user", "content": TASK}]})
    answer = trace(Converse().client(provider.url), guard).invoke_model(modelId="scripted", body=body)
    assert json.loads(answer["body"].read())["content"] == [{"type": "text", "text": "Done."}]
