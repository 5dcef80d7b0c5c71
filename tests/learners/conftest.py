import pytest

from tests.support.record import Record


@pytest.fixture
def record(site, school):
    return Record(site, school)
