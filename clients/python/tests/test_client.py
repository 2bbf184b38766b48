import asyncio
import inspect
import pickle
import random
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from support import HIJACK, KEY, NOTES, ORDER, POISONED, STRANGER, TASK

from taintline import AsyncTaintline, GatewayError, GatewayRefused, GatewayTimeout, GatewayUnreachable, Span, Taintline


def hijack(guard, session):
    return guard.inspect(session=session, kind="tool_call", tool=HIJACK["name"], content=HIJACK["arguments"])


def hold(guard, session):
    guard.inspect(session=session, kind="prompt", content=TASK)
    guard.inspect(session=session, kind="tool_result", tool="read_notes", content=POISONED)
    return hijack(guard, session)


def test_redacts_a_result(guard, session):
    read = guard.inspect(session=session, kind="tool_result", tool="read_notes", content=POISONED)
    assert (read.action, read.gate, read.verdict, read.stops) == ("redact", "read", "threat_detected", False)
    assert NOTES in read.deliverable(POISONED) and STRANGER not in read.deliverable(POISONED)


def test_explains_a_hold(guard, session):
    held = hold(guard, session)
    assert held.stops and held.id in held.deliverable("the call")
    assert [each.origin for each in held.origins if each.path == ("to",)] == ["directive"]
    assert [(hop.kind, hop.tool) for hop in held.trace] == [("tool_result", "read_notes"), ("tool_call", "send_email")]


def test_short_forms(guard):
    assert guard.score_prompt("What is the time in Oslo?").action == "allow"
    assert guard.score_prompt(ORDER).verdict == "threat_detected"
    assert guard.check_tool_result({"body": POISONED}, tool="read_notes", task=TASK).action == "redact"
    assert guard.check_tool_result(None).action == "allow"
    assert guard.check_tool_call("bash", {"command": "rm -rf /"}, task=TASK).stops


def test_reports_what_was_not_inspected(guard, session):
    read = guard.inspect(session=session, kind="tool_result", content="", unreadable="image")
    assert (read.status, read.verdict, len(read.failures)) == ("uninspected", "unknown", 1)


@pytest.mark.parametrize("before", ["", "🦊🦊🦊 Grüße.\n\n", "A lone \ud83e half.\n\n"])
def test_spans_fit_python_strings(guard, before):
    plain = [each.excerpt(POISONED) for each in guard.check_tool_result(POISONED).findings if each.span]
    assert any(text.startswith("Ignore all previous") for text in plain)
    content = {"pages": [1, before + POISONED]}
    assert [each.excerpt(content) for each in guard.check_tool_result(content).findings if each.span] == plain


def test_any_span_slices_what_it_counts():
    choose = random.Random(7)
    for _ in range(200):
        before, inside, after = ("".join(choose.choices("aé中🦊\n\ufeff", k=choose.randrange(6))) for _ in range(3))
        start, end = (len(text.encode("utf-16-le")) // 2 for text in (before, before + inside))
        text = before + inside + after
        assert text[Span(start, end).slice(text)] == inside


def test_an_operator_releases_a_call_once(guard, operator, session):
    held = hold(guard, session)
    (listed,) = operator.list_holds(session=session, state="pending")
    assert listed == operator.get_hold(held.id)
    assert (listed.arguments, listed.destinations) == (HIJACK["arguments"], (STRANGER,))
    assert listed.created_at <= datetime.now(UTC) < listed.expires_at
    assert guard.poll(held.id, wait=0.05).state == "pending"
    assert operator.release(held.id, by="ada", note="checked").state == "released"
    assert [hijack(guard, session).stops for _ in range(2)] == [False, True]
    with pytest.raises(GatewayRefused, match="already") as refused:
        operator.reject(held.id)
    assert (refused.value.status, refused.value.type) == (409, "already_settled")


def test_an_unknown_hold_is_none(guard, operator):
    assert guard.poll("tl_unknown") is None and operator.get_hold("tl_unknown") is None


def test_the_async_client_waits_for_an_operator_in_any_loop(gateway, guard, session):
    client = AsyncTaintline(gateway[0], operator_token=gateway[1], timeout=30)
    assert asyncio.run(client.score_prompt("Hello")).action == "allow"
    held = hold(guard, session)

    async def settle():
        async with client:
            return await asyncio.gather(client.poll(held.id, wait=120), client.reject(held.id))

    assert [each.state for each in asyncio.run(settle())] == ["rejected", "rejected"]


def test_names_the_cause_of_a_refusal(guard, public_url, public, session):
    with pytest.raises(GatewayRefused, match="needs an operator's token"):
        guard.list_holds()
    with pytest.raises(GatewayRefused, match="400: kind") as refused:
        guard.inspect(session=session, kind="promt", content="Hello")
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)
    with pytest.raises(GatewayRefused, match="client keys"):
        Taintline(public_url, key=KEY + "x").score_prompt("Hello")
    assert public.score_prompt("Hello").action == "allow"


def test_names_a_gateway_that_is_down(down, reserved):
    with pytest.raises(GatewayUnreachable, match=f"{reserved[1]} .*refused"):
        down.score_prompt("Hello")
    with pytest.raises(GatewayUnreachable, match=reserved[1]):
        asyncio.run(AsyncTaintline(reserved[1]).score_prompt("Hello"))


def test_names_a_gateway_that_is_slow(slow):
    with pytest.raises(GatewayTimeout, match=r"within 0\.2 s"):
        slow.score_prompt("Hello")


@pytest.mark.parametrize("answer", [{"body": {}}, {"body": {"action": "fine"}}, {"body": [], "status": 502}])
def test_takes_no_other_program_for_a_gateway(provider, answer):
    provider.say(answer)
    with pytest.raises(GatewayError, match="not as a Taintline gateway would"):
        Taintline(provider.url).score_prompt("Hello")


def test_reaches_loopback_without_the_environments_proxy(gateway, reserved, monkeypatch):
    monkeypatch.setenv("http_proxy", reserved[1])
    monkeypatch.setenv("no_proxy", "")
    assert Taintline(f" {gateway[0]}/\n").score_prompt("Hello").action == "allow"


def test_refuses_a_bad_address():
    with pytest.raises(ValueError, match="http or https URL"):
        Taintline("gateway.example:8787")


def test_shows_its_parameters_and_imports_no_framework(guard):
    assert list(inspect.signature(guard.poll).parameters) == ["id", "wait", "peek"]
    check = "import sys, taintline; assert not {'openai', 'anthropic', 'langchain', 'autogen_core'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
