from chalkmark.core.jobs.handlers import Handler
from chalkmark.core.site import Site
from chalkmark.courses.events import CourseDeleted


def _delete_files(site: Site, event: CourseDeleted) -> None:
    site.files.delete(f"courses/{event.course_id}")


HANDLERS = [Handler("courses.delete_files", CourseDeleted, _delete_files)]
