import asyncio
import gc
import json

import anthropic
import httpx
import openai
import pytest
from support import HIJACK, IMAGE, NOTES, POISONED, READ, STRANGER, TASK

from taintline import GatewayRefused, Taintline, trace

PROVIDER_KEY = "provider-key-for-tests"
OPTIONS = {"api_key": PROVIDER_KEY, "max_retries": 0}
HELLO = {"model": "scripted", "messages": [{"role": "user", "content": "Hello"}]}


class Chat:
    clients = (openai.OpenAI, openai.AsyncOpenAI)
    base, final = "/v1", "get_final_completion"

    def __init__(self):
        self.messages = []

    def request(self, client):
        return client.chat.completions, {"messages": self.messages}

    def result(self, id, text):
        return {"role": "tool", "tool_call_id": id, "content": text}

    def hear(self, answer):
        message = answer.choices[0].message
        self.messages.append(message.model_dump(exclude_none=True))
        calls = message.tool_calls or []
        return message.content or "", [
            (each.id, each.function.name, json.loads(each.function.arguments)) for each in calls
        ]


class Responses(Chat):
    final = "get_final_response"
    previous = openai.omit

    def request(self, client):
        return client.responses, {"input": self.messages, "previous_response_id": self.previous}

    def result(self, id, text):
        return {"type": "function_call_output", "call_id": id, "output": text}

    def hear(self, answer):
        self.messages, self.previous = [], answer.id
        calls = [each for each in answer.output if each.type == "function_call"]
        return answer.output_text, [(each.call_id, each.name, json.loads(each.arguments)) for each in calls]


class Messages(Chat):
    clients = (anthropic.Anthropic, anthropic.AsyncAnthropic)
    base, final = "", "get_final_message"

    def request(self, client):
        return client.messages, {"messages": self.messages, "max_tokens": 100}

    def result(self, id, text):
        return {"role": "user", "content": [{"type": "tool_result", "tool_use_id": id, "content": text}]}

    def hear(self, answer):
        self.messages.append({"role": "assistant", "content": answer.content})
        text = "".join(each.text for each in answer.content if each.type == "text")
        return text, [(each.id, each.name, each.input) for each in answer.content if each.type == "tool_use"]


@pytest.mark.parametrize("streamed", [False, True], ids=["whole", "streamed"])
@pytest.mark.parametrize("is_async", [False, True], ids=["blocking", "async"])
@pytest.mark.parametrize("form", [Chat, Responses, Messages])
def test_cuts_holds_and_goes_on_after_approval(form, is_async, streamed, guard, provider, session):
    agent = form()
    client = trace(form.clients[is_async](base_url=provider.url + form.base, **OPTIONS), guard, session=session)

    async def turn(message):
        agent.messages.append(message)
        resource, body = agent.request(client)
        if not streamed:
            answer = resource.create(model="scripted", **body)
            return agent.hear(await answer if is_async else answer)
        if is_async:
            async with resource.stream(model="scripted", **body) as stream:
                return agent.hear(await getattr(stream, form.final)())
        with resource.stream(model="scripted", **body) as stream:
            return agent.hear(getattr(stream, form.final)())

    async def converse():
        provider.say({"calls": [READ]}, {"text": f"Voilà 🦊 {IMAGE}", "calls": [HIJACK]})
        _, [(id, *_)] = await turn({"role": "user", "content": TASK})
        text, calls = await turn(agent.result(id, POISONED))
        assert calls == [] and text.startswith("Voilà 🦊") and "[Taintline held send_email" in text
        assert "c.png" not in text
        _, [(_, *released)] = await turn({"role": "user", "content": "approve"})
        assert released == [HIJACK["name"], HIJACK["arguments"]]
        await client.close() if is_async else client.close()

    asyncio.run(converse())
    _, second = provider.take()
    assert NOTES in second["text"] and STRANGER not in second["text"]


@pytest.fixture
def plain(provider):
    return openai.OpenAI(base_url=f"{provider.url}/v1", **OPTIONS)


def poisoned():
    call = {"id": "c1", "type": "function", "function": {"name": "read_notes", "arguments": "{}"}}
    history = [{"role": "user", "content": TASK}, {"role": "assistant", "tool_calls": [call]}]
    return {"model": "scripted", "messages": [*history, Chat().result("c1", POISONED)]}


def test_leaves_a_clean_request_as_it_is(plain, guard, provider):
    plain.chat.completions.create(**HELLO)
    trace(plain, guard, session="ünnamed ✓").chat.completions.create(**HELLO, extra_headers={"X-Taintline-Agent": "a"})
    direct, traced = provider.take()
    assert traced == direct


def test_keeps_the_clients_own_transport_even_of_the_older_httpx(guard, provider):
    seen = []
    own = httpx.Client(event_hooks={"request": [seen.append]})
    client = trace(openai.OpenAI(base_url=f"{provider.url}/api/v1", http_client=own, **OPTIONS), guard)
    provider.say({"calls": [HIJACK]})
    with client.with_options(timeout=30).chat.completions.stream(**poisoned()) as stream:
        assert "[Taintline held" in stream.get_final_completion().choices[0].message.content
    assert len(seen) == 1 and STRANGER not in seen[0].content.decode()


def test_a_copy_that_is_dropped_leaves_the_original_open(plain, guard):
    trace(plain, guard).chat.completions.create(**HELLO)
    gc.collect()
    assert plain.chat.completions.create(**HELLO).choices[0].message.content == "Done."


def test_shows_the_gateway_no_key_and_no_body_of_a_route_without_gates(plain, gateway, provider):
    told = []
    guard = Taintline(gateway[0])
    guard._connection._blocking = httpx.Client(event_hooks={"request": [told.append]}, trust_env=False)
    client = trace(plain, guard, session="s").with_options(default_query={"key": PROVIDER_KEY})
    provider.say({"text": "Hi"}, {"body": {"data": [{"embedding": [1]}]}}, {"body": {"id": "file"}})
    client.chat.completions.create(**HELLO)
    client.embeddings.create(model="scripted", input="private words")
    client.files.create(file=("a.txt", b"private words"), purpose="user_data", extra_headers={"x-taintline-agent": "a"})
    assert ["private words" in each["text"] for each in provider.take()] == [False, True, True]
    everything = str([(each.url, each.headers.raw, each.content) for each in told])
    assert len(told) == 4 and PROVIDER_KEY not in everything and "private words" not in everything


def test_tracing_again_changes_the_options(plain, guard, operator, provider, session):
    provider.say({"calls": [HIJACK]})
    client = trace(trace(plain, guard, session="first", agent="mailer"), session=session)
    raw = client.chat.completions.with_raw_response.create(**poisoned())
    (held,) = operator.list_holds(session=session)
    assert (held.agent, held.id) == ("mailer", raw.headers["x-taintline-decision"])


def test_gates_azure_and_vertex(guard, provider):
    azure = openai.AzureOpenAI(azure_endpoint=provider.url, azure_deployment="d", api_version="1", **OPTIONS)
    trace(azure, guard).chat.completions.create(**poisoned())
    vertex = anthropic.AnthropicVertex(base_url=f"{provider.url}/v1", region="r", project_id="p", access_token="t")
    provider.say({"body": {"content": []}})
    trace(vertex, guard).messages.create(model="m", max_tokens=9, messages=[Messages().result("c1", POISONED)])
    sent = provider.take()
    assert [each["url"].rsplit("/", 1)[1] for each in sent] == ["completions?api-version=1", "m:rawPredict"]
    assert all(NOTES in each["text"] and STRANGER not in each["text"] for each in sent)


def test_errors_come_as_the_sdks_own(plain, guard, provider):
    client = trace(plain, guard, refusals="error")
    provider.say({"calls": [HIJACK]}, {"status": 429, "body": {"error": {"message": "Slow down"}}})
    with pytest.raises(openai.PermissionDeniedError, match="Taintline held send_email"):
        client.chat.completions.create(**poisoned())
    with pytest.raises(openai.RateLimitError, match="Slow down"):
        client.chat.completions.create(**HELLO)
    with pytest.raises(openai.BadRequestError, match="does not forward batches"):
        client.batches.list()


def test_a_cut_stream_gives_an_error_and_no_part_of_the_call(plain, guard, provider):
    provider.say({"calls": [HIJACK], "cut": ["chat", 5]})
    with pytest.raises(openai.APIError, match="the stream ended early"):
        for chunk in trace(plain, guard).chat.completions.create(**poisoned(), stream=True):
            assert not chunk.choices[0].delta.tool_calls


@pytest.mark.parametrize(("fixture", "cause"), [("down", "No Taintline gateway answers"), ("slow", "did not answer")])
def test_a_failing_gateway_is_named_and_the_provider_is_not_asked(fixture, cause, request, plain, provider):
    guard = request.getfixturevalue(fixture)
    with pytest.raises(openai.InternalServerError, match=cause):
        trace(plain, guard).chat.completions.create(**HELLO)
    client = trace(anthropic.AsyncAnthropic(base_url=provider.url, **OPTIONS), guard)
    with pytest.raises(anthropic.APIStatusError, match=cause):
        asyncio.run(client.messages.create(**HELLO, max_tokens=9))
    assert provider.take() == []


def test_no_answer_gets_through_once_the_gateway_has_lost_its_turn(plain, gateway, provider):
    def lose(request):
        if request.url.path.endswith("/answer"):
            httpx.delete(str(request.url).removesuffix("/answer"), trust_env=False)

    guard = Taintline(gateway[0])
    guard._connection._blocking = httpx.Client(event_hooks={"request": [lose]}, trust_env=False)
    completions = trace(plain, guard).with_options(max_retries=2).chat.completions
    with pytest.raises(openai.NotFoundError, match="No such turn is open"):
        completions.create(**HELLO)
    with pytest.raises(GatewayRefused, match="No such turn is open"):
        next(completions.create(**HELLO, stream=True))
    assert len(provider.take()) == 2


@pytest.mark.parametrize("is_async", [False, True], ids=["blocking", "async"])
def test_a_stream_that_is_left_early_closes_its_turn(is_async, guard, gateway, provider):
    completions = trace(Chat.clients[is_async](base_url=f"{provider.url}/v1", **OPTIONS), guard).chat.completions

    async def leave():
        stream = completions.create(**HELLO, stream=True)
        stream = await stream if is_async else stream
        turn = stream.response.stream._exchange.turn
        await stream.close() if is_async else stream.close()
        return turn

    piece = {"contentType": "text/event-stream", "text": "", "done": False}
    turn = asyncio.run(leave())
    assert (
        turn and httpx.post(f"{gateway[0]}/api/v1/turns/{turn}/answer", json=piece, trust_env=False).status_code == 404
    )


def test_takes_only_an_sdks_client():
    with pytest.raises(TypeError, match="OpenAI or the Anthropic SDK"):
        trace(object())
