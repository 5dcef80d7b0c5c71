"""Putting a backup in place, on either kind of database and file store."""

import json
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from chalkmark.accounts.tables import User
from chalkmark.core import backups
from chalkmark.core.errors import ConflictError, InvalidInputError
from chalkmark.core.migrations import refuse_newer, upgrade
from chalkmark.core.site import Site
from chalkmark.core.snapshots import copy_rows, sqlite_at
from chalkmark.core.vault import keep_secret
from chalkmark.courses.tables import Course

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError)


def restore(site: Site, path: Path, *, replace: bool, notify: Callable[[str], None]) -> None:
    """The backup is read whole before anything changes, and the rows go in one transaction."""
    if site.locks.any_held():
        raise ConflictError("This site is running. Stop its servers and workers first.")
    is_in_use = has_data(site)
    if is_in_use and not replace:
        raise ConflictError(
            "This site has data already. Restore into another CHALKMARK_HOME or database, "
            "or give --replace, which first backs up what is here."
        )
    with (
        _opened(path) as archive,
        tempfile.TemporaryDirectory(dir=site.settings.home) as scratch,
        closing(sqlite_at(Path(archive.extract(backups.DATABASE, scratch)))) as snapshot,
    ):
        secret = archive.read(backups.SECRET).decode()
        if (given := site.settings.secret_key) and given.get_secret_value() != secret:
            raise ConflictError(
                "CHALKMARK_SECRET_KEY is not this backup's, so its stored keys could not be read. "
                f"Unset it, or set it to the text of {backups.SECRET} in the zip."
            )
        upgrade(snapshot)
        if is_in_use:
            notify(f"What was here is in {backups.back_up_before(site, 'restore')}")
        wanted = _put_files(site, archive)
        copy_rows(snapshot, site.db)
        if not given:
            keep_secret(site.settings, secret)
    if is_in_use:
        for key in set(site.files.stored_keys()) - wanted:
            site.files.delete(key)


def has_data(site: Site) -> bool:
    with site.db.read() as db:
        return any(db.scalar(select(table.id).limit(1)) for table in (User, Course))


def _opened(path: Path) -> zipfile.ZipFile:
    try:
        with zipfile.ZipFile(path) as archive:
            about = json.loads(archive.read(backups.MANIFEST))
            if about["format"] > backups.FORMAT:
                raise ConflictError("This backup was made by a newer Chalkmark. Upgrade first.")
            refuse_newer(about["schema"])
            if archive.testzip() or {backups.DATABASE, backups.SECRET} - set(archive.namelist()):
                raise zipfile.BadZipFile
    except _DAMAGE as error:
        raise InvalidInputError(f"{path} is damaged, or is not a Chalkmark backup.") from error
    return zipfile.ZipFile(path)


def _put_files(site: Site, archive: zipfile.ZipFile) -> set[str]:
    names = (name for name in archive.namelist() if name.startswith(backups.FILES))
    keys = {name.removeprefix(backups.FILES) for name in names if not name.endswith("/")}
    if any(".." in key.split("/") or key.startswith("/") for key in keys):
        raise InvalidInputError("This backup holds a file whose name leads out of the store.")
    for key in keys:
        with archive.open(backups.FILES + key) as file:
            site.files.put(key, file)
    return keys
