from typing import Annotated

from pydantic import Field

from chalkmark.core.models import ModelRole
from chalkmark.core.models.endpoints import Address, Endpoint
from chalkmark.core.web import Schema

Timeout = Annotated[float, Field(ge=1, le=600, description="Seconds of silence to wait through.")]


class TutorView(Schema):
    has_model: bool
    has_materials: bool
    suggestions: list[str]
    max_message_characters: int


class ModelView(Address):
    has_key: bool


class ModelChoice(Endpoint):
    keep_key: bool = Field(
        False, description="With no `key`, use the one stored for this provider and address."
    )


class TaskView(Schema):
    name: str
    role: ModelRole


class ModelSetupView(Schema):
    default: ModelView | None
    roles: dict[ModelRole, ModelView | None]
    timeout_seconds: float
    from_environment: ModelView | None
    tasks: list[TaskView]


class ModelSetupChange(Schema):
    default: ModelChoice | None
    roles: dict[ModelRole, ModelChoice | None] = Field(
        {}, description="A role that is left out uses the default; null means no model."
    )
    timeout_seconds: Timeout = 60


class ModelTrial(Schema):
    model: ModelChoice
    timeout_seconds: Timeout = 60


class TrialResult(Schema):
    failure: str | None
    seconds: float
    input_tokens: int
    output_tokens: int


class Tokens(Schema):
    calls: int
    failures: int
    input_tokens: int
    output_tokens: int


class UsageLine(Tokens):
    course: str | None = Field(description="The short name. Null for tests and deleted courses.")
    course_title: str | None
    username: str | None = Field(description="Null for work done for the whole course.")
    name: str | None
