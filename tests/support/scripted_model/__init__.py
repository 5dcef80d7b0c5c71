"""A loopback HTTP server that speaks the providers' protocols and says what it is told to."""

from tests.support.scripted_model.script import Reply, Request
from tests.support.scripted_model.server import ScriptedModel

__all__ = ["Reply", "Request", "ScriptedModel"]
