"""Each limit from both sides, and files that swell, on a real server whose memory is capped."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from chalkmark.core.settings import MEGABYTE
from tests.limits import large_files as make
from tests.limits.large_files import ENTITIES, FAR_CELL, ONE_STRING, SENTENCE, repeated
from tests.support.commands import site_environment
from tests.support.maps import without_embeddings
from tests.support.school import Client
from tests.support.waiting import until

pytestmark = [
    pytest.mark.soak,
    pytest.mark.sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory."),
]

COURSE = "/courses/calculus"
MEMORY = 2_000 * 10**6
AT_ONCE, A_REQUEST, A_BOOK = 15, 60, 360
"""Seconds. They tell work that ends from work that does not; benchmarks measure speed."""


class Capped:
    """Each way in gives the server's refusal, or None if it took the input."""

    def __init__(self, teacher, student):
        self._teacher, self._student = teacher, student

    def document(self, name, data):
        path = f"{COURSE}/materials"
        receipts = self._teacher.ok("POST", path, files={"files": (name, data)})
        if errors := [receipt["error"] for receipt in receipts if receipt["error"]]:
            return errors[0]

        def finished():
            files = (
                each for each in self._teacher.ok("GET", path) if each["name"].startswith(name)
            )
            return [file for file in files if file["pages"] or file["error"]]

        return until(finished, A_BOOK)[0]["error"]

    def cartridge(self, name, data):
        return _refusal(self._teacher.post(f"{COURSE}/lms/cartridge", files={"file": (name, data)}))

    def batch(self, name, data):
        return _refusal(self._teacher.post(f"{COURSE}/batches", files={"files": (name, data)}))

    def grades(self, name, data):
        path = f"{COURSE}/gradebook/imports"
        return _refusal(self._teacher.post(path, files={"file": (name, data)}))

    def roster(self, name, data):
        return _refusal(self._teacher.post(f"{COURSE}/roster", files={"file": (name, data)}))

    def bank(self, name, data):
        return _refusal(self._teacher.post(f"{COURSE}/bank/import", files={"file": (name, data)}))

    def photo(self, name, data):
        return _refusal(self._student.post(f"{COURSE}/photos/pages", files={"files": (name, data)}))

    def transcription(self, name, data):
        path = f"{COURSE}/photos/transcription"
        return _refusal(self._student.post(path, files={"files": (name, data)}))

    def message(self, _, text):
        sent = self._student.post(f"{COURSE}/conversations", json={"message": text})
        if sent.is_success:
            events = self._student.get(f"{COURSE}/turns/{sent.json()['id']}/events")
            assert '"status":"done"' in events.text, events.text[-300:]
        return _refusal(sent)

    def working(self, problem, text):
        work = {"problem": problem, "working": text}
        return _refusal(self._student.post(f"{COURSE}/checks", json=work))

    def body(self, kind, megabytes):
        """With no length declared, to a route that holds its body in memory."""
        pieces = (bytes(MEGABYTE) for _ in range(megabytes))
        headers = {"Content-Type": kind}
        return _refusal(self._student.post(f"{COURSE}/checks", content=pieces, headers=headers))


def _refusal(response):
    assert response.status_code < 500, response.text
    return response.json()["detail"] if response.is_error else None


@pytest.fixture
def capped(site, school):
    without_embeddings(site)
    command = ["prlimit", f"--data={MEMORY}", sys.executable, "-m", "chalkmark", "serve"]
    with subprocess.Popen(
        [*command, "--port", "0"],
        env=site_environment(site),
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with (
                Client(address, school.teacher.token) as teacher,
                Client(address, school.student.token) as student,
            ):
                product = Capped(teacher, student)
                # Once this is read, the server and its worker have both started.
                assert product.document("first.md", SENTENCE.encode()) is None
                yield product
                assert student.ok("GET", "/me")["username"] == "sofia"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


def archive(megabytes):
    return make.zipped({"a.md": [SENTENCE], "film.mp4": repeated("0", megabytes)})


def steps(count):
    return "\n".join(f"x + {n} = {n + 1}" for n in range(count))


def long_sum(characters):
    return ("x = 1" + "+x-x" * characters)[: characters - (characters - 5) % 4]


def nested(depth):
    return f"x = {'(' * depth}1{')' * depth}"


SOLVE = "Solve x + 1 = 2"
MARKS = make.delimited(make.marks(3))
ENTITY_CELL = '<row><c t="inlineStr"><is><t>&e10;</t></is></c></row>'
ENTITY_RUN = "<w:p><w:r><w:t>&e10;</w:t></w:r></w:p>"

# The way in, a name, how to make input of a size, the sizes on either side, and the limit's words.
LIMITS = {
    "document-size": ("document", "a.pdf", make.heavy_pdf, 200 << 20, 201 << 20, "200 MB"),
    "pdf-pages": ("document", "a.pdf", make.book, 3000, 3001, "3,000"),
    "text-pages": (
        *("document", "a.txt", lambda n: f"{SENTENCE}\f".encode() * n),
        *(3000, 3001, "3,000"),
    ),
    "markdown-length": (
        *("document", "a.md", lambda n: f"{SENTENCE * 10}\n\n".encode() * n),
        *(45_000, 47_000, "3,000"),
    ),
    "archive": ("document", "a.zip", archive, 2047, 2049, "2,048 MB"),
    "photo-size": (
        *("photo", "a.png", lambda n: make.padded(make.png(99, 99), n)),
        *(25 << 20, (25 << 20) + 1, "25 MB"),
    ),
    "megapixels": ("photo", "a.png", lambda n: make.png(10_000, n), 6000, 6001, "60 megapixels"),
    "photo-pages": ("photo", "a.pdf", make.book, 10, 11, "at most 10"),
    "sheet-size": (
        *("grades", "a.csv", lambda n: (MARKS + (b" " * 999 + b"\n") * 11_000)[:n]),
        *(10 << 20, (10 << 20) + 1, "10 MB"),
    ),
    "csv-rows": (
        *("grades", "a.csv", lambda n: make.delimited(make.marks(n))),
        *(50_000, 50_001, "50,000 rows"),
    ),
    "xlsx-rows": (
        *("grades", "a.xlsx", lambda n: make.workbook(enumerate(make.marks(n)))),
        *(50_000, 50_001, "50,000 rows"),
    ),
    "cells-of-grades": (
        *("grades", "a.csv", lambda n: make.delimited(make.wide_marks(n))),
        *(500, 501, "500,000 cells"),
    ),
    "message": ("message", "", lambda n: (SENTENCE * 400)[:n], 20_000, 20_001, "20,000"),
    "message-of-maths": ("message", "", lambda n: ("x^2=(" * 5000)[:n], 20_000, 20_001, "20,000"),
    "solution": ("working", SOLVE, lambda n: (SENTENCE * 400)[:n], 4_900, 20_001, "20,000"),
    "steps": ("working", SOLVE, steps, 200, 201, "200"),
    "expression": ("working", SOLVE, long_sum, 4_990, 5_010, "5,000"),
    "nesting": ("working", SOLVE, nested, 98, 101, "100"),
}

# The way in, a name, how to make the input, and words of the refusal.
SWELLING = {
    "zip-member": (
        *("document", "a.zip", lambda: make.zipped({"a.txt": repeated("0", 2000)})),
        "200 MB",
    ),
    "zip-listing": (
        *("document", "a.zip", lambda: make.zipped({f"{n}.md": [] for n in range(250_000)})),
        "20,000 files",
    ),
    "zip-in-a-batch": (
        *("batch", "a.zip", lambda: make.zipped({"a.csv": repeated("0", 2000)})),
        "10 MB",
    ),
    "pdf": ("document", "a.pdf", lambda: make.swelling_pdf(2000), "limit of"),
    "pdf-as-a-photo": ("photo", "a.pdf", lambda: make.swelling_pdf(2000), "limit of"),
    "png": ("photo", "a.png", lambda: make.png_claiming(100_000), "60 megapixels"),
    "tall-sliver": ("transcription", "a.png", lambda: make.sliver(3, 3200), "No print"),
    "wide-sliver": ("transcription", "a.png", lambda: make.sliver(3200, 3), "No print"),
    "docx": ("document", "a.docx", lambda: make.word(repeated(" ", 500)), "100 MB"),
    "docx-tags": ("document", "a.docx", lambda: make.word(repeated("<a/>", 95)), "1,536 MB"),
    "docx-one-paragraph": (
        "document",
        "a.docx",
        lambda: make.word(
            ["<w:p>", *repeated(f"<w:r><w:t>{SENTENCE * 99}</w:t></w:r>", 40), "</w:p>"]
        ),
        "3,000 pages",
    ),
    "docx-entities": ("document", "a.docx", lambda: make.word([ENTITY_RUN], ENTITIES), ""),
    "pptx": ("document", "a.pptx", lambda: make.slides(repeated(" ", 500)), "100 MB"),
    "pptx-entities": ("document", "a.pptx", lambda: make.slides([ENTITIES, "<d>&e10;</d>"]), ""),
    "html-tags": ("document", "a.html", lambda: b"<p>a" * (40 << 20), "limit of"),
    "cartridge-entities": (
        "cartridge",
        "a.imscc",
        lambda: make.zipped({"imsmanifest.xml": [ENTITIES, '<d a="&e10;">&e10;</d>']}),
        "damaged",
    ),
    "cartridge-tags": (
        "cartridge",
        "a.imscc",
        lambda: make.zipped({"imsmanifest.xml": ["<d>", *repeated("<a/>", 19), "</d>"]}),
        "500,000 tags",
    ),
    "xlsx": ("grades", "a.xlsx", lambda: make.worksheet(repeated(" ", 500)), "300 MB"),
    "xlsx-last-cell": (
        *("grades", "a.xlsx", lambda: make.worksheet([FAR_CELL.format("XFD", 1_048_576)])),
        "limit",
    ),
    "xlsx-far-cell": (
        *("roster", "a.xlsx", lambda: make.worksheet([FAR_CELL.format("ZZ", 40_000)])),
        "2,500,000 cells",
    ),
    "xlsx-one-string": (
        *("grades", "a.xlsx", lambda: make.worksheet([ONE_STRING] * 9000, text="a" * 30_000)),
        "limit of",
    ),
    "xlsx-entities": ("grades", "a.xlsx", lambda: make.worksheet([ENTITY_CELL], ENTITIES), ""),
    "ods-repeats": ("grades", "a.ods", make.repeating_ods, "limit of"),
    "csv-empty-rows": ("grades", "a.csv", lambda: b"\n" * (10 << 20), "50,000 rows"),
    "csv-one-row": ("grades", "a.csv", lambda: b"," * (10 << 20), "16,384 columns"),
    "ragged-grades": ("grades", "a.csv", make.ragged, "500,000 cells"),
    "ragged-roster": ("roster", "a.csv", make.ragged, "2,000 students"),
    "ragged-batch": ("batch", "a.csv", make.ragged, "5,000 solutions"),
    "roster": ("roster", "a.csv", lambda: make.delimited(make.marks(50_000)), "2,000 students"),
    "yaml": ("bank", "a.yaml", lambda: b"- a\n" * (2 << 20), "200,000 values"),
    "json-lines": ("batch", "a.jsonl", lambda: b"1\n" * (5 << 20), "50,000 rows"),
    "json-body": ("body", "application/json", lambda: 1900, "4 MB"),
    "body-called-an-upload": ("body", "multipart/form-data; boundary=b", lambda: 1900, "4 MB"),
}


def timed(capped, way, name, content):
    start = time.monotonic()
    refusal = getattr(capped, way)(name, content)
    print(f"{time.monotonic() - start:.1f} s: {refusal}")  # noqa: T201 - for -s
    return refusal, time.monotonic() - start


@pytest.mark.parametrize("limit", LIMITS)
def test_past_a_limit_it_is_named_at_once_and_within_it_the_work_ends(capped, limit):
    way, name, of_size, within, past, words = LIMITS[limit]
    refusal, seconds = timed(
        capped, way, f"past-{name}" if way == "document" else name, of_size(past)
    )
    assert words in (refusal or "")
    assert seconds < AT_ONCE
    refusal, seconds = timed(capped, way, name, of_size(within))
    assert refusal is None
    assert seconds < (A_BOOK if way == "document" else A_REQUEST)


@pytest.mark.parametrize("case", SWELLING)
def test_what_would_swell_is_refused_and_the_next_file_is_read(capped, case):
    way, name, content, words = SWELLING[case]
    refusal, seconds = timed(capped, way, name, content())
    assert refusal
    assert words in refusal
    assert seconds < (A_BOOK if way == "document" else A_REQUEST)
    if way == "document":
        assert capped.document("next.md", SENTENCE.encode()) is None
    assert capped.photo("next.png", make.png(9, 9)) is None


@pytest.mark.parametrize(
    "expression",
    [
        "9^9^9^9",
        "(10^9)!",
        "(x + y + z + 1)^9999",
        r"\int e^{x^3} \sin(x^5) / \ln(x^7 + 1) dx",
        r"\sum_{n=1}^{10^{12}} n^n",
    ],
)
def test_symbolic_work_is_cut_short(capped, expression):
    refusal, seconds = timed(capped, "working", f"Expand {expression}", f"{expression} = x + 1")
    assert refusal is None
    assert seconds < A_REQUEST
