"""Which exercise comes next in a session."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import course_map
from chalkmark.dialogue.routines.extensions import Moment
from chalkmark.dialogue.routines.state import Values
from chalkmark.learners.tracing.answers import Answer
from chalkmark.practice.exercises.exercise import Difficulty, Exercise
from chalkmark.practice.exercises.picking import Wanted, pick, variant
from chalkmark.practice.sessions.progress import History, Lesson, Work, learner_in

GIVES = ("exercise", "options")

_STREAK_TO_CLIMB = 2
_DRAWS = 4
_UNVERIFIED = "*A language model wrote this one, and its answer could not be checked.*"


def pick_exercise(moment: Moment) -> Values:
    history = _after(History.among(moment.values), Work.among(moment.values))
    is_lesson, spare = bool(Lesson.among(moment.values).concept_id), None
    for exercise in _candidates(moment, history):
        if exercise.question not in history.questions:
            if not _is_given_away(moment, exercise):
                return _set(exercise, history)
            spare = spare or exercise
    return _set(None if is_lesson else spare, history)


def pick_variant(moment: Moment) -> Values:
    work, site = Work.among(moment.values), moment.scene.site
    history = _after(History.among(moment.values), work)
    found = work.exercise and variant(site, learner_in(moment), work.exercise, seed=moment.seed)
    if found is None or found.question in history.questions or _is_given_away(moment, found):
        return pick_exercise(moment)
    return _set(found, history)


def shown(exercise: Exercise | None) -> Values:
    if exercise is None:
        return {"exercise": "", "options": []}
    text = exercise.question if exercise.verified else f"{exercise.question}\n\n{_UNVERIFIED}"
    return {"exercise": text, "options": list(ascii_uppercase[: len(exercise.choices)])}


def map_in(moment: Moment) -> CourseMap:
    with moment.scene.site.db.read() as db:
        return course_map(db, moment.scene.course_id, staff=False)


def concept_id_of(seen: CourseMap, name_or_id: str) -> str | None:
    named = seen.named(name_or_id)
    return seen.resolve(name_or_id) or (named.id if named else None)


def _candidates(moment: Moment, history: History) -> Iterator[Exercise]:
    site, learner, avoid = moment.scene.site, learner_in(moment), list(history.keys)
    for wish in _wishes(moment, history):
        wanted = replace(wish, unsaved=_unsaved(moment))
        for seed in range(moment.seed, moment.seed + _DRAWS):
            if (found := pick(site, learner, replace(wanted, avoid=avoid), seed=seed)) is None:
                break
            avoid.append(found.key)
            yield found


def _unsaved(moment: Moment) -> list[Answer]:
    """An exercise that ended in this turn with no earlier try: the record has nothing of it yet."""
    work, user_id = Work.among(moment.values), learner_in(moment).user_id
    just_ended = (work.solved or work.revealed) and work.read_at == moment.values["turns"]
    if (exercise := work.exercise) is None or work.wrong_tries or not just_ended:
        return []
    outcome, difficulty = float(work.solved), exercise.difficulty.fraction
    return [
        Answer(user_id, concept_id, exercise.key, outcome, difficulty=difficulty)
        for concept_id in exercise.concept_ids
    ]


def _is_given_away(moment: Moment, exercise: Exercise) -> bool:
    """“Which term is this?” tests nothing in a lesson on that term."""
    if not (Lesson.among(moment.values).concept_id or len(_chosen(moment)) == 1):
        return False
    named = map_in(moment).named(exercise.answer)
    return named is not None and named.id in exercise.concept_ids


def _chosen(moment: Moment) -> list[str]:
    names = (name.strip() for name in str(moment.values.get("concepts") or "").split(","))
    return [name for name in names if name not in ("", "any")]


def _wishes(moment: Moment, history: History) -> Iterator[Wanted]:
    lesson = Lesson.among(moment.values)
    if lesson.concept_id:
        yield Wanted(concept_ids=(lesson.concept_id,), bloom=lesson.level)
        return
    difficulty = Difficulty.__members__.get(str(moment.values.get("difficulty")).upper())
    names = _chosen(moment)
    if not names:
        yield Wanted(difficulty=difficulty or history.lean)
    # Chosen concepts take turns: mixed practice is harder, and sticks better.
    seen, turn = map_in(moment), len(history.keys) % max(len(names), 1)
    for name in names[turn:] + names[:turn]:
        if concept_id := concept_id_of(seen, name):
            yield Wanted(concept_ids=(concept_id,), difficulty=difficulty)
        else:
            yield Wanted(topic=name, difficulty=difficulty or history.lean)


def _after(history: History, work: Work) -> History:
    """With no concept there is no record to predict from, so the session itself sets the level."""
    if work.exercise is None or work.exercise.concept_ids:
        return history
    history.streak = history.streak + 1 if work.unaided else 0
    level = work.exercise.difficulty
    if history.streak >= _STREAK_TO_CLIMB:
        history.streak, history.lean = 0, Difficulty(min(level + 1, Difficulty.HARD))
    elif work.revealed or work.wrong_tries > 1:
        history.lean = Difficulty(max(level - 1, Difficulty.EASY))
    return history


def _set(exercise: Exercise | None, history: History) -> Values:
    if exercise:
        history.keys.append(exercise.key)
        history.questions.append(exercise.question)
        history.concept_ids = list(dict.fromkeys([*history.concept_ids, *exercise.concept_ids]))
    work = Work(exercise=exercise, number=len(history.keys))
    concept_ids: Values = {"_concept_ids": list(history.concept_ids)}
    return shown(exercise) | work.as_values | history.as_values | concept_ids
