from chalkmark.core.jobs.handlers import Handler, Queue, Schedule
from chalkmark.core.site import Site
from chalkmark.materials.events import FileRead, FilesReceived, VectorsMissing
from chalkmark.materials.indexing import catch_up, embed_course
from chalkmark.materials.reading import read_waiting_files


def _course(event: FilesReceived | FileRead | VectorsMissing) -> str:
    return event.course_id


def _catch_up(site: Site) -> None:
    with site.db.write() as db:
        catch_up(db)


HANDLERS = [
    Handler("materials.read", FilesReceived, read_waiting_files, Queue.READING, _course),
    Handler("materials.embed_file", FileRead, embed_course, Queue.HEAVY, _course),
    Handler("materials.embed", VectorsMissing, embed_course, Queue.HEAVY, _course),
]
# For when the model could not be downloaded, or a hosted one was down.
SCHEDULES = [Schedule("materials.catch_up", "17 * * * *", _catch_up)]
