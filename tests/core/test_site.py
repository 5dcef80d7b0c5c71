import io
import stat
import sys
from datetime import datetime, timedelta, timezone

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, text

from chalkmark.core.columns import Table
from chalkmark.core.errors import ChalkmarkError
from chalkmark.core.settings import Settings
from chalkmark.core.tables import PendingEvent
from chalkmark.core.text import decode
from chalkmark.wiring import open_site


def test_the_migrations_build_exactly_the_tables(site):
    with site.db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


def test_data_from_a_newer_version_is_refused(site):
    with site.db.write() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ChalkmarkError, match="newer Chalkmark"):
        open_site(site.settings)


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "chalkmark.db").write_text("This is no database, though it is long enough for one.")
    with pytest.raises(ChalkmarkError, match=r"Cannot open the database .*not a database"):
        open_site(Settings(home=tmp_path))


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("CHALKMARK_MAX_DOCUMENT_MB", "lots")
    with pytest.raises(ChalkmarkError, match="CHALKMARK_MAX_DOCUMENT_MB"):
        Settings.from_environment()


def test_times_keep_their_instant_and_any_text_can_be_stored(site):
    noon_in_delhi = datetime(2026, 3, 1, 12, tzinfo=timezone(timedelta(hours=5, minutes=30)))
    with site.db.write() as db:
        db.add(PendingEvent(kind="a\0b\ud800", payload={}, due_at=noon_in_delhi))
    with site.db.read() as db:
        row = db.scalars(select(PendingEvent)).one()
    assert (row.due_at, row.kind) == (noon_in_delhi, "a\ufffdb?")


@pytest.mark.sqlite
def test_each_site_makes_its_own_secret_and_keeps_it(site, tmp_path):
    token = site.vault.encrypt("sk-key")
    with open_site(site.settings) as reopened:
        assert reopened.vault.decrypt(token) == "sk-key"
    with open_site(Settings(home=tmp_path / "other")) as other, pytest.raises(ChalkmarkError):
        other.vault.decrypt(token)
    if sys.platform != "win32":
        assert stat.S_IMODE((site.settings.home / "secret.key").stat().st_mode) == 0o600


@pytest.mark.sqlite
def test_a_file_key_cannot_leave_the_store(site):
    with pytest.raises(ValueError, match="inside the store"):
        site.files.put("../secret.key", io.BytesIO(b""))


@given(
    st.text("abc é€—\n", min_size=1).map(
        lambda text: f"Notes on the derivative {text}" + "x" * 200
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_reads_the_same_in_any_common_encoding(text, encoding, line_ending):
    assert decode(text.replace("\n", line_ending).encode(encoding)) == text
