import inspect
from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from . import _routes
from ._connection import Connection, Plan

P = ParamSpec("P")
T = TypeVar("T")


class Client:
    def __init__(
        self,
        url: str | None = None,
        *,
        key: str | None = None,
        operator_token: str | None = None,
        tenant: str | None = None,
        timeout: float = 60,
    ) -> None:
        """Nothing is sent until it is used.

        Args:
            url: Defaults to $TAINTLINE_URL, then http://127.0.0.1:8787.
            key: A client key, for a gateway that has them.
            operator_token: Only the operator's methods need it. Keep it out of the agent's reach.
            tenant: Whose holds the operator's methods act on.
            timeout: Seconds for one request.
        """
        self._connection = Connection(url, key, operator_token, tenant, timeout)


def _describe(method: Any, route: Callable[..., Any]) -> None:
    """So that help() shows the route's own parameters."""
    own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    method.__signature__ = inspect.Signature([own, *inspect.signature(route).parameters.values()])
    method.__name__, method.__doc__ = route.__name__, route.__doc__


def _blocking(route: Callable[P, Plan[T]]) -> Callable[Concatenate[Client, P], T]:
    def method(self: Client, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._connection.run(route(*args, **kwargs))

    _describe(method, route)
    return method


def _awaitable(route: Callable[P, Plan[T]]) -> Callable[Concatenate[Client, P], Coroutine[Any, Any, T]]:
    async def method(self: Client, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._connection.arun(route(*args, **kwargs))

    _describe(method, route)
    return method


class Taintline(Client):
    """A running gateway. Threads may share it. Every failure raises a GatewayError."""

    inspect = _blocking(_routes.inspect)
    score_prompt = _blocking(_routes.score_prompt)
    check_tool_result = _blocking(_routes.check_tool_result)
    check_tool_call = _blocking(_routes.check_tool_call)
    poll = _blocking(_routes.poll)
    list_holds = _blocking(_routes.list_holds)
    get_hold = _blocking(_routes.get_hold)
    release = _blocking(_routes.release)
    reject = _blocking(_routes.reject)

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncTaintline(Client):
    """A running gateway, for asyncio. Every failure raises a GatewayError."""

    inspect = _awaitable(_routes.inspect)
    score_prompt = _awaitable(_routes.score_prompt)
    check_tool_result = _awaitable(_routes.check_tool_result)
    check_tool_call = _awaitable(_routes.check_tool_call)
    poll = _awaitable(_routes.poll)
    list_holds = _awaitable(_routes.list_holds)
    get_hold = _awaitable(_routes.get_hold)
    release = _awaitable(_routes.release)
    reject = _awaitable(_routes.reject)

    async def close(self) -> None:
        await self._connection.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


Guard = Taintline | AsyncTaintline


def connection_of(guard: Guard | None) -> Connection:
    """Adapters take either client, and wait in whichever way their framework does."""
    return (guard or Taintline())._connection
