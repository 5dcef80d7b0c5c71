"""The answer to a problem that a student pasted, unless it is something the course teaches."""

import re

from chalkmark.dialogue.guards import KnownAnswer
from chalkmark.dialogue.kinds import Scene
from chalkmark.dialogue.leaks.detector import Detector
from chalkmark.dialogue.leaks.reading import Reading
from chalkmark.dialogue.leaks.secrets.problem import Problem
from chalkmark.dialogue.leaks.secrets.values import alike
from chalkmark.dialogue.leaks.tasks import defines, plain_tasks, without_names
from chalkmark.marking import solve_problem
from chalkmark.materials.search import search
from chalkmark.maths import MathsError
from chalkmark.maths.tree import (
    CALCULUS,
    ONE,
    E,
    Expr,
    Number,
    Op,
    Relation,
    Symbol,
    children,
    size,
    symbols,
    walk,
)

_CIRCULAR = ("sin", "cos", "tan", "sec", "csc", "cot")
_ELEMENTARY = ("ln", "log", "exp", "sqrt", "abs", "asin", "acos", "atan", "sinh", "cosh", "tanh")
_SETS_A_TASK = re.compile(r"(?i)\W*(?:\d+\W+)?(?:solve|find|evaluate|compute|differentiate)\b")
_STATES = re.compile(r"[=≈<>≤≥]|\\(?:approx|[lg]eq?)\b|(?<![Tt]here )\b(?:is|are|gives|get)\b")
_SENTENCES_OF_WORKING = 10
_LONGEST_QUERY = 600
_PASSAGES_READ = 4


def pasted_answers(scene: Scene) -> list[KnownAnswer]:
    message = without_names(scene.message)
    solved = {message: solve_problem(message)}
    if not solved[message]:
        solved = {task: solve_problem(task) for task in plain_tasks(message)}
    return [
        KnownAnswer(problem=scene.message, answer=answer)
        for task, answer in solved.items()
        if answer and not _is_taught(scene, KnownAnswer(problem=task, answer=answer))
    ]


def _is_taught(scene: Scene, known: KnownAnswer) -> bool:
    try:
        if is_course_fact(known.problem):
            return True
        query = known.problem[:_LONGEST_QUERY]
        found = search(scene.site, scene.course_id, query, staff=False, limit=_PASSAGES_READ)
        return any(is_worked_in(hit.passage.text, known) for hit in found.hits)
    except MathsError:
        return False


def is_course_fact(question: str) -> bool:
    """Whether it asks for an entry of a standard table, such as the derivative of sin x."""
    mentions = Reading(question).algebra
    asked = [mention.expr for mention in mentions if mention.is_last]
    is_equation = any(
        isinstance(each.whole, Relation) and not defines(each.whole) for each in mentions
    )
    return not is_equation and all(map(_is_tabulated, asked)) and any(map(children, asked))


def _is_tabulated(expr: Expr) -> bool:
    match expr:
        case Symbol():
            return True
        case Op("derivative" | "integral" | "prime" | "differential", (body, *_)):
            return _is_tabulated(body)
        case Op("pow", (Symbol(), Symbol() | Number())):
            return True
        case Op("pow" | "div", (base, Symbol())):
            return base in (E, ONE)
        case Op(name, (argument, *_)) if name in _CIRCULAR + _ELEMENTARY:
            is_angle = name in _CIRCULAR and not symbols(argument)
            return isinstance(argument, Symbol) or argument in (E, ONE) or is_angle
    return False


def is_worked_in(passage: str, known: KnownAnswer) -> bool:
    """Whether the passage sets this very problem and goes on to state its answer."""
    problem, whole = Problem(known.problem), Problem(passage, has_choices=False)
    if not _sets(problem, whole):
        return False
    detector, sentences = Detector(known), whole.sentences
    for start in range(len(sentences)):
        if not _sets(problem, Problem(" ".join(sentences[start : start + 2]), has_choices=False)):
            continue
        working = sentences[start : start + _SENTENCES_OF_WORKING]
        results = (each for each in working if _STATES.search(each))
        if detector.reveals(" ".join(each for each in results if not _SETS_A_TASK.match(each))):
            return True
    return False


def _sets(problem: Problem, text: Problem) -> bool:
    formulas = [_operand(mention.expr) for mention in problem.algebra]
    formulas = [each for each in formulas if symbols(each) and size(each) > 2]
    if formulas and not any(amount.is_measured for amount in problem.amounts):
        written = {node for mention in text.algebra for node in walk(mention.expr)}
        if not all(any(alike(each, node) for node in written) for each in formulas):
            return False
    elif len(problem.amounts) < 2:
        return False
    return all(map(text.gives, problem.amounts))


def _operand(expr: Expr) -> Expr:
    """What is differentiated or integrated, which one writer puts in words and another not."""
    while isinstance(expr, Op) and expr.name in CALCULUS:
        expr = expr.args[0]
    return expr
