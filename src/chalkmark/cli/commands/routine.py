import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chalkmark.cli.output import JsonFlag, print_json, warn
from chalkmark.core.errors import TooLargeError

if TYPE_CHECKING:
    from chalkmark.dialogue.routines.terminal import TutorTurn

app = typer.Typer(name="routine", help="Check and run teaching routines.", no_args_is_help=True)


@app.command()
def validate(
    file: Annotated[Path, typer.Argument(help="A routine in YAML.")], as_json: JsonFlag = False
) -> None:
    """List every mistake in a routine, with its line. The status is 1 unless it can be run."""
    from chalkmark.core.text import decode
    from chalkmark.dialogue.routines.library import parsed

    source = decode(file.read_bytes())
    _load_features()
    result = parsed(source)
    for mistake in result.mistakes:
        if mistake.is_warning:
            warn(f"{file}: line {mistake.line}: warning: {mistake.message}")
        elif as_json:
            print_json({"file": str(file), "line": mistake.line, "message": mistake.message})
        else:
            typer.echo(f"{file}: line {mistake.line}: {mistake.message}")
    if not result.is_valid:
        raise typer.Exit(1)
    if not as_json:
        typer.echo(f"{file} is a valid routine.")


@app.command()
def run(
    name_or_file: Annotated[str, typer.Argument(help="Such as practice, lesson or quiz.yaml.")],
    course: Annotated[str | None, typer.Option(help="The course's short name.")] = None,
    learner: Annotated[
        str | None, typer.Option(help="A username. Their unfinished run is taken up.")
    ] = None,
    inputs: Annotated[
        list[str] | None, typer.Option("--input", help="A learner input, as NAME=VALUE.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start again instead of resuming.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Hold a conversation in the terminal, one input line a turn."""
    if any("=" not in each for each in inputs or ()):
        raise typer.BadParameter("Write it as NAME=VALUE.", param_hint="--input")
    from chalkmark.dialogue.routines.terminal import Sitting
    from chalkmark.wiring import open_site

    _load_features()
    given = dict(each.split("=", 1) for each in inputs or ())
    with open_site() as site:
        sitting = Sitting(
            site, name_or_file, course=course, learner=learner, inputs=given, anew=new
        )
        if sitting.is_resumed:
            warn("Carrying on from where you were. Use --new to start again.")
        _show(turn := sitting.opening(), as_json)
        while not turn.done and (line := _next_line(as_json)) is not None:
            try:
                _show(turn := sitting.reply(line), as_json)
            except TooLargeError as error:
                warn(f"Error: {error}")
                _show(sitting.reply(""), as_json)


def _load_features() -> None:
    """Features add their routines, readers and screens along with their routes."""
    from chalkmark.wiring import feature_modules

    list(feature_modules("routes"))


def _next_line(as_json: bool) -> str | None:
    if sys.stdin.isatty() and not as_json:
        typer.echo("> ", nl=False)
    line = sys.stdin.buffer.readline()
    return line.decode("utf-8-sig", errors="replace") if line else None


def _show(turn: "TutorTurn", as_json: bool) -> None:
    for failure in turn.failures:
        warn(f"The model did not answer: {failure}")
    if as_json:
        fields = ("text", "step", "safety", "done", "choices", "outcome")
        citations = [{"file": each.file, "page": each.page} for each in turn.citations]
        print_json({name: getattr(turn, name) for name in fields} | {"citations": citations})
        return
    sources = [f"[{each.number}] {each.file}, page {each.page}" for each in turn.citations]
    choices = f"({' / '.join(turn.choices)})" if turn.choices else ""
    typer.echo("\n\n".join(filter(None, [turn.text, "\n".join(sources), choices])) + "\n")
