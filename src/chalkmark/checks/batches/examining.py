"""Reading and judging one item. It changes no batch, so a crash half-way loses nothing."""

from dataclasses import dataclass, field

from chalkmark.checks.chain.assessment import Assessment
from chalkmark.checks.judging import assess
from chalkmark.checks.work import Work
from chalkmark.core.errors import InvalidInputError, TooLargeError
from chalkmark.core.site import Site


@dataclass(frozen=True)
class Errand:
    item_id: str
    course_id: str
    user_id: str | None
    work: Work
    photo_keys: tuple[str, ...]
    """The files to read first, if the working is still to be read."""


@dataclass
class Outcome:
    work: Work
    assessment: Assessment | None = None
    error: str | None = None
    cautions: list[str] = field(default_factory=list)
    pages: dict[str, int] = field(default_factory=dict)
    """For each photo's key."""


def examine(site: Site, errand: Errand) -> Outcome:
    outcome = Outcome(errand.work)
    try:
        if errand.photo_keys:
            _read_photos(site, errand, outcome)
        outcome.assessment = assess(
            site, outcome.work, course_id=errand.course_id, user_id=errand.user_id
        )
    except (InvalidInputError, TooLargeError) as error:
        outcome.error = str(error)
    return outcome


def _read_photos(site: Site, errand: Errand, outcome: Outcome) -> None:
    # Most batches are typed, and each of their processes would load the imaging libraries.
    from chalkmark.checks.photos.pages import open_pages
    from chalkmark.checks.photos.settings import PhotoSettings
    from chalkmark.checks.photos.transcribing import transcribe

    files = []
    most = site.feature_settings(PhotoSettings).max_photo_pages
    for key in errand.photo_keys[: most + 1]:  # One too many is enough to be refused.
        with site.files.open(key) as file:
            files.append(file.read())
        outcome.pages[key] = len(open_pages(files[-1:], site.settings))
    read = transcribe(site, files, course_id=errand.course_id, user_id=errand.user_id)
    task = errand.work
    outcome.work = Work(task.problem or read.problem, read.working, task.subject, task.answer)
    outcome.cautions = [*read.cautions, *(f"Unsure of: {line}" for line in read.doubtful)]
