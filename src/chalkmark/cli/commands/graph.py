from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from chalkmark.cli.output import JsonFlag, warn

if TYPE_CHECKING:
    from chalkmark.concepts.course_map import CourseMap

app = typer.Typer()

_LISTED = 12


class Form(StrEnum):
    TEXT = "text"
    JSON = "json"
    GRAPHML = "graphml"
    SVG = "svg"


@app.command()
def graph(
    course: Annotated[str, typer.Argument(help="The course's short name.")],
    form: Annotated[
        Form | None, typer.Option("--format", case_sensitive=False, help="Text unless you say.")
    ] = None,
    as_student: Annotated[
        bool, typer.Option("--as-student", help="Leave out staff-only and unreleased files.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print a course's map of concepts and prerequisites."""
    from chalkmark.concepts import exports
    from chalkmark.concepts.maps import course_map, fragments
    from chalkmark.courses.catalogue import course_named
    from chalkmark.wiring import open_site

    form = form or (Form.JSON if as_json else Form.TEXT)
    with open_site() as site, site.db.read() as db:
        seen = course_map(db, course_named(db, course).id, staff=not as_student)
        explained_by = fragments(db, seen)
    if not seen.concepts:
        warn("The map is empty. Add materials with `chalkmark ingest`.")
    if form is Form.TEXT:
        typer.echo(_outline(seen))
    else:
        typer.echo(exports.export(seen, explained_by, exports.Format(form)))


def _outline(seen: "CourseMap") -> str:
    lines = []
    for topic in seen.topics.values():
        names = [concept.name for concept in seen.in_topic(topic.id)]
        more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
        lines += [topic.name, f"  {', '.join(names[:_LISTED])}{more}"]
    edges = seen.prerequisites.number_of_edges()
    return "\n".join([*lines, f"Concepts: {len(seen.concepts)}. Prerequisites: {edges}."])
