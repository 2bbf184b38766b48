import copy
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from ._boto import traced_boto
from ._client import Guard, connection_of
from ._connection import present
from ._transport import Tracing, traced_http

SdkClient = TypeVar("SdkClient")


def _traced_google(client: Any, tracing_after: Callable[[Tracing | None], Tracing]) -> Any:
    api = copy.copy(client._api_client)
    api._httpx_client = traced_http(api._httpx_client, tracing_after)
    api._async_httpx_client = traced_http(api._async_httpx_client, tracing_after)
    # Given as the user's own, they are used in place of aiohttp and requests, and are not closed with the copy.
    ours = {"httpx_client": api._httpx_client, "httpx_async_client": api._async_httpx_client}
    api._http_options = api._http_options.model_copy(update=ours)
    api._aiohttp_sessions, api._authorized_session = {}, None
    # The original closes its connections when it is collected.
    api._original = client
    traced = object.__new__(type(client))
    traced._get_api_client = lambda **_: api
    traced.__init__()
    return traced


def _traced(client: Any, tracing_after: Callable[[Tracing | None], Tracing]) -> Any:
    if type(client).__name__ == "BedrockRuntime":
        return traced_boto(client, tracing_after)
    if hasattr(client, "_get_api_client"):
        return _traced_google(client, tracing_after)
    if hasattr(client, "with_options"):
        sign = getattr(client, "_prepare_request", None)
        return client.with_options(http_client=traced_http(client._client, tracing_after, sign))
    http = traced_http(client._client if hasattr(client, "_request_raw") else None, tracing_after)
    traced = copy.copy(client)
    traced._client = http
    return traced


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
    """Returns a copy of a client whose requests and answers pass the gates.

    It takes the clients of OpenAI, Anthropic, google-genai and ollama, and boto3's for bedrock-runtime.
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

    def tracing_after(earlier: Tracing | None) -> Tracing:
        if earlier is None:
            return Tracing(connection_of(guard), names)
        return Tracing(connection_of(guard) if guard else earlier.connection, {**earlier.names, **names})

    traced: SdkClient = _traced(client, tracing_after)
    return traced
