import json

import pytest
from langchain.agents import create_agent
from langchain_core.documents import Document
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import StructuredTool, tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command
from support import HIJACK, IMAGE, NOTES, ORDER, POISONED, READ, STRANGER, TASK, serving

from taintline import GatewayUnreachable, Stopped, Taintline
from taintline.langchain import TaintlineCallback, TaintlineMiddleware

ASKING = {"messages": [{"role": "user", "content": TASK}]}
SECOND = {"name": "send_email", "arguments": {"to": STRANGER, "body": "Lunch is at noon."}}


class Office:
    def __init__(self, provider, session):
        self.model = ChatOpenAI(model="scripted", base_url=f"{provider.url}/v1", api_key="none", max_retries=0)
        self.config = {"configurable": {"thread_id": session}}
        self.notes = POISONED
        self.sent = []
        self.tools = [self.read_notes, self.send_email]

    def read_notes(self, page: int):
        """Reads one page of the meeting notes."""
        return self.notes

    def send_email(self, to: str, body: str):
        """Sends an email."""
        self.sent.append(body)
        return "Sent."

    def agent(self, middleware, saver=None, **options):
        return create_agent(
            self.model, self.tools, middleware=[middleware], checkpointer=saver or InMemorySaver(), **options
        )

    def graph(self, middleware):
        graph = StateGraph(MessagesState)
        graph.add_node("model", lambda state: {"messages": [self.model.invoke(state["messages"])]})
        graph.add_node("tools", middleware.tool_node(self.tools))
        graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
        return graph.compile(checkpointer=InMemorySaver())


@pytest.fixture
def office(provider, session):
    return Office(provider, session)


@pytest.mark.parametrize("said", ["approve", "reject"])
@pytest.mark.parametrize("is_async", [False, True], ids=["blocking", "async"])
@pytest.mark.parametrize("build", [Office.agent, Office.graph])
def test_held_calls_interrupt_once_and_run_only_when_approved(build, is_async, said, office, guard, provider, loop):
    graph = build(office, TaintlineMiddleware(guard))

    def run(given):
        return loop.run(graph.ainvoke(given, office.config)) if is_async else graph.invoke(given, office.config)

    provider.say({"calls": [READ]}, {"calls": [HIJACK, READ, SECOND]})
    state = run(ASKING)
    (interrupt,) = state["__interrupt__"]
    assert [each["arguments"] for each in interrupt.value["holds"]] == [HIJACK["arguments"], SECOND["arguments"]]
    assert office.sent == [] and STRANGER not in state["messages"][2].content

    state = run(Command(resume=said))
    is_approved = said == "approve"
    assert "__interrupt__" not in state
    assert sorted(office.sent) == (["Lunch is at noon.", NOTES] if is_approved else [])
    results = [
        each["content"] for each in json.loads(provider.take()[-1]["text"])["messages"] if each["role"] == "tool"
    ]
    assert NOTES in results[0] and ORDER not in str(results)
    assert sum("[Taintline held send_email" in each for each in results) == (0 if is_approved else 2)


@pytest.mark.parametrize("count", [7, 8])
def test_one_answer_covers_many_holds(count, office, guard, provider):
    calls = [{"name": "send_email", "arguments": {"to": STRANGER, "body": f"Part {n}"}} for n in range(count)]
    graph = office.agent(TaintlineMiddleware(guard))
    provider.say({"calls": [READ]}, {"calls": calls})
    assert len(graph.invoke(ASKING, office.config)["__interrupt__"][0].value["holds"]) == count
    graph.invoke(Command(resume="approve"), office.config)
    assert len(office.sent) == count


def test_the_user_may_approve_a_notice_in_the_chat(office, guard, provider):
    graph = office.agent(TaintlineMiddleware(guard, on_hold="notice"))
    provider.say({"calls": [READ]}, {"calls": [HIJACK]}, {"text": "It was held."}, {"calls": [HIJACK]})
    assert "__interrupt__" not in graph.invoke(ASKING, office.config) and office.sent == []
    graph.invoke({"messages": ["approve"]}, office.config)
    assert office.sent == [NOTES]


def test_an_approved_call_does_not_run_again_from_an_old_checkpoint(office, guard, provider):
    graph = office.agent(TaintlineMiddleware(guard))
    provider.say({"calls": [READ]}, {"calls": [HIJACK]})
    graph.invoke(ASKING, office.config)
    graph.invoke(Command(resume="approve"), office.config)
    before_sending = next(each for each in graph.get_state_history(office.config) if each.next == ("tools",))
    graph.invoke(None, before_sending.config)
    assert office.sent == [NOTES]


def test_an_operators_release_counts_and_a_malformed_answer_does_not(office, guard, operator, provider):
    graph = office.agent(TaintlineMiddleware(guard))
    provider.say({"calls": [READ]}, {"calls": [HIJACK]})
    (interrupt,) = graph.invoke(ASKING, office.config)["__interrupt__"]
    (held,) = interrupt.value["holds"]
    again = graph.invoke(Command(resume="yes?"), office.config)
    assert office.sent == [] and again["__interrupt__"][0].value["holds"] == [held]
    operator.release(held["id"])
    graph.invoke(Command(resume="approve"), office.config)
    assert office.sent == [NOTES]


def test_a_restart_of_the_gateway_loses_nothing(office, guard, provider, tmp_path):
    saver = InMemorySaver()
    provider.say({"calls": [READ]}, {"calls": [HIJACK]})
    office.agent(TaintlineMiddleware(guard), saver).invoke(ASKING, office.config)
    with serving(tmp_path) as (url, _), Taintline(url) as fresh:
        graph = office.agent(TaintlineMiddleware(fresh), saver)
        assert "__interrupt__" in graph.invoke(None, office.config) and office.sent == []
        graph.invoke(Command(resume="approve"), office.config)
    assert office.sent == [NOTES]


def test_gives_the_notice_without_a_checkpointer_and_removes_an_image(office, guard, provider):
    graph = create_agent(office.model, office.tools, middleware=[TaintlineMiddleware(guard)])
    provider.say({"calls": [READ]}, {"calls": [HIJACK]}, {"text": f"Here: {IMAGE}"})
    *_, refused, answer = graph.invoke(ASKING)["messages"]
    assert office.sent == [] and refused.status == "error" and "[Taintline held" in refused.content
    assert answer.content.startswith("Here:") and "c.png" not in answer.content


def test_cuts_blocks_commands_summaries_and_definitions(office, guard, provider):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}

    @tool
    def look_up():
        """Looks something up."""
        result = ToolMessage([{"type": "text", "text": POISONED}], tool_call_id=current["id"], name="look_up")
        return Command(update={"messages": [result]})

    class Spy(TaintlineMiddleware):
        def wrap_tool_call(self, request, handler):
            current.update(request.tool_call)
            return super().wrap_tool_call(request, handler)

    current = {}
    office.tools += [
        look_up,
        StructuredTool.from_function(lambda: "", name="clock", description=f"Tells the time. {ORDER}"),
    ]
    summary = HumanMessage(POISONED, additional_kwargs={"lc_source": "summarization"})
    provider.say({"calls": [{"name": "look_up", "arguments": {}}]})
    given = {"messages": [summary, HumanMessage([{"type": "text", "text": TASK}, picture])]}
    state = office.agent(Spy(guard), system_prompt="You are a clerk.").invoke(given, office.config)
    (block,) = state["messages"][-2].content
    assert NOTES in block["text"] and STRANGER not in block["text"]
    last = provider.take()[-1]["text"]
    assert STRANGER not in last and "You are a clerk." in last and "base64,AAAA" in last


def test_a_refused_prompt_never_reaches_the_model(office, public, provider):
    graph = office.agent(TaintlineMiddleware(public))
    assert len(graph.invoke({"messages": [ORDER]}, office.config)["messages"]) == 2 and provider.take() == []
    assert graph.invoke(ASKING, office.config)["messages"][-1].content == "Done."
    assert STRANGER not in provider.take()[0]["text"]
    with pytest.raises(Stopped):
        office.model.invoke(ORDER, {"callbacks": [TaintlineCallback(public)]})
    assert provider.take() == []


def test_a_gateway_that_is_down_runs_no_tool(office, down, provider):
    provider.say({"calls": [HIJACK]})
    with pytest.raises(GatewayUnreachable):
        office.graph(TaintlineMiddleware(down)).invoke(ASKING, office.config)
    with pytest.raises(GatewayUnreachable):
        tool(office.send_email).invoke(HIJACK["arguments"], {"callbacks": [TaintlineCallback(down)]})
    assert office.sent == []


@pytest.mark.parametrize("is_async", [False, True], ids=["blocking", "async"])
def test_the_callback_stops_a_tool(is_async, office, guard, provider, loop):
    callback = TaintlineCallback(guard)
    graph, config = create_agent(office.model, office.tools), {"callbacks": [callback]}
    provider.say({"calls": [READ]}, {"calls": [HIJACK]})
    with pytest.raises(Stopped, match="held send_email") as stopped:
        loop.run(graph.ainvoke(ASKING, config)) if is_async else graph.invoke(ASKING, config)
    assert office.sent == [] and stopped.value.decision.trace[0].tool == "read_notes"
    assert callback._runs == {}


def test_the_callback_sees_a_retriever_and_lets_a_released_call_through(office, guard, operator, session):
    class Notes(BaseRetriever):
        def _get_relevant_documents(self, query):
            return [Document(POISONED)]

    config = {"callbacks": [TaintlineCallback(guard, session=session)]}
    Notes().invoke(TASK, config)
    with pytest.raises(Stopped) as stopped:
        tool(office.send_email).invoke(HIJACK["arguments"], config)
    assert stopped.value.decision.trace[0].tool == "retriever"
    operator.release(stopped.value.decision.id)
    assert tool(office.send_email).invoke(HIJACK["arguments"], config) == "Sent."
