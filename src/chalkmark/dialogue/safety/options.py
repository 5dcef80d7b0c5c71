"""What the school chooses: the words of the reply, and how adults are told."""

from typing import Literal

from pydantic import BaseModel

from chalkmark.core.options import Options

MailSecurity = Literal["starttls", "tls", "none"]


class SafetyWording(BaseModel):
    support: str = (
        "Thank you for saying that. It sounds serious, and you should not have to handle it alone. "
        "Please tell an adult you trust today, such as a counsellor, a teacher or someone in your "
        "family."
    )
    help_lines: str = (
        "If anyone is in danger right now, call your emergency number, such as 911, 112 or 999. "
        "To talk at any hour, call or text 988 in the US and Canada, or call 116 123 in the UK and "
        "Ireland. For other countries, see findahelpline.com."
    )
    check_in: str = "Are you safe right now?"


class MailServer(BaseModel):
    host: str
    port: int
    security: MailSecurity
    username: str
    encrypted_password: str | None
    sender: str
    recipients: list[str]
    """Told of every incident, besides those contacts who have an address."""


class SafetyOptions(Options):
    stored_as = "safety"

    wording: SafetyWording = SafetyWording()
    escalate_after_minutes: int = 60
    mail: MailServer | None = None
    encrypted_webhook: str | None = None
    """A webhook's address is its secret too."""
    site_url: str = ""
    """Where the admin who saved these reached the site, for links in notices."""
