import pytest

from chalkmark.core.embeddings import EmbeddingOptions
from chalkmark.courses.catalogue import create_course


@pytest.fixture
def course_id(site):
    with site.db.write() as db:
        return create_course(db, "Science").id


@pytest.fixture
def keywords_only(site):
    with site.db.write() as db:
        EmbeddingOptions(source="none").save(db)
