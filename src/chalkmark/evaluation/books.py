"""For suites that score what Chalkmark makes of a book."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from chalkmark.concepts.course_map import CourseMap
from chalkmark.concepts.maps import course_map
from chalkmark.core.embeddings import EmbeddingOptions
from chalkmark.core.errors import ChalkmarkError, InvalidInputError
from chalkmark.core.settings import Settings
from chalkmark.core.site import Site
from chalkmark.courses.catalogue import create_course
from chalkmark.materials.ingest import ingest
from chalkmark.wiring import open_site


def cases_and_materials(files: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """With no materials given, those of `FOLDER/NAME.jsonl` are taken to be `books/NAME`."""
    cases = [path for path in files if path.suffix.lower() == ".jsonl"]
    books = (path.absolute().parent.parent / "books" / path.stem for path in cases)
    materials = [path for path in files if path not in cases] or [*filter(Path.is_dir, books)]
    if not cases or not materials:
        raise InvalidInputError("Give a .jsonl file of cases, and the materials they are about.")
    return cases, materials


@contextmanager
def scratch_course(materials: Sequence[Path], *, embed: bool = True) -> Iterator[tuple[Site, str]]:
    """A course of these materials, in a data folder that is removed afterwards."""
    with TemporaryDirectory() as home:
        apart = {"home": Path(home), "database_url": None}
        with open_site(Settings.from_environment().model_copy(update=apart)) as site:
            with site.db.write() as db:
                course_id = create_course(db, "Evaluation").id
                if not embed:
                    EmbeddingOptions(source="none").save(db)
            ingested = ingest(site, course_id, materials)
            for outcome in ingested.files:
                if outcome.error:
                    raise InvalidInputError(f"{outcome.file}: {outcome.error}")
            if ingested.job_errors:
                raise ChalkmarkError(ingested.job_errors[0])
            yield site, course_id


def map_of(materials: Sequence[Path]) -> CourseMap:
    """Vectors only group topics, which no suite scores, so none are made."""
    with scratch_course(materials, embed=False) as (site, course_id), site.db.read() as db:
        return course_map(db, course_id, staff=True)
