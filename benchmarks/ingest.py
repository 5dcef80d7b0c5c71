"""`chalkmark ingest` on a whole book, map included: time, memory, scaling and a second run.

Each ingest is a process of its own, with its start-up. Linux and macOS only.
"""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.options import data_parser
from benchmarks.processes import watching
from chalkmark.core.embeddings import local_embedder
from chalkmark.materials.passages import cut
from chalkmark.materials.readers import read
from chalkmark.materials.wording import prose_of


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        memory = f", {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU{memory})"

    def against(self, other: "Cost") -> str:
        wall, cpu = self.seconds / other.seconds, self.cpu_seconds / other.cpu_seconds
        return f"{wall:.3g} times ({cpu:.3g} by CPU)"


def main() -> None:
    book = data_parser(__doc__).parse_args().data / "books/college-physics-2e"
    files = sorted(book.iterdir())
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        tenth = ingest(scratch / "tenth-home", first_tenth(files, scratch / "tenth"))
        whole, again = ingest(scratch / "home", book), ingest(scratch / "home", book)
    alone = embedding_alone(files)
    print(f"embedding alone  {alone}")
    print(f"whole book       {whole}: {whole.against(alone)} embedding alone")
    print(f"a tenth of it    {tenth}: the whole takes {whole.against(tenth)} as long")
    print(f"unchanged again  {again}: {again.against(whole)} the first run")


def ingest(home: Path, folder: Path) -> Cost:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CHALKMARK_")}
    command = [sys.executable, "-m", "chalkmark", "ingest", "book", str(folder)]
    start = time.perf_counter()
    environment["CHALKMARK_HOME"] = str(home)
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process,
        watching(process.pid) as family,  # Files are read in a child.
    ):
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The ingest failed.")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, family.peak_megabytes)


def embedding_alone(files: list[Path]) -> Cost:
    """With the model loaded and the passages ready."""
    model = local_embedder() or sys.exit("The embedding model could not be loaded.")
    readings = (read(file.name, file.read_bytes()) for file in files)
    texts = [prose_of(excerpt) for reading in readings for excerpt in cut(reading.blocks)]
    start, cpu_start = time.perf_counter(), time.process_time()
    model.embed(texts)
    return Cost(time.perf_counter() - start, time.process_time() - cpu_start)


def first_tenth(files: list[Path], folder: Path) -> Path:
    folder.mkdir()
    totals = list(accumulate(file.stat().st_size for file in files))
    for file, total in zip(files, totals, strict=True):
        if total <= totals[-1] / 10:
            shutil.copy(file, folder)
    return folder


if __name__ == "__main__":
    main()
