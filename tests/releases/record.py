"""`./dev record-release` runs this through pytest, for its fixtures. No test run collects it."""

import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

from chalkmark.app import create_api
from chalkmark.core.backups import back_up
from chalkmark.core.settings import MEGABYTE
from tests.releases.names import public_names
from tests.releases.release import Release
from tests.releases.sample_site import fill, leave_work_undone
from tests.support.school import PASSWORD
from tools.shell import ROOT


@pytest.mark.sqlite
def test_record_this_release(site, school, scripted_model, tmp_path):
    found = fill(site, school, scripted_model)
    clients = {who: getattr(school, who) for who, _ in found}
    pages = {}
    for who, path in found:
        if getattr(clients[who], "api", clients[who]).get(path).status_code == 200:
            name = "" if who == "stranger" else clients[who].user.username
            pages.setdefault(name, []).append(path)
    to_find = leave_work_undone(site, school)
    back_up(site, backup := tmp_path / "site.zip")
    assert backup.stat().st_size < MEGABYTE / 2
    with zipfile.ZipFile(backup) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    for private in (ROOT, tmp_path, sys.prefix, site.settings.cache, f"{Path.home()}/"):
        assert str(private).encode() not in content

    release = Release(version("chalkmark"))
    release.folder.mkdir(parents=True, exist_ok=True)
    release.backup.write_bytes(backup.read_bytes())
    release.write("site.json", {"password": PASSWORD, "pages": pages, "to_find": to_find})
    release.write("openapi.json.gz", create_api().openapi())
    release.write("names.json", public_names())
