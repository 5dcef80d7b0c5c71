"""Cohen's kappa for each field: each coder against the reader, and against each other coder."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations

from sqlalchemy.orm import Session

from chalkmark.reflection.coding.fields import FIELDS, codes_of
from chalkmark.reflection.history import coded_replies
from chalkmark.reflection.schemas import CodingReport, Comparison, FieldAgreement
from chalkmark.reflection.tables import CodedReply, HumanCoding

_Coding = dict[str, dict[str, str]]
"""One coder's codes, by reply and field."""


def cohens_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """None where it is undefined: chance alone would agree every time."""
    firsts, seconds = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    by_chance = sum(count * seconds[code] for code, count in firsts.items())
    agreed, total = sum(a == b for a, b in pairs), len(pairs)
    return (agreed * total - by_chance) / (total**2 - by_chance) if by_chance < total**2 else None


def report(db: Session, course_id: str) -> CodingReport:
    replies = list(db.scalars(coded_replies(course_id)))
    people: dict[str, _Coding] = defaultdict(dict)
    query = coded_replies(course_id).join(HumanCoding, HumanCoding.turn_id == CodedReply.turn_id)
    for _, coding in db.execute(query.add_columns(HumanCoding)):
        people[coding.coder][coding.turn_id] = coding.codes
    reader, coders = {each.turn_id: codes_of(each) for each in replies}, sorted(people)
    comparisons = [
        Comparison(first=None, second=coder, fields=_agreement(reader, people[coder]))
        for coder in coders
    ] + [
        Comparison(first=first, second=second, fields=_agreement(people[first], people[second]))
        for first, second in combinations(coders, 2)
        if people[first].keys() & people[second].keys()
    ]
    return CodingReport(
        replies=len(replies),
        read_by_model=sum(each.by_model for each in replies),
        coders=coders,
        comparisons=comparisons,
    )


def _agreement(first: _Coding, second: _Coding) -> list[FieldAgreement]:
    both = [(first[reply], second[reply]) for reply in first.keys() & second.keys()]
    fields = []
    for field in FIELDS:
        pairs = [(a[field], b[field]) for a, b in both if field in a and field in b]
        share = sum(a == b for a, b in pairs) / len(pairs) if pairs else None
        kappa = cohens_kappa(pairs)
        fields.append(FieldAgreement(field=field, replies=len(pairs), agreement=share, kappa=kappa))
    return fields
