"""For LangChain and LangGraph. Needs the `langchain` extra."""

from ._callback import TaintlineCallback
from ._middleware import TaintlineMiddleware

__all__ = ["TaintlineCallback", "TaintlineMiddleware"]
