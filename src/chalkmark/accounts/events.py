from chalkmark.core.events import Event


class UserErased(Event, frozen=True):
    """The user's rows are gone. For features that keep something of theirs outside the database."""

    kind = "accounts.user_erased"

    user_id: str
