from chalkmark.concepts.events import BuildWanted
from chalkmark.core.jobs.handlers import Handler, Queue
from chalkmark.core.site import Site
from chalkmark.materials.events import MaterialsChanged


def _build(site: Site, event: MaterialsChanged | BuildWanted) -> None:
    from chalkmark.concepts.building.build import build_map

    build_map(site, event.course_id)


def _course_of(event: MaterialsChanged | BuildWanted) -> str:
    return event.course_id


HANDLERS = [
    Handler("concepts.follow_materials", MaterialsChanged, _build, Queue.HEAVY, _course_of),
    Handler("concepts.build", BuildWanted, _build, Queue.HEAVY, _course_of),
]
