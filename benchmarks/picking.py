"""How often simulated students solve what practice picks for them, on the sample course.

A student's chance is logistic in their ability, their grasp of the concept and the exercise's
difficulty, and each exercise adds to their grasp. The record predicts by another model.
"""

import argparse
from collections import defaultdict
from math import exp
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from chalkmark import demo
from chalkmark.accounts.users import create_user
from chalkmark.core.embeddings import EmbeddingOptions
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course
from chalkmark.courses.membership import enrol
from chalkmark.courses.tables import Origin, Role
from chalkmark.learners.records import Learner
from chalkmark.materials.ingest import ingest
from chalkmark.practice.exercises.attempts import record_attempt
from chalkmark.practice.exercises.exercise import Difficulty
from chalkmark.practice.exercises.picking import Wanted, pick
from chalkmark.wiring import open_site

ABILITIES = {"weak": -0.8, "average": 0.5, "strong": 2.0}
PER_LEVEL, PER_EXERCISE, SPREAD = 1.0, 0.25, 0.6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=3, help="of each ability")
    parser.add_argument("--exercises", type=int, default=30)
    options = parser.parse_args()
    with TemporaryDirectory() as home, open_site(Settings(home=Path(home))) as site:
        with site.db.write() as db:
            EmbeddingOptions(source="none").save(db)
            course_id = create_course(db, "calculus", "Calculus").id
        ingest(site, course_id, [Path(demo.__file__).parent / "course"])
        for name, ability in ABILITIES.items():
            picked, blind = (
                mean(
                    practise(
                        site,
                        student(site, course_id, f"{name}{seed}{way}"),
                        ability,
                        seed,
                        options.exercises,
                        is_blind=way == "b",
                    )
                    for seed in range(options.students)
                )
                for way in "pb"
            )
            print(f"{name}: {picked:.0%} as picked, {blind:.0%} at a random difficulty", flush=True)


def student(site: Site, course_id: str, name: str) -> Learner:
    with site.db.write() as db:
        user = create_user(db, username=name, name=name)
        enrol(db, course_id, user.id, Role.STUDENT, Origin.CREATED)
        return Learner(course_id, user.id)


def practise(
    site: Site, learner: Learner, ability: float, seed: int, count: int, *, is_blind: bool
) -> float:
    """The mean of their true chances."""
    random = Random(seed)
    grasp: dict[str, float] = defaultdict(lambda: random.gauss(0, SPREAD))
    keys: list[str] = []
    chances = []
    for number in range(count):
        difficulty = random.choice(list(Difficulty)) if is_blind else None
        wanted = Wanted(difficulty=difficulty, avoid=keys[-10:])
        if (exercise := pick(site, learner, wanted, seed=random.getrandbits(31))) is None:
            break
        known = min((grasp[each] for each in exercise.concept_ids), default=0)
        odds = ability + known - PER_LEVEL * (exercise.difficulty - Difficulty.MEDIUM)
        guess = 1 / len(exercise.choices) if exercise.choices else 0
        chances.append(guess + (1 - guess) / (1 + exp(-odds)))
        with site.db.write() as db:
            record_attempt(db, learner, exercise, str(number), solved=random.random() < chances[-1])
        for each in exercise.concept_ids:
            grasp[each] += PER_EXERCISE
        keys.append(exercise.key)
    return mean(chances)


if __name__ == "__main__":
    main()
