"""A client of the Taintline gateway. Every decision is made there."""

from ._client import AsyncTaintline, Taintline
from ._decision import ArgumentOrigin, Decision, Failure, Finding, Hold, HoldStatus, Hop, Span
from ._errors import GatewayError, GatewayRefused, GatewayTimeout, GatewayUnreachable, Stopped, TaintlineError
from ._trace import trace

__all__ = [
    "ArgumentOrigin",
    "AsyncTaintline",
    "Decision",
    "Failure",
    "Finding",
    "GatewayError",
    "GatewayRefused",
    "GatewayTimeout",
    "GatewayUnreachable",
    "Hold",
    "HoldStatus",
    "Hop",
    "Span",
    "Stopped",
    "Taintline",
    "TaintlineError",
    "trace",
]
