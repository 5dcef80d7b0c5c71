import pytest

from chalkmark.courses.catalogue import create_course
from tests.support.maps import without_embeddings


@pytest.fixture
def course_id(site):
    without_embeddings(site)
    with site.db.write() as db:
        return create_course(db, "Physics").id
