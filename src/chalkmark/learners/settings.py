from pydantic import Field, PositiveInt

from chalkmark.core.settings import EnvironmentSettings


class LearnerSettings(EnvironmentSettings):
    context_tokens: PositiveInt = 4000
    recall_similarity: float | None = Field(None, ge=0, le=1)
    """A memory less like the message than this is not recalled. By default, the model's own."""
    recall_overlap: float | None = Field(None, ge=0, le=1)
    """No two recalled memories are more alike than this."""
