from ._decision import Decision


class TaintlineError(Exception):
    """The base of everything that this package raises."""


class GatewayError(TaintlineError):
    """The gateway gave no usable answer, so nothing has been cleared."""


class GatewayUnreachable(GatewayError):
    """Nothing answers at the gateway's address, or the connection broke."""


class GatewayTimeout(GatewayError):
    """The gateway did not answer in time."""


class GatewayRefused(GatewayError):
    """The gateway answered with an error. `type` is its code, such as `unauthorized`."""

    def __init__(self, message: str, status: int, type: str, retry_after: float | None = None) -> None:
        super().__init__(message, status, type, retry_after)
        self.status = status
        self.type = type
        self.retry_after = retry_after

    def __str__(self) -> str:
        return str(self.args[0])


class Stopped(TaintlineError):
    """A hold or block, raised where an adapter has no other way to stop the event."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.decision = decision

    def __str__(self) -> str:
        return self.decision.notice

    def __repr__(self) -> str:
        """LangChain logs this."""
        return f"Stopped({self.decision.notice!r})"
