"""Language models, behind a blocking interface. Every task has a local counterpart."""

from chalkmark.core.models.asking import Answer, ask, stream, warm_up
from chalkmark.core.models.calls import Call
from chalkmark.core.models.endpoints import Endpoint, Provider
from chalkmark.core.models.privacy import Person, Roster, Unrecorded, Verbatim
from chalkmark.core.models.setup import ModelSetup, has_model, model_name, save_setup
from chalkmark.core.models.tasks import TASKS, Image, ModelRole, Said, Task
from chalkmark.core.models.usage import Spender

Role = ModelRole

__all__ = [
    "TASKS",
    "Answer",
    "Call",
    "Endpoint",
    "Image",
    "ModelRole",
    "ModelSetup",
    "Person",
    "Provider",
    "Role",
    "Roster",
    "Said",
    "Spender",
    "Task",
    "Unrecorded",
    "Verbatim",
    "ask",
    "has_model",
    "model_name",
    "save_setup",
    "stream",
    "warm_up",
]
