from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any

import typer

from chalkmark.cli.output import JsonFlag, print_rows, warn

app = typer.Typer()

CourseName = Annotated[str, typer.Argument(help="The course's short name.")]


@app.command()
def ingest(
    course: CourseName,
    paths: Annotated[list[Path], typer.Argument(help="Files, folders and zips.", readable=False)],
    staff_only: Annotated[
        bool, typer.Option("--staff-only", help="Keep these files from students.")
    ] = False,
    release: Annotated[
        datetime | None, typer.Option(help="Keep them from students until this local time.")
    ] = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep files that have been deleted from these folders.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Add files to a course, creating it if it is new, and wait until all is built."""
    from chalkmark.core.errors import ChalkmarkError
    from chalkmark.courses.catalogue import create_course, find_course
    from chalkmark.materials import ingest as ingesting
    from chalkmark.materials.intake import Release
    from chalkmark.materials.progress import reporting
    from chalkmark.wiring import open_site

    if not any(path.exists() for path in paths):
        raise ChalkmarkError(f"There is no such file or folder: {', '.join(map(str, paths))}")
    hiding = Release(staff_only, release and release.astimezone())
    with open_site() as site:
        with site.db.write() as db:
            course_id = (find_course(db, course) or create_course(db, course, course)).id
        with reporting(site, course_id, warn):
            result = ingesting.ingest(
                site, course_id, paths, release=hiding, keep_deleted=keep, notify=warn
            )
    for error in result.job_errors:
        warn(f"Error: {error}")
    if not result.files:
        raise ChalkmarkError("No documents were found there.")
    print_rows(map(asdict, result.files), as_json, _describe_file)
    if result.job_errors:
        raise typer.Exit(1)


@app.command()
def search(
    course: CourseName,
    query: Annotated[str | None, typer.Argument(help="A question or a few words.")] = None,
    cases: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="A file of {id, question}, one a line."),
    ] = None,
    staff: Annotated[
        bool, typer.Option("--staff", help="Search staff-only and unreleased files too.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the ten passages of a course that best match a question."""
    if (query is None) == (cases is None):
        raise typer.BadParameter("give either a query or --cases", param_hint="QUERY")
    from chalkmark.courses.catalogue import course_named
    from chalkmark.evaluation.cases import answer_cases
    from chalkmark.evaluation.suites.search import Question, answer
    from chalkmark.wiring import open_site

    with open_site() as site:
        with site.db.read() as db:
            course_id = course_named(db, course).id

        def ask(question: str) -> dict[str, Any]:
            return answer(site, course_id, question, staff=staff)

        if cases:
            rows = answer_cases([cases], Question, lambda case: ask(case.question))
            print_rows(rows, as_json, _describe_hits)
        else:
            print_rows([{"id": None, **ask(query or "")}], as_json, _describe_hits)


def _describe_file(row: Mapping[str, Any]) -> str:
    notes = [f"{row['pages']} page{'s' * (row['pages'] != 1)}"]
    if row["scanned_pages"]:
        notes.append(f"{len(row['scanned_pages'])} read by OCR")
    if row["empty_pages"]:
        notes.append(f"no text on {', '.join(map(str, row['empty_pages']))}")
    return f"{row['status']:<9}  {row['file']}  ({'; '.join(notes)})"


def _describe_hits(row: Mapping[str, Any]) -> str:
    lines = [] if row["id"] is None else [f"Question {row['id']}"]
    if not row["covered"]:
        lines.append("The course does not seem to treat this.")
    for rank, hit in enumerate(row["hits"], 1):
        lines += [
            f"{rank:>2}. {hit['file']}, page {hit['page']}",
            f"    {shorten(hit['text'], 180)}",
        ]
    return "\n".join(lines)
