"""A map as a picture to print: a band for each topic, its concepts running left to right."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import networkx as nx

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.records import Concept

Point = tuple[int, int]

_MARGIN, _TITLE_HEIGHT = 32, 44
_BOX_WIDTH, _BOX_HEIGHT = 160, 36
_COLUMN, _ROW = 210, 46
_LINE_LETTERS, _LINE_HEIGHT = 24, 13
_MOST_ROWS = 14
# Past this many, arrows between topics would hide the names. Each box's tooltip still lists them.
_MOST_LONG_ARROWS = 60
_STYLE = (
    "text{font:12px sans-serif;fill:#1f2328;text-anchor:middle}"
    ".topic{font:600 20px serif;text-anchor:start}"
    "g rect{fill:#f6f3ec;stroke:#8a8578}"
    ".arrow{fill:none;stroke:#3d5a99;stroke-opacity:.45;marker-end:url(#head)}"
)
_NOT_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def xml_safe(text: str) -> str:
    return _NOT_XML.sub("", text)


def draw(seen: CourseMap) -> str:
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    SubElement(svg, "title").text = "Course map"
    SubElement(svg, "style").text = _STYLE
    head = _add(svg, "marker", id="head", markerWidth=8, markerHeight=8, refX=8, refY=4)
    head.set("orient", "auto")
    _add(head, "path", d="M0 1L8 4L0 7z", fill="#3d5a99")
    _add(svg, "rect", width="100%", height="100%", fill="white")

    places: dict[str, Point] = {}
    top = _MARGIN
    for topic_id in (*seen.topics, None):
        members = [each for each in seen.concepts.values() if each.topic_id == topic_id]
        if members:
            name = seen.topics[topic_id].name if topic_id else "Other concepts"
            _add(svg, "text", x=_MARGIN, y=top + 24, **{"class": "topic"}).text = xml_safe(name)
            band = _band(seen, members, top + _TITLE_HEIGHT)
            places |= band
            top = max(y for _, y in band.values()) + _ROW + _MARGIN
    for before, after in _arrows(seen):
        _draw_arrow(svg, places[before], places[after])
    for concept_id, place in places.items():
        _draw_box(svg, seen, seen.concepts[concept_id], place)
    width = max((x for x, _ in places.values()), default=0) + _BOX_WIDTH + _MARGIN
    width = max(width, 3 * _COLUMN)
    svg.attrib |= {"viewBox": f"0 0 {width} {top}", "width": str(width), "height": str(top)}
    return tostring(svg, encoding="unicode")


def _band(seen: CourseMap, members: Sequence[Concept], top: int) -> dict[str, Point]:
    """Each concept stands to the right of all that it needs."""
    within = seen.prerequisites.subgraph(concept.id for concept in members)
    columns: dict[str, int] = {}
    heights: defaultdict[int, int] = defaultdict(int)
    places = {}
    for each in nx.lexicographical_topological_sort(within, lambda c: seen.concepts[c].position):
        column = max((columns[before] + 1 for before in within.pred[each]), default=0)
        while heights[column] == _MOST_ROWS:
            column += 1
        columns[each] = column
        places[each] = _MARGIN + column * _COLUMN, top + heights[column] * _ROW
        heights[column] += 1
    return places


def _arrows(seen: CourseMap) -> list[tuple[str, str]]:
    edges = list(seen.prerequisites.edges)
    short = [(a, b) for a, b in edges if seen.concepts[a].topic_id == seen.concepts[b].topic_id]
    return edges if len(edges) - len(short) <= _MOST_LONG_ARROWS else short


def _draw_arrow(svg: Element, start: Point, end: Point) -> None:
    x1, y1 = start[0] + _BOX_WIDTH, start[1] + _BOX_HEIGHT // 2
    x2, y2 = end[0], end[1] + _BOX_HEIGHT // 2
    curve = f"M{x1} {y1}C{x1 + 30} {y1} {x2 - 30} {y2} {x2} {y2}"
    _add(svg, "path", d=curve, **{"class": "arrow"})


def _draw_box(svg: Element, seen: CourseMap, concept: Concept, place: Point) -> None:
    box = _add(svg, "g", transform=f"translate({place[0]} {place[1]})")
    needs = ", ".join(each.name for each in seen.needs(concept.id))
    _add(box, "title").text = xml_safe(f"{concept.name}: needs {needs}" if needs else concept.name)
    _add(box, "rect", width=_BOX_WIDTH, height=_BOX_HEIGHT, rx=6)
    lines = textwrap.wrap(xml_safe(concept.name), _LINE_LETTERS, max_lines=2, placeholder="…")
    for number, line in enumerate(lines):
        y = _BOX_HEIGHT / 2 + 4 + (number - (len(lines) - 1) / 2) * _LINE_HEIGHT
        _add(box, "text", x=_BOX_WIDTH // 2, y=y).text = line


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
