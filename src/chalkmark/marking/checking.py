"""Checks a worked solution."""

from collections.abc import Sequence

from chalkmark.marking.results import CheckResult, LinePreview, Span, StepResult, Verdict
from chalkmark.marking.splitting import split_steps
from chalkmark.marking.subjects import Subject, detect_subject, load_subject
from chalkmark.maths import LimitError, MathsError, equal, find_maths, to_latex, to_text
from chalkmark.maths.limits import DEFAULT_LIMITS, Limits
from chalkmark.maths.tree import BLANK, Expr, Relation, symbols


def preview(working: str, *, limits: Limits = DEFAULT_LIMITS) -> tuple[LinePreview, ...]:
    return tuple(LinePreview(text, _reading(text)) for text in _steps(working, limits))


def _reading(text: str) -> str:
    return r",\quad ".join(to_latex(each.expr) for each in find_maths(text) if each.expr)


def _steps(working: str | Sequence[str], limits: Limits) -> list[str]:
    steps = split_steps(working) if isinstance(working, str) else list(working)
    if len(steps) > limits.steps:
        raise LimitError(f"A solution may have at most {limits.steps} steps.")
    return steps


def check(
    problem: str,
    steps: str | Sequence[str],
    answer: str | None = None,
    subject: str | Subject | None = None,
    *,
    limits: Limits = DEFAULT_LIMITS,
) -> CheckResult:
    if not (lines := _steps(steps, limits)):
        raise MathsError("There is no working to check.")
    chosen = load_subject(subject) if isinstance(subject, str) else subject
    last = next((each.expr for each in reversed(find_maths(problem))), None)
    results: list[StepResult] = []
    for text in lines:
        expr = next((each.expr for each in reversed(find_maths(text))), None)
        pair = _pair(last, expr)
        found = equal(*map(to_text, pair)) if pair else None
        if found is None or found.equal is None:
            results.append(StepResult(text, "unclear", None, 0, "Not checked.", _reading(text)))
        else:
            shown = (found.method, 0.9, found.evidence, _reading(text), Span(0, len(text)))
            results.append(StepResult(text, "correct" if found.equal else "incorrect_math", *shown))
        last = expr or last
    first = next((at for at, x in enumerate(results) if x.label == "incorrect_math"), None)
    sound = equal(lines[-1], answer).equal if answer else all(x.method for x in results)
    verdict: Verdict = "incorrect" if first is not None else "correct" if sound else "needs_review"
    name = (chosen or detect_subject(problem)).name
    return CheckResult(verdict, first, None, verdict.replace("_", " "), name, tuple(results))


def _pair(last: Expr | None, expr: Expr | None) -> tuple[Expr, Expr] | None:
    if isinstance(expr, Relation) and expr.args[0] == BLANK and last:
        return last.args[-1] if isinstance(last, Relation) else last, expr.args[-1]
    if isinstance(expr, Relation) and not symbols(expr):
        return expr.args[0], expr.args[-1]
    alike = last and expr and isinstance(last, Relation) == isinstance(expr, Relation)
    return (last, expr) if last and expr and alike and symbols(last) == symbols(expr) else None
