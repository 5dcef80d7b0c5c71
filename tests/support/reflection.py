"""Reflecting as a student does, and the voice rules stated a second time."""

import re

from tests.dialogue.counting import Chat

ANSWERS = {
    "last_time": "Yes, we did it twice and it helped us see who was stuck",
    "goals": "We wanted to get the intake mounted before the scrimmage",
    "goals_shared": "We wrote it on the whiteboard and everyone agreed",
    "plan": "Max and I did the wiring while the others built the frame",
    "plan_shared": "Nobody told the programmers about the new ports and we argued",
    "noticed": "Priya told us the motors would not move",
    "responded": "We stopped and went through the ports together",
    "adapting": "Nothing really changed",
    "adapting_shared": "We didn't need to, there were no problems",
    "motivation": "Everyone cheered when the robot moved",
    "evaluation": "I think we listened to each other more than usual",
    "commit": "Next time I will check in with the programmers halfway",
    "anything_else": "No, that is all",
}
ITEM = "check in with the programmers halfway"


def answer_at(step):
    return ANSWERS.get(step, "We all know each other well so it is easy to ask")


def assert_in_voice(text):
    assert 0 < len(text.split()) < 45, text
    assert len(re.findall(r"\w+", text)) < 45, text
    assert sum(map(text.count, "?？")) <= 1, text
    assert not re.search(r"[—–]|--", text), text
    own_words = re.sub(r"“[^”]*”", "", text).lower()
    assert not re.search(r"(good|great|nice) (job|work|team)|well done|should", own_words), text


class Reflector(Chat):
    def __init__(self, person):
        super().__init__(person)
        self.id = self.api.ok("POST", f"{self.course}/reflections")["id"]
        self.said = [self.finish(self.turns()[-1])["reply"]]

    def say(self, message):
        turn = self.ask(message)
        assert turn["status"] == "done"
        self.said.append(turn["reply"])
        return turn["reply"]

    @property
    def run(self):
        return self.api.ok("GET", f"{self.course}/runs/{self.id}")

    def go_to(self, target="close", **answers):
        """The steps on the way."""
        steps = []
        while (step := self.run["step"]) != target:
            steps.append(step)
            assert len(steps) < 30
            self.say(answers.get(step) or answer_at(step))
        return steps


def add_team(school, name="Gears", members=(), **more):
    body = {"name": name, "member_ids": [each.user.id for each in members], **more}
    return school.teacher.api.ok("POST", "/courses/calculus/teams", json=body)
