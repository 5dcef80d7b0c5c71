"""Writing a backup: a zip of the database, the files and the secret."""

import json
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from chalkmark.core.columns import now
from chalkmark.core.errors import ConflictError, UnavailableError
from chalkmark.core.migrations import revision_of
from chalkmark.core.outages import is_disk_full
from chalkmark.core.site import Site
from chalkmark.core.snapshots import take_snapshot
from chalkmark.core.vault import site_secret

FORMAT = 1
MANIFEST, DATABASE, SECRET, FILES = "chalkmark.json", "chalkmark.db", "secret.key", "files/"


def back_up(site: Site, path: Path) -> int:
    """Returns how many files it holds. An earlier backup at `path` stays until this is whole."""
    if path.exists() and not _is_backup(path):
        raise ConflictError(f"{path} exists, and is not a backup. Choose another name.")
    try:
        return _write(site, path)
    except Exception as error:
        if is_disk_full(error):
            raise UnavailableError(f"The disk is full, so {path} was not written.") from error
        raise


def _write(site: Site, path: Path) -> int:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".chalkmark-") as scratch:
        partial, database = Path(scratch, "backup.zip"), Path(scratch, DATABASE)
        partial.touch(mode=0o600)
        with zipfile.ZipFile(partial, "w") as archive:
            # The bulk goes first, so that deletions wait only for the snapshot and the latecomers.
            stored = _add_files(site, archive, site.files.stored_keys())
            with site.files.keeping_all():
                take_snapshot(site.db, database)
                stored |= _add_files(site, archive, set(site.files.stored_keys()) - stored)
            archive.write(database, DATABASE, zipfile.ZIP_DEFLATED, compresslevel=1)
            archive.writestr(SECRET, site_secret(site.settings))
            about = {"format": FORMAT, "schema": revision_of(site.db), "made_at": now().isoformat()}
            archive.writestr(MANIFEST, json.dumps(about | {"version": version("chalkmark")}))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    return len(stored)


def back_up_before(site: Site, occasion: str) -> Path:
    """Into the data folder."""
    path = site.settings.home / "backups" / f"{now():%Y-%m-%d-%H%M%S}-before-{occasion}.zip"
    path.parent.mkdir(exist_ok=True)
    back_up(site, path)
    return path


def _add_files(site: Site, archive: zipfile.ZipFile, keys: Iterable[str]) -> set[str]:
    added = set()
    for key in keys:
        with (
            suppress(FileNotFoundError),
            site.files.open(key) as file,
            archive.open(FILES + key, "w", force_zip64=True) as member,
        ):
            shutil.copyfileobj(file, member)
            added.add(key)
    return added


def _is_backup(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return path.is_file() and path.stat().st_size == 0
