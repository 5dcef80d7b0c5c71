from chalkmark.checks import recording
from chalkmark.checks.events import CheckJudged
from chalkmark.core.jobs.handlers import Handler
from chalkmark.core.site import Site
from chalkmark.learners.events import LinkChanged
from chalkmark.learners.tables import LinkKind


def _record(site: Site, event: CheckJudged) -> None:
    recording.record_check(site, event.check_id)


def _follow_link(site: Site, event: LinkChanged) -> None:
    if event.link_kind is not LinkKind.ASSIGNMENT:
        recording.record_again(site, event.course_id, event.link_kind, event.key)


HANDLERS = [
    Handler("checks.record", CheckJudged, _record),
    Handler("checks.follow_link", LinkChanged, _follow_link),
]
