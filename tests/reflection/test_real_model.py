import pytest

from tests.support.reflection import Reflector, add_team, assert_in_voice

pytestmark = [pytest.mark.soak, pytest.mark.sqlite, pytest.mark.timeout(1800)]


def test_the_voice_rules_hold_whatever_a_real_model_writes(site, school, real_model):
    real_model.use(site)
    add_team(school, members=[school.student], follow_ups_per_conversation=3)
    chat = Reflector(school.student)
    chat.go_to()
    transcript = school.teacher.api.ok("GET", f"/courses/calculus/transcripts/{chat.id}")
    turns = [turn for turn in transcript["turns"] if not turn["safety"]]
    for turn in turns:
        assert_in_voice(turn["reply"])
        assert turn["reply"].count("?") == (turn is not turns[-1])
    rulings = [each for turn in turns for each in turn["trace"]["guard_results"]]
    assert any(turn["author"] == "model" for turn in turns) or rulings
