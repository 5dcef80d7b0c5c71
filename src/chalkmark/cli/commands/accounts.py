from typing import Annotated

import typer

from chalkmark.core.errors import NotFoundError

app = typer.Typer()


@app.command()
def reset_password(username: Annotated[str, typer.Argument(help="Or an email address.")]) -> None:
    """Print a one-time password for an account, such as a locked-out admin's."""
    from chalkmark.accounts import users
    from chalkmark.wiring import open_site

    with open_site() as site, site.db.write() as db:
        if (user := users.find_user(db, username)) is None:
            raise NotFoundError(f"No account has the username or email “{username}”.")
        password = users.reset_password(db, user)
    typer.echo(password)
