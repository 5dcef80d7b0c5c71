"""What the course has to teach a concept with: its fragments, each carried on to its end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import fragments
from chalkmark.concepts.records import FragmentKind, Source
from chalkmark.materials import library
from chalkmark.materials.blocks import Block, Kind
from chalkmark.materials.markup import plain

_TEACHING = (FragmentKind.DEFINITION, FragmentKind.THEOREM, FragmentKind.EXAMPLE)
_MOST_OF_A_KIND = 5
_LONGEST = 1600
_SOLUTION = re.compile(r"\W*(?:solution|strategy|answer)\b", re.IGNORECASE)
_NEW_MATTER = re.compile(
    r"(?:\w+ )?\*\*|\W*(?:example|exercise|theorem|definition)s?\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Piece:
    kind: FragmentKind | None
    """None for a paragraph that only explains."""
    source: Source

    def overlaps(self, other: "Piece") -> bool:
        mine, theirs = _gist(self.source.text), _gist(other.source.text)
        return mine in theirs or theirs in mine


def pieces_for(db: Session, seen: CourseMap, concept_id: str) -> list[Piece]:
    """Those that can be read come before those whose mathematics is garbled."""
    concept = seen.concept(concept_id)
    found = fragments(db, seen, concept.id, _TEACHING)
    pieces = [Piece(FragmentKind.DEFINITION, concept.definition)] if concept.definition else []
    for kind in _TEACHING:
        pieces += [Piece(kind, each.source) for each in found if each.kind is kind][
            :_MOST_OF_A_KIND
        ]
    nearby = [each for each in concept.explanations if each.topic_id == concept.topic_id]
    pieces += [Piece(None, each.source) for each in nearby[:_MOST_OF_A_KIND]]
    whole = (replace(piece, source=_in_full(db, piece)) for piece in pieces)
    return sorted(whole, key=lambda piece: piece.source.garbled)


def _in_full(db: Session, piece: Piece) -> Source:
    """A sentence with its paragraph and formulas; an example with its solution."""
    source, opening = piece.source, _gist(piece.source.text.partition("\n")[0])
    blocks = list(_blocks_from(db, source))
    start = next((at for at, block in enumerate(blocks) if opening in _gist(block.markdown)), None)
    if start is None:
        return source
    kept = [blocks[start]]
    for block in blocks[start + 1 :]:
        size = sum(len(each.text) for each in kept)
        if size + len(block.text) > _LONGEST or not _belongs(block, kept[-1], piece.kind):
            break
        kept.append(block)
    text = "\n\n".join(block.markdown for block in kept if block.kind is not Kind.HEADING)
    if len(text) < len(source.text):
        return source
    return replace(source, text=text, garbled=any(block.garbled for block in kept))


def _blocks_from(db: Session, source: Source) -> Iterator[Block]:
    on_page = library.passages(db, source.document_id, source.page)
    start = next((at for at, each in enumerate(on_page) if each.id == source.passage_id), None)
    for passage in on_page[start:][:3] if start is not None else ():
        yield from passage.blocks


def _belongs(block: Block, before: Block, kind: FragmentKind | None) -> bool:
    if kind is FragmentKind.EXAMPLE:
        begins_anew = block.kind is Kind.HEADING or _NEW_MATTER.match(block.text)
        return bool(_SOLUTION.match(block.text)) or not begins_anew
    if block.kind is Kind.ITEM:
        return before.kind is Kind.ITEM or before.text.endswith(":")
    return block.kind in (Kind.FORMULA, Kind.CODE, Kind.TABLE) or block.text[:1].islower()


def _gist(markdown: str) -> str:
    return "".join(plain(markdown).split())
