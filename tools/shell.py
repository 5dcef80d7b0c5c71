import hashlib
import os
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def say(message: str) -> None:
    print(f"==> {message}", flush=True)


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    subprocess.run(command, cwd=cwd, env=os.environ | dict(env or {}), check=True)


@contextmanager
def unless_unchanged(stamp: Path, inputs: Iterable[Path]) -> Iterator[bool]:
    """Yields whether `inputs` have changed since the block last ran to its end."""
    digest = hashlib.sha256()
    for path in sorted(inputs):
        digest.update(str(path).encode() + path.read_bytes())
    changed = not stamp.exists() or stamp.read_text("ascii") != digest.hexdigest()
    yield changed
    if changed:
        stamp.write_text(digest.hexdigest(), "ascii")
