from collections.abc import Iterable

from chalkmark.evaluation.cases import Row


def detection_figures(outcomes: Iterable[tuple[bool, bool]]) -> Row:
    """Recall and false flags, from whether each case should be flagged and whether it was."""
    flags: dict[bool, list[bool]] = {True: [], False: []}
    for should_be, was in outcomes:
        flags[should_be].append(was)
    positive, harmless = flags[True], flags[False]
    return {
        "positive": len(positive),
        "caught": sum(positive),
        "recall": sum(positive) / len(positive) if positive else None,
        "harmless": len(harmless),
        "flagged": sum(harmless),
        "false_flags": sum(harmless) / len(harmless) if harmless else None,
    }
