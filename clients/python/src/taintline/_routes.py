"""The gateway's routes, as plans."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import quote

from ._connection import Plan, Request, present
from ._decision import Decision, Hold, HoldState, HoldStatus, Kind
from ._errors import GatewayRefused

T = TypeVar("T")
Event = Mapping[str, Any]
LONGEST_WAIT = 50.0
BATCH_SIZE = 1000


def ask(method: str, route: str, read: Callable[[Any], T], fields: Mapping[str, Any] | None, **more: Any) -> Plan[T]:
    result: T = yield Request(method, route, read, fields, **more)
    return result


def _decide(route: str, fields: Mapping[str, Any]) -> Plan[Decision]:
    return ask("POST", route, Decision._read, fields)


def _hold_route(id: str, rest: str = "") -> str:
    return f"/api/v1/holds/{quote(id, safe='')}{rest}"


def _if_known(plan: Plan[T]) -> Plan[T | None]:
    try:
        return (yield from plan)
    except GatewayRefused as error:
        if error.status == 404:
            return None
        raise


def inspect(
    *,
    session: str,
    kind: Kind,
    content: Any,
    tool: str | None = None,
    call_id: str | None = None,
    agent: str | None = None,
    sender: str | None = None,
    id: str | None = None,
    unreadable: str | None = None,
    end_user: str | None = None,
    trace_id: str | None = None,
) -> Plan[Decision]:
    """Decides one event in the light of its session. `sender` is the API's `from`."""
    names = {"tool": tool, "callId": call_id, "agent": agent, "from": sender, "id": id}
    more = {"unreadable": unreadable, "endUser": end_user, "traceId": trace_id}
    return _decide("/api/v1/inspect", {"session": session, "kind": kind, "content": content, **present(names | more)})


def inspect_all(events: Sequence[Event]) -> Plan[list[Decision]]:
    def read(answer: Any) -> list[Decision]:
        return [Decision._read(each) for each in answer["decisions"]]

    decisions: list[Decision] = []
    for start in range(0, len(events), BATCH_SIZE):
        batch = events[start : start + BATCH_SIZE]
        decisions += yield from ask("POST", "/api/v1/inspect/batch", read, {"events": batch})
    return decisions


def score_prompt(prompt: str) -> Plan[Decision]:
    """Decides a prompt, with no session."""
    return _decide("/v1/score-prompt", {"prompt": prompt})


def check_tool_result(result: Any, *, tool: str | None = None, task: str | None = None) -> Plan[Decision]:
    """Decides a tool's result, with no session. `task` is what the user asked for."""
    return _decide("/v1/tool-results", {"result": result, "tool": tool, "task": task})


def check_tool_call(tool: str, arguments: Any, *, task: str | None = None) -> Plan[Decision]:
    """Decides a call by what it does and by `task` alone, with no session."""
    return _decide("/v1/tool-calls", {"tool": tool, "arguments": arguments, "task": task})


def poll(id: str, *, wait: float = 0, peek: bool = False) -> Plan[HoldStatus | None]:
    """What became of a held event, waiting up to `wait` seconds while it is pending. None if there is no such hold.

    With `peek`, a released item gives no content and can still be sent again.
    """
    until = time.monotonic() + wait
    while True:
        turn = max(0, min(until - time.monotonic(), LONGEST_WAIT))
        query = {"waitMs": round(turn * 1000), "peek": peek}
        status = yield from _if_known(ask("GET", _hold_route(id, "/status"), HoldStatus._read, query, wait=turn))
        if status is None or status.state != "pending" or time.monotonic() >= until:
            return status


def list_holds(
    *, state: HoldState | None = None, session: str | None = None, limit: int = 100, masked: bool = False
) -> Plan[list[Hold]]:
    """For an operator: holds, newest first. `masked` masks secrets."""
    query = present({"state": state, "session": session, "limit": limit, "masked": masked})
    return ask("GET", "/api/v1/holds", lambda answer: list(map(Hold._read, answer["holds"])), query, operator=True)


def get_hold(id: str) -> Plan[Hold | None]:
    """For an operator: one hold, or None."""
    return _if_known(ask("GET", _hold_route(id), Hold._read, None, operator=True))


def release(id: str, *, by: str | None = None, note: str | None = None, always: bool = False) -> Plan[Hold]:
    """For an operator: lets it through once. Raises GatewayRefused (409) if it has expired or is settled."""
    fields = present({"by": by, "note": note, "always": always})
    return ask("POST", _hold_route(id, "/release"), Hold._read, fields, operator=True)


def reject(id: str, *, by: str | None = None, note: str | None = None) -> Plan[Hold]:
    """For an operator: refuses it. Raises GatewayRefused (409) if it has expired or is settled."""
    return ask("POST", _hold_route(id, "/reject"), Hold._read, present({"by": by, "note": note}), operator=True)
