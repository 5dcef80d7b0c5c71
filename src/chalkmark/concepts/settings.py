from pydantic import Field, HttpUrl

from chalkmark.core.settings import EnvironmentSettings


class MapSettings(EnvironmentSettings):
    extractors: int = Field(4, ge=1, le=64)
    """How many requests a build may have with the language model at once."""
    dbpedia_url: HttpUrl | None = None
    """The search address of a DBpedia Lookup service. Unset means that nothing is looked up."""
