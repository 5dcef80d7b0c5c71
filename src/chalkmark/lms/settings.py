from pydantic import NonNegativeFloat, PositiveFloat

from chalkmark.core.settings import EnvironmentSettings


class LmsSettings(EnvironmentSettings):
    lms_timeout_seconds: PositiveFloat = 60
    """How long an LMS may stay silent in one request."""
    lms_pause_seconds: NonNegativeFloat = 1
    """The first wait before a request is tried again. Each further wait is twice the last."""
    lms_rest_seconds: NonNegativeFloat = 20
    """How long after one sync of a course a webhook or a launch may start the next."""
    lms_file_hosts: str = ""
    """Hosts on the school's own network from which an LMS's files may come, with commas between."""
