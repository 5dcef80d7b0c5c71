"""Results go to standard output; progress and warnings go to standard error."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def warn(message: str) -> None:
    typer.echo(message, err=True)


def print_json(row: Mapping[str, Any]) -> None:
    typer.echo(json.dumps(row, default=str))


def print_rows(
    rows: Iterable[Mapping[str, Any]], as_json: bool, describe: Callable[[Mapping[str, Any]], str]
) -> None:
    """Print each row as it arrives, then exit with status 1 if any of them held an `error`."""
    failed = False
    for row in rows:
        failed = failed or bool(row.get("error"))
        if as_json:
            print_json(row)
        elif row.get("error"):
            warn(f"{row.get('file', row.get('id'))}: {row['error']}")
        else:
            typer.echo(describe(row))
    if failed:
        raise typer.Exit(1)
