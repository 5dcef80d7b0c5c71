"""Settings, read from `CHALKMARK_*` environment variables."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from chalkmark.core.errors import InvalidInputError

if TYPE_CHECKING:
    from chalkmark.core.confinement import Allowance
    from chalkmark.maths.limits import Limits

MEGABYTE = 1024 * 1024


class EnvironmentSettings(BaseSettings):
    """Base of the shared settings and of each feature's own."""

    model_config = SettingsConfigDict(env_prefix="CHALKMARK_", env_ignore_empty=True, frozen=True)

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            faults = (
                f"CHALKMARK_{str(fault['loc'][0]).upper()}: "
                + fault["msg"].removeprefix("Value error, ")
                for fault in error.errors()
            )
            raise InvalidInputError("; ".join(faults)) from None


class Settings(EnvironmentSettings):
    home: Path = Field(default_factory=lambda: user_data_path("chalkmark", appauthor=False))
    cache: Path = Field(default_factory=lambda: user_cache_path("chalkmark", appauthor=False))
    database_url: SecretStr | None = None
    files_url: str | None = None
    secret_key: SecretStr | None = None
    public_url: str | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    log_format: Literal["text", "json"] = "text"
    metrics_token: SecretStr | None = None
    otlp_endpoint: str | None = None
    sign_in_days: PositiveInt = 14

    model: str | None = None
    model_url: str | None = None
    model_key: SecretStr | None = None
    model_calls_a_minute: PositiveInt = 60

    max_requests_at_once: PositiveInt = 100
    max_replies_at_once: PositiveInt = 100
    max_waiting_at_once: PositiveInt = 40

    max_document_mb: PositiveInt = 200
    max_document_pages: PositiveInt = 3_000
    max_archive_mb: PositiveInt = 2_048
    max_photo_mb: PositiveInt = 25
    max_photo_megapixels: PositiveInt = 60
    max_spreadsheet_mb: PositiveInt = 10
    max_spreadsheet_rows: PositiveInt = 50_000
    max_roster_students: PositiveInt = 2_000
    max_reading_mb: PositiveInt = 1_536
    max_reading_seconds: PositiveFloat = 30.0
    max_message_characters: PositiveInt = 20_000
    max_solution_steps: PositiveInt = 200
    max_expression_characters: PositiveInt = 5_000
    max_expression_depth: PositiveInt = 100
    max_symbolic_seconds: PositiveFloat = 3.0

    def reading_allowance(self, patience: float = 1) -> "Allowance":
        from chalkmark.core.confinement import Allowance

        return Allowance(self.max_reading_mb, self.max_reading_seconds * patience)

    @property
    def maths_limits(self) -> "Limits":
        from chalkmark.maths.limits import Limits

        return Limits(
            steps=self.max_solution_steps,
            characters=self.max_message_characters,
            expression_characters=self.max_expression_characters,
            nesting=self.max_expression_depth,
            seconds=self.max_symbolic_seconds,
        )

    @field_validator("home", "cache")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().absolute()

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("files_url")
    @classmethod
    def _s3_only(cls, url: str | None) -> str | None:
        if url and not url.startswith("s3://"):
            raise ValueError("give s3://BUCKET/PREFIX, or leave it unset to use the data folder")
        return url

    @field_validator("database_url")
    @classmethod
    def _postgresql_only(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith("postgres"):
            raise ValueError("give a postgresql:// URL, or leave it unset to use SQLite")
        return url
