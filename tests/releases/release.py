"""What is kept of each release, in a folder named for its version."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "stored"


@dataclass(frozen=True)
class Release:
    version: str

    @property
    def folder(self):
        return FOLDER / self.version

    @property
    def backup(self):
        return self.folder / "site.zip"

    def read(self, name):
        content = (self.folder / name).read_bytes()
        return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)

    def write(self, name, value):
        content = json.dumps(value, indent=1, sort_keys=True).encode() + b"\n"
        packed = gzip.compress(content, mtime=0) if name.endswith(".gz") else content
        (self.folder / name).write_bytes(packed)


RELEASES = [Release(path.parent.name) for path in sorted(FOLDER.glob("*/site.zip"))]
