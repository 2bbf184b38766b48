"""Sends the judge's requests to the client's own model, so that the gateway never needs the provider's key."""

import asyncio
import hmac
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from inspect import isawaitable
from threading import Thread
from typing import Any

import httpx

from ._connection import Connection, Plan, Work
from ._errors import GatewayError
from ._routes import ask

Order = Mapping[str, Any]
Reviewed = Mapping[str, Any]
# Signs a request in place. An async client's returns an awaitable.
Sign = Callable[[httpx.Request], Any] | None
SIGNATURE_HEADERS = ("authorization", "x-amz-date", "x-amz-content-sha256", "x-amz-security-token")
# The event loop keeps no task alive.
_TASKS: set[asyncio.Task[None]] = set()
# So that the gateway can tell one key from another, and can test no guess at any.
SALT = secrets.token_bytes(32)
# These describe the client's own body, features or turn, and would be wrong on another request.
OWN_HEADERS = re.compile(
    r"content-|accept|anthropic-beta$|(x-)?idempotency-key$|digest$|(x-)?session[-_]id$"
    r"|x-(stainless|claude-code|codex|taintline)-|amz-sdk-"
)
ACCOUNT_HEADER = re.compile(r"auth|key|token|secret|cookie|organization|project|config|provider|host|url")
JSON = {"content-type": "application/json", "accept": "application/json"}


def is_subscription(url: httpx.URL, headers: Mapping[str, str]) -> bool:
    """Claude's OAuth tokens, ChatGPT's login and Copilot's. Their terms allow the client's own requests only."""
    return (
        "sk-ant-oat" in f"{headers.get('authorization')} {headers.get('x-api-key')}"
        or ("x-api-key" not in headers and "oauth-" in headers.get("anthropic-beta", ""))
        or "chatgpt-account-id" in headers
        or "copilot-integration-id" in headers
        or f".{url.host}".endswith((".chatgpt.com", ".githubcopilot.com"))
        or url.path.startswith("/backend-api")
    )


class Sender(ABC):
    """Carries the judge's requests to a model, and its replies to the gateway."""

    route: str

    @abstractmethod
    def read(self, answer: Any) -> Reviewed: ...

    @abstractmethod
    def _send(self, order: Order) -> Order: ...

    @abstractmethod
    async def _asend(self, order: Order) -> Order: ...

    def settled(self, id: str, reviewed: Reviewed) -> Plan[Reviewed]:
        """The review, once the judge has had its say. In `observe` the judge is asked behind the answer."""
        while reviewed.get("waiting"):
            reviewed = yield from self._carry(id, reviewed)
        if reviewed.get("judge"):
            yield _in_background(self._carry_on(id, reviewed))
        return reviewed

    def _carry(self, id: str, reviewed: Reviewed) -> Plan[Reviewed]:
        orders = reviewed.get("judge", [])
        replies = yield Work(lambda _: self._send_all(orders), lambda _: asyncio.gather(*map(self._asend, orders)))
        return (yield from ask("POST", f"{self.route}/{id}/judge", self.read, {"replies": replies}))

    def _carry_on(self, id: str, reviewed: Reviewed) -> Plan[None]:
        with suppress(GatewayError):
            while reviewed.get("judge"):
                reviewed = yield from self._carry(id, reviewed)

    def _send_all(self, orders: Sequence[Order]) -> list[Order]:
        pool = ThreadPoolExecutor()
        sending = [pool.submit(self._send, order) for order in orders]
        # A framework's blocking model has no time limit that can be set for one request.
        done, _ = wait(sending, max((order["timeoutMs"] / 1000 for order in orders), default=0))
        pool.shutdown(wait=False)
        return [each.result() for each in sending if each in done]


class Courier(Sender):
    """`inner` is the SDK's real HTTP client, so these requests go around the gates."""

    route = "/api/v1/turns"

    def __init__(
        self, library: Any, inner: Any, request: httpx.Request, sign: Sign, options: Mapping[str, Any]
    ) -> None:
        self._library, self._inner, self._request = library, inner, request
        self._options = {**options, "follow_redirects": False}
        is_signed = request.headers.get("authorization", "").startswith("AWS4-")
        self._sign = sign if is_signed else None
        self._headers = {
            name: value
            for name, value in request.headers.items()
            if not OWN_HEADERS.match(name) and not (is_signed and name in SIGNATURE_HEADERS)
        }

    def offer(self) -> Mapping[str, str] | None:
        if is_subscription(self._request.url, self._request.headers):
            return None
        url = self._request.url
        credentials = sorted(each for each in self._headers.items() if ACCOUNT_HEADER.search(each[0]))
        signer = re.findall(r"Credential=\w+", self._request.headers.get("authorization", ""))
        account = hmac.new(SALT, repr([url.params.get("key"), credentials, signer]).encode(), "sha256").hexdigest()
        return {"server": f"{url.scheme}://{url.netloc.decode()}", "account": account}

    def read(self, answer: Any) -> Reviewed:
        return read_review(answer)

    def _send(self, order: Order) -> Order:
        # Each SDK's transport and signer have errors of their own, and none may cost the caller their answer.
        with suppress(Exception):
            request = self._outgoing(order)
            if self._sign:
                self._sign(request)
            answer = self._inner.send(request, **self._options)
            answer.read()
            return _reply(order, answer)
        return {"id": order["id"]}

    async def _asend(self, order: Order) -> Order:
        with suppress(Exception):
            request = self._outgoing(order)
            if self._sign and isawaitable(signing := self._sign(request)):
                await signing
            return _reply(order, await self._inner.send(request, **self._options))
        return {"id": order["id"]}

    def _outgoing(self, order: Order) -> Any:
        # The gateway chooses the path and never the host, so that it cannot lead the key elsewhere.
        own = self._request
        url = own.url.copy_with(path=order["path"]).copy_remove_param("alt").copy_remove_param("$alt")
        extensions = {**own.extensions, "timeout": httpx.Timeout(order["timeoutMs"] / 1000).as_dict()}
        headers = {**self._headers, **JSON}
        return self._library.Request(
            "POST", url, headers=headers, content=order["body"].encode(), extensions=extensions
        )


def read_review(answer: Any) -> Reviewed:
    return {**answer, "done": answer["done"]}


def _in_background(plan: Plan[None]) -> Work:
    async def start(connection: Connection) -> None:
        task = asyncio.create_task(connection.arun(plan))
        _TASKS.add(task)
        task.add_done_callback(_TASKS.discard)

    return Work(lambda connection: Thread(target=connection.run, args=[plan], daemon=True).start(), start)


def _reply(order: Order, answer: httpx.Response) -> Order:
    # An error's words may repeat the key.
    return {"id": order["id"], "status": answer.status_code, "text": answer.text if answer.is_success else ""}
