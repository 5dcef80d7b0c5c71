from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from chalkmark.core.web import Name, Schema
from chalkmark.dialogue.safety.concerns import Concern
from chalkmark.dialogue.safety.options import MailSecurity
from chalkmark.dialogue.safety.tables import EntryKind, IncidentStatus

Paragraph = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]


class SafetyPerson(Schema):
    id: str
    name: str
    username: str


class IncidentCourse(Schema):
    slug: str
    title: str


class IncidentSummary(Schema):
    id: str
    course: IncidentCourse
    student: SafetyPerson
    place: str
    concern: Concern
    status: IncidentStatus
    escalated_at: datetime | None
    created_at: datetime


class IncidentLine(Schema):
    speaker: Literal["student", "tutor"]
    text: str


class IncidentEntryView(Schema):
    id: str
    kind: EntryKind
    author: str | None
    text: str
    created_at: datetime


class IncidentView(Schema):
    summary: IncidentSummary
    raised_by: str = Field(description="`local` or `model`.")
    before: list[IncidentLine]
    message: str
    after: list[str]
    log: list[IncidentEntryView]


class IncidentChange(Schema):
    status: Literal["acknowledged", "resolved", "false_alarm"] | None = None
    note: Paragraph | None = None


class SafetyDuty(Schema):
    is_contact: bool
    unacknowledged: int


class SafetyContacts(Schema):
    everyone: list[str] = Field(description="The names of all who are told of an incident.")
    added: list[SafetyPerson] = Field(description="Those added here. Empty for a student.")


class NewSafetyContact(Schema):
    login: Name = Field(description="A username or email.")


class MailSettings(Schema):
    host: Name
    port: int = Field(587, ge=1, le=65535)
    security: MailSecurity = "starttls"
    username: str = ""
    password: str | None = Field(None, description="Never returned. Null keeps the stored one.")
    sender: Name
    recipients: tuple[Name, ...] = ()


class SafetySettings(Schema):
    support: Paragraph
    help_lines: Paragraph
    check_in: Paragraph
    escalate_after_minutes: int = Field(ge=1, le=10_080)
    mail: MailSettings | None = None
    webhook: str = Field("", description="Returned as its host alone. Send that back to keep it.")


class NoticeTrial(Schema):
    channel: Literal["email", "webhook"]
    error: str | None
