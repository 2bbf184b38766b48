from typing import Any, Literal, TypeVar

from ._client import Guard, connection_of
from ._connection import present
from ._transport import TracedHttp, traced_http

SdkClient = TypeVar("SdkClient")


def trace(
    client: SdkClient,
    guard: Guard | None = None,
    *,
    session: str | None = None,
    agent: str | None = None,
    parent: str | None = None,
    end_user: str | None = None,
    trace_id: str | None = None,
    refusals: Literal["reply", "error"] | None = None,
) -> SdkClient:
    """Returns a copy of an OpenAI or Anthropic client whose requests and answers pass the gates.

    The client itself stays unguarded. Tracing a traced client changes its options.

    Args:
        guard: The gateway. The default is `Taintline()`.
        session: Names the conversation. Without it, each request is decided from its own history alone.
        parent: The agent that started this one, whose words its prompt then is.
        refusals: Whether a refusal is a notice in an ordinary answer, or an error. The default is the gateway's.
    """
    given = {
        "session": session,
        "agent": agent,
        "parent-agent": parent,
        "user": end_user,
        "trace-id": trace_id,
        "refusals": refusals,
    }
    names = {f"x-taintline-{name}": str(value) for name, value in present(given).items()}
    inner = getattr(client, "_client", None)
    if isinstance(inner, TracedHttp):
        connection = connection_of(guard) if guard else inner.connection
        http = traced_http(inner.inner, connection, {**inner.names, **names})
    else:
        http = traced_http(inner, connection_of(guard), names)
    original: Any = client
    traced: SdkClient = original.with_options(http_client=http)
    return traced
