import io
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile, ZipInfo

import pytest

from chalkmark.materials import library
from chalkmark.materials.intake import receive

pytestmark = pytest.mark.sqlite


def zipped(members, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.fixture
def add(site, course_id):
    def statuses(data):
        receipts = receive(site, course_id, "pack.zip", io.BytesIO(data))
        return {receipt.file: receipt.error or receipt.status for receipt in receipts}

    return statuses


def test_a_new_version_of_a_zip_replaces_the_old(site, course_id, add):
    first = {"w1/a.md": "Sand", "b.md": "Clay", "__MACOSX/._b.md": "x", "plot.png": "x"}
    assert add(zipped(first)) == {"pack.zip/b.md": "added", "pack.zip/w1/a.md": "added"}
    add(zipped({"b.md": "Clay"}))
    with site.db.read() as db:
        assert [file.name for file in library.all_files(db, course_id)] == ["pack.zip/b.md"]


def test_names_cannot_leave_the_zip_and_links_are_not_followed(add, tmp_path):
    link = ZipInfo("link.md")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    members = {"../../up.md": "Up", "..\\back.md": "Back", "/root.md": "Root", link: "other.md"}
    assert set(add(zipped(members))) == {"pack.zip/up.md", "pack.zip/back.md", "pack.zip/root.md"}
    assert not list(tmp_path.parent.glob("up.md")) + list(tmp_path.rglob("up.md"))


@pytest.mark.parametrize("setting_overrides", [{"max_document_mb": 1, "max_archive_mb": 3}])
def test_limits_apply_to_the_unpacked_size(add):
    assert "limit of 3 MB" in add(zipped({"a.txt": "x" * 4_000_000}))["pack.zip"]
    statuses = add(zipped({"a.txt": "x" * 2_000_000, "b.txt": "Small", "c.zip": zipped({})}))
    assert "limit of 1 MB" in statuses["pack.zip/a.txt"]
    assert statuses["pack.zip/b.txt"] == "added"
    assert "zip inside a zip" in statuses["pack.zip/c.zip"]


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED])
def test_a_corrupt_member_fails_alone(add, method):
    data = bytearray(zipped({"a.md": "Sand and silt. " * 20, "b.md": "Clay"}, method))
    data[40:46] = bytes(6)
    statuses = add(bytes(data))
    assert "corrupt" in statuses["pack.zip/a.md"]
    assert statuses["pack.zip/b.md"] == "added"


@pytest.mark.parametrize("method", [ZIP_BZIP2, ZIP_LZMA])
def test_a_member_that_cannot_be_unpacked_bit_by_bit_is_not_opened(add, method):
    assert "unusual way" in add(zipped({"a.md": "Sand"}, method))["pack.zip/a.md"]


def test_an_unusable_zip_says_why(add):
    data = bytearray(zipped({"a.md": "Sand"}))
    assert "corrupt" in add(bytes(data[:40]))["pack.zip"]
    assert "no documents" in add(zipped({"plot.png": "x"}))["pack.zip"]
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert "encrypted" in add(bytes(data))["pack.zip/a.md"]
