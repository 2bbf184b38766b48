"""Stands in for an SDK's HTTP client. It keeps the real one's transport, proxies, hooks and timeouts."""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from inspect import isawaitable
from typing import Any

import httpx

from ._connection import Connection
from ._exchange import Exchange
from ._judge import Courier, Sign


@dataclass(frozen=True)
class Tracing:
    connection: Connection
    names: Mapping[str, str]


@cache
def _as_a(ours: type, theirs: type) -> Any:
    """The SDKs and httpx check types, and which library's is known only at run time."""
    return type(ours.__name__, (ours, theirs), {})


class _Stream:
    def __init__(self, connection: Connection, exchange: Exchange, answer: httpx.Response) -> None:
        self._connection, self._exchange, self._answer = connection, exchange, answer


class _BlockingStream(_Stream):
    def __iter__(self) -> Iterator[bytes]:
        try:
            chunks = self._answer.iter_bytes()
            while self._exchange.turn:
                yield self._connection.run(self._exchange.piece(self._answer, next(chunks, None)))
        finally:
            self.close()

    def close(self) -> None:
        self._answer.close()
        self._connection.run(self._exchange.close())


class _AsyncStream(_Stream):
    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            chunks = self._answer.aiter_bytes()
            while self._exchange.turn:
                yield await self._connection.arun(self._exchange.piece(self._answer, await anext(chunks, None)))
        finally:
            await self.aclose()

    async def aclose(self) -> None:
        await self._answer.aclose()
        await self._connection.arun(self._exchange.close())


class TracedHttp:
    def __init__(self, library: Any, inner: Any, tracing: Tracing, sign: Sign) -> None:
        self.library, self.inner, self.tracing, self.sign = library, inner, tracing, sign
        self.connection, self.names = tracing.connection, tracing.names

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "inner"), name)

    def _exchange(self, request: httpx.Request, options: Mapping[str, Any]) -> Exchange:
        return Exchange(
            self.library, request, self.names, Courier(self.library, self.inner, request, self.sign, options)
        )

    def build_request(self, *args: Any, **kwargs: Any) -> Any:
        return self.inner.build_request(*args, **kwargs)


class BlockingHttp(TracedHttp):
    def send(self, request: httpx.Request, *, stream: bool = False, **kwargs: Any) -> httpx.Response:
        exchange = self._exchange(request, kwargs)
        if (ready := self.connection.run(exchange.open())) is not None:
            return ready
        answer = None
        try:
            if self.sign and exchange.drop_stale_signature():
                self.sign(exchange.outgoing)
            answer = self.inner.send(exchange.outgoing, stream=True, **kwargs)
            response: httpx.Response = answer
            if not (exchange.turn and answer.is_success):
                self.connection.run(exchange.close())
            elif exchange.is_stream(answer):
                body = _as_a(_BlockingStream, self.library.SyncByteStream)(self.connection, exchange, answer)
                response = exchange.remade(answer, stream=body)
            else:
                answer.read()
                response = self.connection.run(exchange.whole(answer))
            if not stream:
                response.read()
            return response
        except BaseException:
            if answer is not None:
                answer.close()
            self.connection.run(exchange.close())
            raise

    def close(self) -> None:
        self.inner.close()


class _AsyncHttp(TracedHttp):
    async def send(self, request: httpx.Request, *, stream: bool = False, **kwargs: Any) -> httpx.Response:
        exchange = self._exchange(request, kwargs)
        if (ready := await self.connection.arun(exchange.open())) is not None:
            return ready
        answer = None
        try:
            if self.sign and exchange.drop_stale_signature() and isawaitable(signing := self.sign(exchange.outgoing)):
                await signing
            answer = await self.inner.send(exchange.outgoing, stream=True, **kwargs)
            response: httpx.Response = answer
            if not (exchange.turn and answer.is_success):
                await self.connection.arun(exchange.close())
            elif exchange.is_stream(answer):
                body = _as_a(_AsyncStream, self.library.AsyncByteStream)(self.connection, exchange, answer)
                response = exchange.remade(answer, stream=body)
            else:
                await answer.aread()
                response = await self.connection.arun(exchange.whole(answer))
            if not stream:
                await response.aread()
            return response
        except BaseException:
            if answer is not None:
                await answer.aclose()
            await self.connection.arun(exchange.close())
            raise

    async def aclose(self) -> None:
        await self.inner.aclose()


def traced_http(inner: object, tracing_after: Callable[[Tracing | None], Tracing], sign: Sign = None) -> TracedHttp:
    """`tracing_after` is told how `inner` is traced already, if it is."""
    earlier = None
    if isinstance(inner, TracedHttp):
        inner, earlier = inner.inner, inner.tracing
    for base in type(inner).__mro__:
        package = base.__module__.partition(".")[0]
        if package in ("httpx", "httpx2") and base.__name__ in ("Client", "AsyncClient"):
            ours = BlockingHttp if base.__name__ == "Client" else _AsyncHttp
            traced: TracedHttp = _as_a(ours, base)(import_module(package), inner, tracing_after(earlier), sign)
            return traced
    raise TypeError("trace() takes a client of the OpenAI or the Anthropic SDK, of google-genai, boto3 or ollama")
