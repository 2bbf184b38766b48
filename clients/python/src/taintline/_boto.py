"""Puts the gates between a boto3 client and its connections."""

import copy
import io
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import httpx

from ._transport import BlockingHttp, Tracing


class _Chunks(httpx.SyncByteStream):
    def __init__(self, raw: Any) -> None:
        self._raw = raw

    def __iter__(self) -> Iterator[bytes]:
        yield from self._raw.stream()

    def close(self) -> None:
        self._raw.close()


class _Raw(io.RawIOBase):
    """What botocore uses of a urllib3 response."""

    def __init__(self, response: httpx.Response) -> None:
        self._response, self._chunks, self._rest = response, response.iter_bytes(), b""

    def stream(self) -> Iterator[bytes]:
        # As a method's generator, it keeps this object from being closed as garbage.
        yield from self._chunks

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        if size is None or size < 0:
            data, self._rest = self._rest + b"".join(self._chunks), b""
            return data
        rest = self._rest or next(self._chunks, b"")
        data, self._rest = rest[:size], rest[size:]
        return data

    def readinto(self, buffer: Any) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._response.close()
        super().close()


class _Sender:
    """Sends one request with the client's own connections, as httpx would."""

    def __init__(self, client: Any, send: Callable[[Any], Any], prepared: Any) -> None:
        self._client, self._send, self._prepared = client, send, prepared

    def _url_of(self, request: httpx.Request) -> str:
        """As botocore spelled it, unless this is the judge's request."""
        own: str = self._prepared.url
        return own if request.url == httpx.URL(own) else str(request.url)

    def sign(self, request: httpx.Request) -> None:
        unsigned = import_module("botocore.awsrequest").AWSRequest(
            request.method, self._url_of(request), dict(request.headers), data=request.read()
        )
        unsigned.context = getattr(self._prepared, "context", None) or {}
        self._client._request_signer.sign("", unsigned)
        request.headers.update(dict(unsigned.headers.items()))

    def send(self, request: httpx.Request, **_: Any) -> httpx.Response:
        prepared = copy.copy(self._prepared)
        prepared.url = self._url_of(request)
        prepared.headers = type(prepared.headers)(request.headers.items())
        prepared.body, prepared.stream_output = request.read() or None, True
        answer = self._send(prepared)
        headers = list(answer.headers.items())
        return httpx.Response(answer.status_code, headers=headers, stream=_Chunks(answer.raw), request=request)


class TracedSend:
    def __init__(self, client: Any, inner: Callable[[Any], Any], tracing: Tracing) -> None:
        self._client, self.inner, self.tracing = client, inner, tracing

    def __call__(self, prepared: Any) -> Any:
        body = prepared.body.read() if hasattr(prepared.body, "read") else prepared.body
        content = bytes(body) if isinstance(body, bytearray) else body
        request = httpx.Request(prepared.method, prepared.url, headers=list(prepared.headers.items()), content=content)
        sender = _Sender(self._client, self.inner, prepared)
        response = BlockingHttp(httpx, sender, self.tracing, sender.sign).send(request, stream=True)
        headers = dict(response.headers)
        return import_module("botocore.awsrequest").AWSResponse(
            prepared.url, response.status_code, headers, _Raw(response)
        )


def traced_boto(client: Any, tracing_after: Callable[[Tracing | None], Tracing]) -> Any:
    send = client._endpoint._send
    inner, earlier = (send.inner, send.tracing) if isinstance(send, TracedSend) else (send, None)
    # copy.copy() would recurse in the client's __getattr__.
    traced = object.__new__(type(client))
    vars(traced).update(vars(client), _endpoint=copy.copy(client._endpoint))
    traced._endpoint._send = TracedSend(client, inner, tracing_after(earlier))
    return traced
