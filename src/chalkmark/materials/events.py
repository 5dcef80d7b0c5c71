from chalkmark.core.events import Event


class FilesReceived(Event, frozen=True):
    kind = "materials.files_received"

    course_id: str


class FileRead(Event, frozen=True):
    """A file has been read, well or not, and its passages may lack vectors."""

    kind = "materials.file_read"

    course_id: str


class VectorsMissing(Event, frozen=True):
    kind = "materials.vectors_missing"

    course_id: str


class MaterialsChanged(Event, frozen=True):
    """A batch of files has been read, or a file has been deleted, hidden or shown."""

    kind = "materials.changed"

    course_id: str
