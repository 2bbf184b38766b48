"""Has the judge ask a framework's model about the calls that an adapter posts as events."""

import hmac
import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx

from ._connection import Plan
from ._decision import Decision
from ._errors import GatewayRefused
from ._judge import SALT, Order, Sender, is_subscription
from ._routes import Event, ask, inspect_all


@dataclass(frozen=True)
class Question:
    name: str
    system: str
    user: str
    schema: dict[str, Any]
    seconds: float

    @classmethod
    def of(cls, order: Order) -> "Question":
        body = json.loads(order["body"])
        system, user = (message["content"] for message in body["messages"])
        shape = body["response_format"]["json_schema"]
        return cls(shape["name"], system, user, shape["schema"], order["timeoutMs"] / 1000)


@dataclass(frozen=True)
class Answer:
    text: str
    input_tokens: int = 0
    output_tokens: int = 0

    def reply_to(self, order: Order) -> Order:
        usage = {"prompt_tokens": self.input_tokens, "completion_tokens": self.output_tokens}
        body = {"choices": [{"message": {"content": self.text}}], "usage": usage}
        return {"id": order["id"], "status": 200, "text": json.dumps(body)}


def _failure(order: Order, error: Exception) -> Order:
    """Without a status it counts as a reply that holds no answer. An error's words may repeat the key."""
    status = getattr(error, "status_code", None)
    return {"id": order["id"], "status": status if isinstance(status, int) else 200, "text": "{}"}


class OwnModel(Sender):
    route = "/api/v1/calls"

    def __init__(self, name: str, client: Any) -> None:
        """`client` is the provider's SDK, where the framework shows it. Its key stays in this process."""
        self._name = name
        self._url = str(getattr(client, "base_url", "") or "model://unknown")
        given = getattr(client, "default_headers", {})
        keys = {"authorization": f"{getattr(client, 'api_key', '')} {getattr(client, 'auth_token', '')}"}
        self._headers = {name.lower(): value for name, value in given.items() if isinstance(value, str)} | keys

    @abstractmethod
    def ask(self, question: Question) -> Answer: ...

    @abstractmethod
    async def aask(self, question: Question) -> Answer: ...

    def offer(self) -> Mapping[str, str] | None:
        url = httpx.URL(self._url)
        if is_subscription(url, self._headers):
            return None
        account = hmac.new(SALT, self._headers["authorization"].encode(), "sha256").hexdigest()
        return {"server": f"{url.scheme}://{url.netloc.decode()}/{quote(self._name, safe='')}", "account": account}

    def read(self, answer: Any) -> Mapping[str, Any]:
        decision = Decision._read(answer["decision"]) if "decision" in answer else None
        return {"id": answer["id"], "decision": decision, "judge": answer.get("judge", []), "waiting": not decision}

    def _send(self, order: Order) -> Order:
        try:
            return self.ask(Question.of(order)).reply_to(order)
        except Exception as error:
            return _failure(order, error)

    async def _asend(self, order: Order) -> Order:
        try:
            return (await self.aask(Question.of(order))).reply_to(order)
        except Exception as error:
            return _failure(order, error)


def decide_calls(calls: Sequence[Event], model: OwnModel | None) -> Plan[list[Decision]]:
    offer = model.offer() if model else None
    if not model or not offer:
        return (yield from inspect_all(calls))
    decisions = []
    for call in calls:
        try:
            opened = yield from ask("POST", model.route, model.read, {"event": call, "judge": offer})
            decisions.append((yield from model.settled(opened["id"], opened))["decision"])
        except GatewayRefused as error:
            if error.status != 404:
                raise
            # The replies have reached another gateway, or one that has restarted.
            decisions += yield from inspect_all([call])
    return decisions
