from chalkmark.materials.readers.markdown import read_markdown
from chalkmark.materials.blocks import Reading


def read(name: str, data: bytes) -> Reading:
    return read_markdown(data)
