"""One request of a traced client, and its answer."""

import codecs
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

import httpx

from ._connection import Plan, present
from ._errors import GatewayError, GatewayRefused
from ._judge import SIGNATURE_HEADERS, Courier, read_review
from ._routes import ask

# All that the gateway sees of the headers, so that no key can reach it.
NAMING = re.compile(r"x-taintline-(?!key$).*|x-claude-code-.*-id|(x-)?session[-_]id|traceparent|anthropic-version")
# Any other body is shown only when the gateway asks for it: it may be a file, or an exchange of credentials.
SURELY_GATED = ("/messages", "/chat/completions", "/responses", "/converse", "/converse-stream", "enerateContent")
# These are wrong once the body has been decoded or changed.
BODY_HEADERS = ("content-length", "content-encoding", "content-md5", "content-digest", "digest", "etag")
CLOSING_SECONDS = 2


def _charset(headers: Mapping[str, str]) -> str:
    """AWS's binary stream travels as text with one character for each byte."""
    return "latin-1" if "amazon.eventstream" in headers.get("content-type", "").lower() else "utf-8"


def _opening(answer: Any) -> Mapping[str, Any]:
    if answer["next"] not in ("body", "send") and not answer["response"]:
        raise ValueError("no way on")
    return dict(answer)


def _without(headers: httpx.Headers, names: tuple[str, ...]) -> list[tuple[bytes, bytes]]:
    return [(name, value) for name, value in headers.raw if not name.decode().lower().startswith(names)]


class Exchange:
    """`library` is httpx or its fork httpx2, whichever the SDK uses. Their types differ only in name."""

    def __init__(self, library: Any, request: httpx.Request, names: Mapping[str, str], courier: Courier) -> None:
        self._courier = courier
        self._library = library
        self._request = request
        self._names = names
        self._added: Mapping[str, str] = {}
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.turn: str | None = None
        self.outgoing = request

    def open(self) -> Plan[httpx.Response | None]:
        """The gateway's own answer, or None when `outgoing` is to be sent."""
        request = self._request
        query = urlencode(present({name: request.url.params.get(name) for name in ("stream", "alt")}))
        path = request.url.raw_path.decode().partition("?")[0] + (query and f"?{query}")
        named = {name: value for name, value in request.headers.items() if NAMING.fullmatch(name)}
        head: dict[str, Any] = {"method": request.method, "path": path, "headers": {**self._names, **named}}
        head |= present({"judge": self._courier.offer()})
        try:
            opening: Mapping[str, Any] = {"next": "body"}
            if not request.url.path.endswith(SURELY_GATED):
                opening = yield from ask("POST", "/api/v1/turns", _opening, head)
            if opening["next"] == "body":
                opening = yield from ask("POST", "/api/v1/turns", _opening, {**head, "body": request.read().decode()})
        except GatewayError as error:
            return self._failure(error, {})
        if opening["next"] != "send":
            return self._ready(**opening["response"])
        self.turn, self._added = opening.get("turn"), opening.get("headers", {})
        if "body" in opening:
            self._send_instead(("x-taintline-", *BODY_HEADERS), content=opening["body"].encode())
        elif any(name.startswith("x-taintline-") for name in request.headers):
            self._send_instead(("x-taintline-",), stream=request.stream)
        return None

    def drop_stale_signature(self) -> bool:
        """True when `outgoing` is not the request that was signed, and must be signed again."""
        headers = self.outgoing.headers
        if self.outgoing is self._request or not headers.get("authorization", "").startswith("AWS4-"):
            return False
        for name in SIGNATURE_HEADERS:
            headers.pop(name, None)
        self.outgoing.read()
        return True

    def is_stream(self, answer: httpx.Response) -> bool:
        kind = answer.headers.get("content-type", "").lower()
        if re.search("event-?stream|ndjson", kind):
            return True
        return "json" not in kind and json.loads(self._request.content or "{}").get("stream") is True

    def whole(self, answer: httpx.Response) -> Plan[httpx.Response]:
        """Takes an answer that has been read."""
        try:
            reviewed = yield from self._review(answer, answer.content, done=True)
        except GatewayError as error:
            yield from self.close()
            # Another try would pay for another answer.
            return self._failure(error, {"x-should-retry": "false"})
        if "response" in reviewed:
            return self._ready(**reviewed["response"])
        self._added = reviewed.get("headers", {})
        if "text" in reviewed:
            return self.remade(answer, content=reviewed["text"].encode())
        answer.headers.update(self._added)
        return answer

    def piece(self, answer: httpx.Response, chunk: bytes | None) -> Plan[bytes]:
        """What may be handed on, now that this chunk has come. None stands for the end."""
        reviewed = yield from self._review(answer, chunk or b"", done=chunk is None)
        return str(reviewed.get("text", "")).encode(_charset(answer.headers))

    def close(self) -> Plan[None]:
        turn, self.turn = self.turn, None
        if turn:
            # A turn that cannot be closed expires.
            with suppress(GatewayError):
                yield from ask("DELETE", f"/api/v1/turns/{turn}", lambda _: None, None, timeout=CLOSING_SECONDS)

    def remade(self, answer: httpx.Response, **body: Any) -> httpx.Response:
        headers = [*_without(answer.headers, BODY_HEADERS), *self._added.items()]
        more = {"extensions": answer.extensions, "history": answer.history}
        response = self._response(answer.status_code, headers, **more, **body)
        if answer.is_closed:
            with suppress(RuntimeError):
                response.elapsed = answer.elapsed
        return response

    def _review(self, answer: httpx.Response, chunk: bytes, *, done: bool) -> Plan[Mapping[str, Any]]:
        kind = answer.headers.get("content-type", "")
        text = self._decoder.decode(chunk, done) if _charset(answer.headers) == "utf-8" else chunk.decode("latin-1")
        piece = {"contentType": kind, "text": text, "done": done}
        reviewed = yield from ask("POST", f"/api/v1/turns/{self.turn}/answer", read_review, piece)
        reviewed = yield from self._courier.settled(str(self.turn), reviewed)
        if reviewed["done"]:
            self.turn = None
        return reviewed

    def _send_instead(self, dropped: tuple[str, ...], **body: Any) -> None:
        request = self._request
        headers = _without(request.headers, dropped)
        self.outgoing = self._library.Request(
            request.method, request.url, headers=headers, extensions=request.extensions, **body
        )

    def _response(self, status: int, headers: Any, **more: Any) -> httpx.Response:
        response: httpx.Response = self._library.Response(status, headers=headers, request=self._request, **more)
        response.elapsed = timedelta()
        return response

    def _ready(self, status: int, headers: Mapping[str, str], body: str, **_: Any) -> httpx.Response:
        return self._response(status, headers, content=body.encode(_charset(headers)))

    def _failure(self, error: GatewayError, headers: Mapping[str, str]) -> httpx.Response:
        """As an answer, because the SDKs show its message, and would hide a raised error behind their own."""
        detail = {"type": "taintline_error", "message": str(error)}
        # Ollama's SDK wants the error to be text, and AWS's wants the message beside it.
        is_ollama = re.search("/api/[a-z_]+$", self._request.url.path)
        body = {"type": "error", "error": str(error) if is_ollama else detail, "message": str(error)}
        return self._response(error.status if isinstance(error, GatewayRefused) else 503, headers, json=body)
