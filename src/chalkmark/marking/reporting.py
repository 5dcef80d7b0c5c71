"""Turns findings into what a student is shown."""

from collections.abc import Sequence

from chalkmark.marking import cues
from chalkmark.marking.claims import Line
from chalkmark.marking.diagnosis import diagnose, named
from chalkmark.marking.findings import Finding, Standing
from chalkmark.marking.problem import Problem
from chalkmark.marking.results import CheckResult, Diagnosis, Label, Span, StepResult
from chalkmark.marking.verdicts import Outcome
from chalkmark.maths import Limits, to_latex

_CONFIDENCE = {
    Standing.REMARK: 0.0, Standing.DEFINES: 0.8, Standing.HOLDS: 1.0, Standing.ASSUMED: 0.0,
    Standing.UNREAD: 0.0, Standing.SUSPECT: 0.3, Standing.DOUBTFUL: 0.5, Standing.CONFLICTS: 0.85,
    Standing.WRONG: 0.98,
}  # fmt: skip
_MOST_DIAGNOSES = 3


def reading_of(line: Line) -> str:
    return r",\quad ".join(to_latex(claim.expr) for claim in line.claims)


def report(
    outcome: Outcome, lines: Sequence[Line], problem: Problem, limits: Limits
) -> CheckResult:
    first = outcome.first_error
    faults = [index for index, finding in enumerate(outcome.findings) if finding.is_fault]
    steps = []
    for index, (line, finding) in enumerate(zip(lines, outcome.findings, strict=True)):
        diagnosis = None
        if index in faults[:_MOST_DIAGNOSES]:
            diagnosis = diagnose(finding, problem.subject, limits)
            if diagnosis.confidence < 0.5 and not cues.GUESSING.isdisjoint(line.words):
                diagnosis = named("UNSUPPORTED_JUMP", problem.subject, diagnosis.confidence)
        elif finding.standing is Standing.UNREAD and line.errors:
            diagnosis = named("NOTATION_UNCLEAR", problem.subject, 1.0)
        steps.append(_step(line, finding, diagnosis, first is not None and index > first))
    cause = steps[first].diagnosis if first is not None else None
    code = cause.code if cause else None
    is_likely = cause and cause.confidence > 0.5
    summary = f"{outcome.summary} {cause.title}." if cause and is_likely else outcome.summary
    return CheckResult(outcome.verdict, first, code, summary, problem.subject.name, tuple(steps))


def _step(
    line: Line, finding: Finding, diagnosis: Diagnosis | None, after_error: bool
) -> StepResult:
    label = _label(finding, diagnosis)
    confidence = _CONFIDENCE[finding.standing] * (0.95 if finding.method == "sampled" else 1)
    follows = after_error and label == "correct" and finding.standing is Standing.HOLDS
    evidence = f"{finding.evidence} It rests on the mistake above." if follows else finding.evidence
    span = None
    if finding.span and finding.standing >= Standing.UNREAD and line.text:
        start = min(finding.span[0], len(line.text) - 1)
        span = Span(start, max(start + 1, min(finding.span[1], len(line.text))))
    method = None if label == "unclear" else finding.method or "proved"
    return StepResult(
        line.text,
        label,
        method,
        round(confidence, 2),
        evidence,
        reading_of(line),
        span,
        follows,
        diagnosis,
    )


def _label(finding: Finding, diagnosis: Diagnosis | None) -> Label:
    if finding.standing in (Standing.HOLDS, Standing.DEFINES):
        return "correct"
    if not finding.is_fault:
        return "unclear"
    unsupported = ("UNSUPPORTED_JUMP", "DOMAIN_CONDITION_IGNORED", "INTEGRATION_CONSTANT_MISSING")
    is_unsupported = diagnosis is not None and diagnosis.code in unsupported
    return "inconsistent_or_unsupported" if is_unsupported else "incorrect_math"
