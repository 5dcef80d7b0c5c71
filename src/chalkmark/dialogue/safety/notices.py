"""Email and webhook notices. They hold a link, and neither the student's name nor their words."""

import smtplib
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

import httpx

from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.vault import Vault
from chalkmark.dialogue.safety.options import MailServer

_TIMEOUT_SECONDS = 15


class UndeliveredError(ChalkmarkError):
    status = 424


@dataclass(frozen=True)
class Notice:
    event: str
    subject: str
    url: str


def send_mail(vault: Vault, server: MailServer, recipients: Sequence[str], notice: Notice) -> None:
    mail = EmailMessage()
    mail["From"], mail["To"] = server.sender, ", ".join(recipients)
    mail["Subject"] = " ".join(notice.subject.split())
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain="chalkmark.invalid")
    mail.set_content(f"{notice.subject}\n\nSign in to see it: {notice.url}\n")
    try:
        with _connect(server) as smtp:
            if server.security == "starttls":
                smtp.starttls(context=ssl.create_default_context())
            if server.username:
                password = server.encrypted_password
                smtp.login(server.username, vault.decrypt(password) if password else "")
            smtp.send_message(mail, to_addrs=list(recipients))
    except (OSError, UnicodeError) as error:
        raise UndeliveredError(f"The mail server {server.host} failed: {error}") from error


def post_webhook(url: str, notice: Notice) -> None:
    # Chat services show `text`, and would read angle brackets in a course's title as mentions.
    text = f"{notice.subject.replace('<', '‹').replace('>', '›')} {notice.url}"
    body = {"event": notice.event, "text": text, "url": notice.url}
    try:
        response = httpx.post(url, json=body, timeout=_TIMEOUT_SECONDS)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = type(error).__name__  # Its message would quote the address, which is a secret.
        raise UndeliveredError(f"The webhook could not be reached ({cause}).") from None
    if not response.is_success:
        raise UndeliveredError(f"The webhook answered with status {response.status_code}.")


def _connect(server: MailServer) -> smtplib.SMTP:
    if server.security == "tls":
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(server.host, server.port, timeout=_TIMEOUT_SECONDS, context=context)
    return smtplib.SMTP(server.host, server.port, timeout=_TIMEOUT_SECONDS)
