"""Playing routines as a student does, over HTTP."""

from chalkmark.dialogue.tables import Conversation
from chalkmark.practice.exercises import bank
from chalkmark.practice.exercises.tables import BankExercise
from chalkmark.practice.sessions.progress import Work
from tests.dialogue.counting import Chat

QUIZ = """\
title: Two questions
goals: [Recall a product and a capital]
start_step: ask
steps:
  ask:
    type: tutor_message
    text: What is 6 * 7?
    next: listen
  listen:
    type: learner_input
    next: check
  check:
    type: learner_check
    answer: 42
    concept: limit
    routes:
      correct: praise
      incorrect: hint
      stuck: simpler
      off_topic: lead_back
    fallback: listen
  hint:
    type: tutor_message
    text: [Think of six sevens., Add 7 to 35.]
    next: listen
  simpler:
    type: tutor_message
    text: Start from 5 * 7.
    next: listen
  lead_back:
    type: tutor_message
    text: Back to it. {question}
    next: listen
  praise:
    type: tutor_message
    text: Well done! What is the capital of Peru?
    next: listen_again
  listen_again:
    type: learner_input
    next: check_again
  check_again:
    type: learner_check
    answer: Lima
    routes:
      correct: { text: "Right: {score} of 2.", next: end }
    fallback: { text: Try again. }
"""


def save_routine(person, name, source, **more):
    path = f"/courses/{person.member.course.slug}/routines/{name}"
    return person.api.ok("PUT", path, json={"source": source, "is_open": True, **more})


def add_exercise(site, course_id, concept_id, **recipe):
    with site.db.write() as db:
        row = BankExercise(course_id=course_id, concept_ids=[concept_id], recipe=recipe)
        bank.save(db, course_id, [row])


def exercise_in(site, run_id):
    """The exercise on the table, with its answer."""
    with site.db.read() as db:
        return Work.among(db.get(Conversation, run_id).state["values"]).asked


class Player(Chat):
    def __init__(self, person, routine, **inputs):
        super().__init__(person)
        body = {"routine": routine, "inputs": inputs}
        self.id = self.api.ok("POST", f"{self.course}/runs", json=body)["id"]
        self.opening = self.finish(self.turns()[0])

    def say(self, message):
        turn = self.ask(message)
        assert turn["status"] == "done"
        return turn["reply"]

    @property
    def run(self):
        return self.api.ok("GET", f"{self.course}/runs/{self.id}")
