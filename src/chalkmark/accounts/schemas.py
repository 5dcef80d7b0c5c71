from datetime import datetime
from typing import Annotated, Self

from pydantic import Field

from chalkmark.accounts.tables import SignInKind, User
from chalkmark.core.web import Name, Schema

Password = Annotated[str, Field(max_length=1_000)]


class Credentials(Schema):
    username: Name = Field(description="A username or an email address.")
    password: Password


class PasswordChange(Schema):
    current_password: Password = Field("", description="Not needed for a one-time password.")
    new_password: Password


class Account(Schema):
    id: str
    username: str
    name: str
    email: str | None
    must_change_password: bool
    is_admin: bool
    can_teach: bool
    is_researcher: bool
    is_disabled: bool


class SignInView(Schema):
    id: str
    kind: SignInKind
    label: str
    created_at: datetime
    last_used_at: datetime
    expires_at: datetime | None
    is_current: bool = False


class TokenRequest(Schema):
    label: Name
    days: int | None = Field(None, ge=1, le=3_650, description="Null: until it is revoked.")


class NewToken(Schema):
    id: str
    token: str = Field(description="Shown once. Send it as `Authorization: Bearer <token>`.")


class NewAccount(Schema):
    name: Name
    username: Name | None = None
    email: Name | None = None
    is_admin: bool = False
    can_teach: bool = False
    is_researcher: bool = False


class AccountChange(Schema):
    name: Name | None = None
    is_admin: bool | None = None
    can_teach: bool | None = None
    is_researcher: bool | None = None
    is_disabled: bool | None = None


class OneTimePassword(Schema):
    user_id: str
    name: str
    username: str
    password: str

    @classmethod
    def of(cls, user: User, password: str) -> Self:
        return cls(user_id=user.id, name=user.name, username=user.username, password=password)
