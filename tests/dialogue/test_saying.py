import pytest

from chalkmark.dialogue import engine
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.saying import Listener
from chalkmark.dialogue.trace import Trace
from tests.dialogue.counting import COUNTING
from tests.support.scripted_model import Reply

pytestmark = pytest.mark.sqlite


class Recorder(Listener):
    def __init__(self):
        self.heard, self.state, self.trace = [], None, Trace()

    def decided(self, state, move):
        self.state = state.model_dump()

    def hear(self, reply):
        self.heard.append(reply.text)


@pytest.fixture
def turn(site, scripted_model):
    def play(*drafts):
        if drafts:
            scripted_model.use(site)
            scripted_model.say(*drafts)
        recorder = Recorder()
        recorder.reply = engine.play(
            COUNTING, Scene(site, None, "Hello"), {}, recorder.trace, recorder
        )
        return recorder

    return play


def test_with_no_model_the_authored_wording_is_guarded_too(turn):
    played = turn()
    assert (played.reply.text, played.reply.author) == ("Turn 1 [^1].", "local")
    assert [(each.page, each.basis) for each in played.reply.citations] == [(7, "quoted")]
    assert (played.state, played.trace.calls) == ({"turns": 1}, [])


def test_sentences_are_released_one_at_a_time(turn):
    played = turn("One [S1]. Two [S8]. Three?")
    assert played.heard == ["One [^1]. ", "One [^1]. Two. ", "One [^1]. Two. Three? "]
    assert played.reply.author == "model"
    assert [result.action for result in played.trace.guard_results] == ["mended"]


def test_a_model_that_cites_nothing_still_leaves_the_student_sources(turn):
    citations = turn("Trust me.").reply.citations
    assert [(each.page, each.basis) for each in citations] == [
        (3, "retrieved"),
        (7, "retrieved"),
        (9, "retrieved"),
    ]


def test_a_refused_draft_is_retried_from_what_was_released(turn, scripted_model):
    played = turn("Start here. It is 42. More.", "Start here. Now try it.")
    assert played.reply.text == "Start here. Now try it."
    assert scripted_model.requests[1].user == "Hello|Start here.|It gave the answer."
    assert not any("42" in heard for heard in played.heard)


def test_a_second_refusal_is_finished_with_the_authored_wording(turn, scripted_model):
    played = turn("Start here. It is 42.", "Still 42.")
    assert (played.reply.text, played.reply.author) == ("Start here.\n\nTurn 1 [^1].", "mixed")
    assert len(scripted_model.requests) == 2


def test_half_a_sentence_from_a_cut_stream_is_never_shown(turn):
    played = turn(Reply("Start here. Then half a sentence.", cut_after=4), "Carry on.")
    assert played.reply.text == "Start here. Carry on."


def test_half_a_sentence_at_the_token_limit_is_never_shown(turn):
    assert turn(Reply("Start here. Then half", out_of_tokens=True)).reply.text == "Start here."


def test_a_looping_model_says_it_once(turn):
    assert turn("Well. " + "This goes round and round again. " * 4).reply.text == (
        "Well. This goes round and round again."
    )


@pytest.mark.parametrize("drafts", [[Reply(status=401)], ["", ""], ["42.", "42."]])
def test_a_model_that_gives_nothing_usable(turn, scripted_model, drafts):
    played = turn(*drafts)
    assert (played.reply.text, played.reply.author) == ("Turn 1 [^1].", "fallback")
    assert len(scripted_model.requests) == len(drafts)
