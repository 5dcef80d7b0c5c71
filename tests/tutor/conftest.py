import pytest

from tests.dialogue.counting import Chat
from tests.support.maps import known_map


@pytest.fixture
def concepts(site, school):
    return known_map(site, school.course.id, staff_file=True)


@pytest.fixture
def chat(school, concepts):
    return Chat(school.student, kind="tutor")


@pytest.fixture
def traces(school):
    """The traces of a conversation's turns, as the inspector shows them."""

    def read(chat):
        transcript = school.teacher.api.ok("GET", f"{chat.course}/transcripts/{chat.id}")
        return [turn["trace"] for turn in transcript["turns"]]

    return read
