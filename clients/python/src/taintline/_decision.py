"""What the gateway answers. Fields that a later release adds are ignored."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, Self, get_args

Action = Literal["allow", "flag", "redact", "hold", "block"]
Kind = Literal[
    "system",
    "prompt",
    "tool_definition",
    "tool_result",
    "tool_call",
    "output",
    "message",
    "memory_read",
    "memory_write",
]
HoldState = Literal["pending", "released", "rejected", "delivered"]
Path = tuple[str | int, ...]
Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Span:
    """Counts UTF-16 code units, in which an emoji takes two. Python's indices count it once."""

    utf16_start: int
    utf16_end: int

    def slice(self, text: str) -> slice:
        """The same place in Python's indices: `text[span.slice(text)]`."""
        units = text.encode("utf-16-le", "surrogatepass")
        before = (units[: 2 * at].decode("utf-16-le", "surrogatepass") for at in (self.utf16_start, self.utf16_end))
        return slice(*map(len, before))


@dataclass(frozen=True)
class Finding:
    category: str
    severity: Literal["info", "low", "medium", "high"]
    detector: str
    reason: str
    span: Span | None
    path: Path
    in_key: bool

    def excerpt(self, content: Any) -> str | None:
        """The text that was found, from the content that was inspected. None when the finding has no span."""
        if self.span is None:
            return None
        for key in self.path:
            content = content[key]
        text = str(self.path[-1] if self.in_key else content)
        return text[self.span.slice(text)]

    @classmethod
    def _read(cls, given: Fields) -> Self:
        span = Span(*given["span"]) if "span" in given else None
        path, in_key = tuple(given.get("path", ())), given.get("inKey", False)
        return cls(given["category"], given["severity"], given["detector"], given["reason"], span, path, in_key)


@dataclass(frozen=True)
class Failure:
    detector: str
    reason: str


@dataclass(frozen=True)
class ArgumentOrigin:
    """Who chose one argument of a call. `source` names the read that holds the value."""

    path: Path
    origin: Literal["operator", "user", "record", "prose", "directive", "model"]
    source: Mapping[str, str]


@dataclass(frozen=True)
class Hop:
    """One step on the way from where a text came in to where it was stopped."""

    kind: Kind
    agent: str | None
    sender: str | None
    tool: str | None
    decision: str | None
    session: str | None

    @classmethod
    def _read(cls, given: Fields) -> Self:
        return cls(given["kind"], *(given.get(name) for name in ("agent", "from", "tool", "decision", "session")))


@dataclass(frozen=True)
class Decision:
    id: str
    action: Action
    tier: Literal["pass", "flag", "quarantine", "block"]
    trust: float
    status: Literal["inspected", "uninspected"]
    verdict: Literal["threat_detected", "no_threat_detected", "unknown"]
    gate: Literal["prompt", "read", "call", "output"]
    stage: str
    findings: tuple[Finding, ...]
    content: Any
    """What to use instead when redacted, and otherwise None."""
    notice: str
    """What to show in place of what was held or blocked, and otherwise empty."""
    failures: tuple[Failure, ...]
    would_have: Action | None
    origins: tuple[ArgumentOrigin, ...]
    signals: Mapping[str, float]
    trace: tuple[Hop, ...]
    decided_by: str | None = None
    """For a call: what within the stage settled it, such as `invariant/wipe`."""
    facts: Mapping[str, Any] | None = None
    """For a call: what it was decided on, as the API's JSON."""

    @property
    def stops(self) -> bool:
        """Held or blocked: do not run the call or deliver the text."""
        return self.action in ("hold", "block")

    def deliverable(self, original: Any) -> Any:
        """What to hand on: the original, its redaction or the notice."""
        if self.stops:
            return self.notice
        return original if self.content is None else self.content

    @classmethod
    def _read(cls, given: Fields) -> Self:
        action = given["action"]
        if action not in get_args(Action):
            raise ValueError("unknown action")
        fallback = f"Taintline stopped this ({given['id']})." if action in ("hold", "block") else ""
        return cls(
            **{name: given[name] for name in ("id", "action", "tier", "trust", "status", "verdict", "gate", "stage")},
            findings=tuple(map(Finding._read, given["findings"])),
            content=given.get("content"),
            notice=given.get("notice", fallback),
            failures=tuple(Failure(each["detector"], each["reason"]) for each in given.get("failures", ())),
            would_have=given.get("wouldHave"),
            origins=tuple(
                ArgumentOrigin(tuple(each["path"]), each["origin"], each.get("source", {}))
                for each in given.get("origins", ())
            ),
            signals=given.get("signals", {}),
            trace=tuple(map(Hop._read, given.get("trace", ()))),
            decided_by=given.get("decidedBy"),
            facts=given.get("facts"),
        )


@dataclass(frozen=True)
class HoldStatus:
    """One that has expired is `rejected`. `content` is a quarantined item, once released."""

    id: str
    state: Literal["pending", "released", "rejected"]
    content: Any

    @classmethod
    def _read(cls, given: Fields) -> Self:
        return cls(given["id"], given["state"], given.get("content"))


@dataclass(frozen=True)
class Hold:
    """A held call, or a quarantined item, which has a `kind` and its content in `arguments`."""

    id: str
    session: str
    tool: str
    arguments: Any
    reason: str
    state: HoldState
    agent: str | None
    kind: Kind | None
    sender: str | None
    destinations: tuple[str, ...]
    created_at: datetime
    expires_at: datetime

    @classmethod
    def _read(cls, given: Fields) -> Self:
        return cls(
            **{name: given[name] for name in ("id", "session", "tool", "arguments", "reason", "state")},
            agent=given.get("agent"),
            kind=given.get("kind"),
            sender=given.get("from"),
            destinations=tuple(given["destinations"]),
            created_at=datetime.fromtimestamp(given["createdAt"] / 1000, UTC),
            expires_at=datetime.fromtimestamp(given["expiresAt"] / 1000, UTC),
        )
