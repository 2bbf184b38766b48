"""For AutoGen's AgentChat and Core. Needs the `autogen` extra."""

from ._session import TaintlineSession

__all__ = ["TaintlineSession"]
