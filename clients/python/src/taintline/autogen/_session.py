from collections.abc import Collection
from uuid import uuid4

from autogen_core import InterventionHandler
from autogen_core.models import ChatCompletionClient

from .._client import Guard, connection_of
from ._history import Team
from ._intervention import Intervention
from ._judge import ClientJudge
from ._model import GuardedModel


class TaintlineSession:
    """One conversation of one agent or team."""

    def __init__(
        self, guard: Guard | None = None, *, session: str | None = None, users: Collection[str] = ("user",)
    ) -> None:
        """
        Args:
            guard: The gateway. The default is `Taintline()`.
            session: The default is a new name.
            users: The sources whose messages are a person's. Any other source is an agent.
        """
        self.session = session or f"autogen-{uuid4()}"
        people = frozenset([users] if isinstance(users, str) else users)
        self._team = Team(connection_of(guard), self.session, people)

    def model(self, client: ChatCompletionClient, agent: str) -> ChatCompletionClient:
        """The model client for the agent of this name. All that it reads, says and calls passes the gates."""
        return GuardedModel(client, self._team, agent)

    def intervention(self, model: ChatCompletionClient | None = None) -> InterventionHandler:
        """For a Core runtime whose agents have no guarded model client: gates what they send to each other.

        `model` is for the judge, since the runtime does not show which one made a call.
        """
        return Intervention(self._team, ClientJudge(model) if model else None)
