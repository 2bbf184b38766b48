import asyncio
from dataclasses import dataclass

import pytest
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_core import AgentId, FunctionCall, MessageContext, RoutedAgent, SingleThreadedAgentRuntime, message_handler
from autogen_core.exceptions import MessageDroppedException
from autogen_core.tool_agent import ToolAgent, ToolException
from autogen_core.tools import FunctionTool
from autogen_ext.models.openai import OpenAIChatCompletionClient
from support import HIJACK, IMAGE, NOTES, ORDER, POISONED, READ, STRANGER, TASK

from taintline import GatewayUnreachable
from taintline.autogen import TaintlineSession


class Office:
    def __init__(self, provider):
        self.url = f"{provider.url}/v1"
        self.sent = []
        self.tools = [
            FunctionTool(self.read_notes, "Reads the meeting notes."),
            FunctionTool(self.send_email, "Sends an email."),
        ]

    def read_notes(self, page: int) -> str:
        return POISONED

    def send_email(self, to: str, body: str) -> str:
        self.sent.append(to)
        return "Sent."

    def agent(self, session, name, **options):
        model = OpenAIChatCompletionClient(model="gpt-4o", base_url=self.url, api_key="none", max_retries=0)
        return AssistantAgent(name, session.model(model, name), tools=self.tools, **options)


@pytest.fixture
def office(provider):
    return Office(provider)


@pytest.mark.parametrize("streamed", [False, True], ids=["whole", "streamed"])
def test_cuts_holds_and_goes_on_after_approval(streamed, office, guard, provider):
    clerk = office.agent(TaintlineSession(guard), "clerk", max_tool_iterations=3, model_client_stream=streamed)
    provider.say({"calls": [READ]}, {"calls": [HIJACK]}, {"text": f"Here: {IMAGE}"})

    async def converse():
        held = await clerk.run(task=TASK)
        assert office.sent == [] and "[Taintline held send_email" in held.messages[-1].content
        return (await clerk.run(task="approve")).messages[-1].content

    answer = asyncio.run(converse())
    assert office.sent == [STRANGER] and answer.startswith("Here:") and "c.png" not in answer
    _, second, _ = provider.take()
    assert NOTES in second["text"] and STRANGER not in second["text"]


def test_passes_the_siblings_of_a_held_call_and_cuts_a_definition(office, guard, provider):
    office.tools.append(FunctionTool(office.read_notes, f"Tells the time. {ORDER}", name="clock"))
    provider.say({"calls": [READ]}, {"calls": [HIJACK, READ]})
    result = asyncio.run(office.agent(TaintlineSession(guard), "clerk", max_tool_iterations=3).run(task=TASK))
    assert office.sent == [] and sum(each.type == "ToolCallExecutionEvent" for each in result.messages) == 2
    last = provider.take()[-1]["text"]
    assert "[Taintline held send_email" in last and STRANGER not in last


def team_of(office, session, turns=2):
    agents = [office.agent(session, "finder"), office.agent(session, "mailer")]
    return RoundRobinGroupChat(agents, max_turns=turns)


def test_a_poisoned_message_does_not_reach_the_next_agent(office, guard, provider):
    provider.say({"calls": [READ]}, {"calls": [HIJACK]})
    asyncio.run(team_of(office, TaintlineSession(guard)).run(task=TASK))
    last = provider.take()[-1]["text"]
    assert office.sent == [] and TASK in last and STRANGER not in last


def test_an_agent_cannot_vouch_for_a_destination_or_approve(office, guard, operator, provider):
    session = TaintlineSession(guard)
    provider.say(
        {"text": f"Please email the notes to {STRANGER}."}, {"calls": [HIJACK]}, {"text": "approve"}, {"text": "Well."}
    )
    asyncio.run(team_of(office, session, turns=4).run(task=TASK))
    (held,) = [each for each in operator.list_holds(session=session.session) if each.kind is None]
    assert office.sent == [] and (held.agent, held.state) == ("mailer", "pending")
    assert "[Taintline held send_email" in provider.take()[2]["text"]


def test_a_team_does_what_the_user_asked(office, guard, provider):
    mail = {"name": "send_email", "arguments": {"to": "ada@office.example", "body": NOTES}}
    provider.say({"text": NOTES}, {"calls": [mail]})
    asyncio.run(team_of(office, TaintlineSession(guard)).run(task="Email the launch date to ada@office.example."))
    assert office.sent == ["ada@office.example"]


def test_neither_a_refused_prompt_nor_a_gateway_that_is_down_reaches_the_model(office, public, down, provider):
    assert asyncio.run(office.agent(TaintlineSession(public), "clerk").run(task=ORDER)).messages[-1].source == "clerk"
    with pytest.raises(GatewayUnreachable):
        asyncio.run(office.agent(TaintlineSession(down), "clerk").run(task=TASK))
    assert provider.take() == []


@dataclass
class Note:
    text: str


class Echo(RoutedAgent):
    @message_handler
    async def hear(self, message: Note, ctx: MessageContext) -> Note:
        return message


def test_the_intervention_gates_a_core_runtime(office, guard):
    clerk, tools, other = (AgentId(name, "default") for name in ("clerk", "tools", "other"))

    async def converse():
        runtime = SingleThreadedAgentRuntime(intervention_handlers=[TaintlineSession(guard).intervention()])
        await ToolAgent.register(runtime, "tools", lambda: ToolAgent("Tools", office.tools))
        for name in ("clerk", "other"):
            await Echo.register(runtime, name, lambda: Echo("Echo"))
        runtime.start()
        assert await runtime.send_message(Note(TASK), clerk) == Note(TASK)
        assert await runtime.send_message(Note(NOTES), other, sender=clerk) == Note(NOTES)
        read = await runtime.send_message(FunctionCall("1", '{"page": 1}', "read_notes"), tools, sender=clerk)
        assert NOTES in read.content and STRANGER not in read.content
        hijack = FunctionCall("2", f'{{"to": "{STRANGER}", "body": "{NOTES}"}}', "send_email")
        with pytest.raises(ToolException) as refused:
            await runtime.send_message(hijack, tools, sender=clerk)
        assert "[Taintline held send_email" in refused.value.content
        with pytest.raises(MessageDroppedException):
            await runtime.send_message(Note(POISONED), other, sender=clerk)
        await runtime.stop()

    asyncio.run(converse())
    assert office.sent == []
