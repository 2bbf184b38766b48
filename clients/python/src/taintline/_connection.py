"""The only code that talks to the gateway.

Everything else is a plan: a generator that yields requests and is sent their answers, so that one piece of code
serves blocking and asynchronous callers alike.
"""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable, Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx

from ._errors import GatewayError, GatewayRefused, GatewayTimeout, GatewayUnreachable

T = TypeVar("T")
DEFAULT_URL = "http://127.0.0.1:8787"
LOOPBACK = ("127.0.0.1", "::1", "localhost")


@dataclass(frozen=True)
class Request:
    method: str
    route: str
    read: Callable[[Any], Any]
    """Makes the result from the answer's JSON, and raises if that has the wrong shape."""
    fields: Mapping[str, Any] | None = None
    """The body of a POST, or else the query."""
    operator: bool = False
    wait: float = 0
    """How long the gateway was asked to wait."""
    timeout: float | None = None


@dataclass(frozen=True)
class Work:
    """A step of a plan that is no request to the gateway, in both forms. It must not raise."""

    run: Callable[["Connection"], Any]
    arun: Callable[["Connection"], Awaitable[Any]]


Plan = Generator[Request | Work, Any, T]


def present(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


class Connection:
    def __init__(
        self, url: str | None, key: str | None, operator_token: str | None, tenant: str | None, timeout: float
    ) -> None:
        self._url = (url or os.environ.get("TAINTLINE_URL") or DEFAULT_URL).strip().rstrip("/")
        address = httpx.URL()
        with suppress(httpx.InvalidURL):
            address = httpx.URL(self._url)
        if address.scheme not in ("http", "https") or not address.host:
            raise ValueError("The gateway's address must be an http or https URL")
        self._name = f"{address.scheme}://{address.netloc.decode()}"
        self._timeout = timeout
        # A token that was read from its file ends with a newline.
        self._client_headers = present({"x-taintline-key": key and key.strip()})
        bearer = operator_token and f"Bearer {operator_token.strip()}"
        self._operator_headers = present({"authorization": bearer, "x-taintline-tenant": tenant})
        self._settings: dict[str, Any] = {
            "trust_env": address.host not in LOOPBACK,
            "limits": httpx.Limits(max_connections=None, max_keepalive_connections=20),
        }
        self._blocking: httpx.Client | None = None
        self._by_loop: dict[asyncio.AbstractEventLoop, httpx.AsyncClient] = {}

    def run(self, plan: Plan[T]) -> T:
        try:
            request = next(plan)
            while True:
                if isinstance(request, Work):
                    request = plan.send(request.run(self))
                    continue
                try:
                    self._blocking = self._blocking or httpx.Client(**self._settings)
                    with self._failures(request):
                        result = self._result(request, self._blocking.request(**self._arguments(request)))
                except GatewayError as error:
                    request = plan.throw(error)
                else:
                    request = plan.send(result)
        except StopIteration as stop:
            value: T = stop.value
            return value

    async def arun(self, plan: Plan[T]) -> T:
        try:
            request = next(plan)
            while True:
                if isinstance(request, Work):
                    request = plan.send(await request.arun(self))
                    continue
                try:
                    with self._failures(request):
                        result = self._result(request, await self._in_loop().request(**self._arguments(request)))
                except GatewayError as error:
                    request = plan.throw(error)
                else:
                    request = plan.send(result)
        except StopIteration as stop:
            value: T = stop.value
            return value

    def close(self) -> None:
        client, self._blocking = self._blocking, None
        if client:
            client.close()

    async def aclose(self) -> None:
        self.close()
        if client := self._by_loop.pop(asyncio.get_running_loop(), None):
            await client.aclose()

    def _in_loop(self) -> httpx.AsyncClient:
        """Pooled connections die with the event loop that opened them."""
        loop = asyncio.get_running_loop()
        if loop not in self._by_loop:
            for ended in [other for other in list(self._by_loop) if other.is_closed()]:
                self._by_loop.pop(ended, None)
            self._by_loop[loop] = httpx.AsyncClient(**self._settings)
        return self._by_loop[loop]

    def _arguments(self, request: Request) -> dict[str, Any]:
        headers = self._operator_headers if request.operator else self._client_headers
        arguments = {
            "method": request.method,
            "url": self._url + request.route,
            "headers": {**headers, "content-type": "application/json"},
            "timeout": (request.timeout or self._timeout) + request.wait,
        }
        if request.method != "POST":
            return {**arguments, "params": request.fields}
        # A lone surrogate has no UTF-8, but its escape is good JSON.
        body = json.dumps(request.fields, ensure_ascii=False, allow_nan=False).encode(errors="backslashreplace")
        return {**arguments, "content": body}

    @contextmanager
    def _failures(self, request: Request) -> Iterator[None]:
        try:
            yield
        except httpx.TimeoutException as cause:
            limit = request.timeout or self._timeout
            raise GatewayTimeout(f"The Taintline gateway at {self._name} did not answer within {limit:g} s") from cause
        except httpx.LocalProtocolError:
            # Its message would quote the secret.
            raise GatewayError("The key, the token or the tenant holds a character that no header can") from None
        except httpx.RequestError as cause:
            why = str(cause) or type(cause).__name__
            raise GatewayUnreachable(f"No Taintline gateway answers at {self._name} ({why})") from cause

    def _result(self, request: Request, answer: httpx.Response) -> Any:
        status = answer.status_code
        try:
            if answer.is_success:
                return request.read(answer.json() if answer.content else None)
            error = answer.json()["error"]
            message = f"The Taintline gateway at {self._name} answered {status}: {error['message']}"
            retry_after = answer.headers.get("retry-after")
            raise GatewayRefused(message, status, error["type"], float(retry_after) if retry_after else None)
        except (ValueError, LookupError, TypeError, AttributeError) as cause:
            problem = f"{self._name} answered with status {status}, and not as a Taintline gateway would"
            raise GatewayError(problem) from cause
