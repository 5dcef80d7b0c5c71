import os
import subprocess
import sys
import time

import pytest
from sqlalchemy import func, select

from chalkmark.core.embeddings import DEFAULT_MODEL
from chalkmark.materials import library
from chalkmark.materials.ingest import ingest
from chalkmark.materials.intake import Release
from chalkmark.materials.search import search
from chalkmark.materials.tables import Document, StoredPassage
from tests.support.commands import site_environment
from tests.support.pdfs import lines, pdf

TIDES = "# Tides\n\nThe moon pulls on the sea.\n\n# Waves\n\nThe wind raises waves."


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


@pytest.fixture
def run(site, course_id, folder, keywords_only):
    def statuses(*paths, **options):
        result = ingest(site, course_id, paths or [folder], **options)
        assert result.job_errors == []
        return {outcome.file: outcome.error or outcome.status for outcome in result.files}

    return statuses


@pytest.fixture
def found(site, course_id):
    return lambda query: [h.passage for h in search(site, course_id, query, staff=False).hits]


def stored_files(site):
    return [path for path in site.settings.home.rglob("documents/*") if path.is_file()]


def test_a_folder_is_read_in_natural_order_without_its_litter(run, folder):
    for name in ("week 10.md", "Week 2.md", "~$week.docx", ".notes.md", "plot.png"):
        (folder / name).write_text(f"About {name}")
    told = []
    assert list(run(notify=told.append)) == ["Week 2.md", "week 10.md"]
    assert told == ["Skipped, as not in a supported format: plot.png."]


def test_unchanged_files_are_skipped_changed_replaced_and_deleted_gone(site, run, folder, found):
    (folder / "sea.md").write_text(TIDES)
    (folder / "sky.md").write_text("Clouds are droplets.")
    assert run() == {"sea.md": "added", "sky.md": "added"}
    [moon] = found("moon")
    assert run() == {"sea.md": "unchanged", "sky.md": "unchanged"}

    (folder / "sea.md").write_text(TIDES.replace("wind", "breeze"))
    (folder / "sky.md").unlink()
    assert run(keep_deleted=True) == {"sea.md": "updated"}
    assert found("clouds")
    run()
    assert not found("wind") + found("clouds")
    assert found("breeze")
    assert found("moon") == [moon]
    assert len(stored_files(site)) == 1


@pytest.mark.parametrize("setting_overrides", [{"max_document_mb": 1}])
def test_bad_files_do_not_stop_the_others(site, run, folder):
    (folder / "a.pdf").write_bytes(pdf(lines("Secret"), password="key"))
    (folder / "b.txt").write_bytes(b"x" * 1_100_000)
    (folder / "c.md").write_text(TIDES)
    statuses = run(folder, folder / "absent.md")
    assert "encrypted" in statuses["a.pdf"]
    assert "limit of 1 MB" in statuses["b.txt"]
    assert "No such file" in statuses["absent.md"]
    assert statuses["c.md"] == "added"
    assert len(stored_files(site)) == 1


def test_a_corrupt_new_version_leaves_the_old_one_in_use(run, folder, found):
    good = pdf(lines("The moon pulls on the sea."))
    (folder / "sea.pdf").write_bytes(good)
    run()
    (folder / "sea.pdf").write_bytes(good[:200])
    assert "corrupt" in run()["sea.pdf"]
    assert found("moon")
    (folder / "sea.pdf").write_bytes(good)
    assert run() == {"sea.pdf": "unchanged"}


def test_files_of_one_name_from_two_folders_are_both_kept(run, folder):
    for week in ("one", "two"):
        (folder / week).mkdir()
        (folder / week / "notes.md").write_text(f"Week {week}")
    assert run(folder / "one") == {"notes.md": "added"}
    assert run(folder / "two") == {"two/notes.md": "added"}
    assert run() == {"notes.md": "unchanged", "two/notes.md": "unchanged"}


def test_a_hidden_file_stays_hidden_when_changed_or_renamed(run, folder, found):
    (folder / "key.md").write_text("The answer is basalt.")
    run(release=Release(staff_only=True))
    (folder / "key.md").write_text("The answer is granite.")
    assert run() == {"key.md": "updated"}
    assert not found("granite")
    (folder / "key.md").rename(folder / "solutions.md")
    assert run() == {"solutions.md": "added"}
    assert not found("granite")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such name.")
def test_a_name_that_is_not_unicode_is_read(run, folder):
    (folder / os.fsdecode(b"caf\xe9.md")).write_text(TIDES)
    assert run() == {"caf?.md": "added"}
    assert run() == {"caf?.md": "unchanged"}


@pytest.mark.sqlite
def test_the_commands_work_by_keywords_when_the_model_cannot_be_had(chalkmark, folder, tmp_path):
    (folder / "sea.md").write_text(TIDES)
    (folder / "torn.pdf").write_bytes(b"%PDF-1.4")
    offline = {"CHALKMARK_CACHE": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    added = chalkmark("ingest", "sea", folder, "--json", **offline)
    assert added.returncode == 1
    assert "keywords alone" in added.stderr
    assert [(row["file"], row["status"], row["pages"]) for row in added.rows] == [
        ("sea.md", "added", 1),
        ("torn.pdf", "failed", 0),
    ]

    cases = tmp_path / "cases.jsonl"
    cases.write_text('{"id": 1, "question": "moon"}\n{"id": 2}\n{"id": 3, "question": "opera"}')
    moon, bad, opera = chalkmark("search", "sea", "--cases", cases, "--json", **offline).rows
    hit = {"file": "sea.md", "page": 1, "text": "# Tides\n\nThe moon pulls on the sea."}
    assert moon == {"id": 1, "covered": True, "hits": [hit]}
    assert bad.keys() == {"id", "error"}
    assert opera == {"id": 3, "covered": False, "hits": []}


@pytest.mark.soak
def test_a_killed_ingest_resumes_without_duplicates(site, chalkmark, course_id, folder):
    for n in range(40):
        text = (f"# Part {n}.{k}\n\n{f'Sample {n} weighs {k} grams. ' * 30}" for k in range(10))
        (folder / f"{n}.md").write_text("\n\n".join(text))

    def count(table, *conditions):
        with site.db.read() as db:
            return db.scalar(select(func.count()).select_from(table).where(*conditions))

    embedded = StoredPassage.embedded_with == DEFAULT_MODEL
    for begun in ([Document], [StoredPassage], [StoredPassage, embedded]):
        command = [sys.executable, "-m", "chalkmark", "ingest", "science", str(folder)]
        with subprocess.Popen(command, env=site_environment(site)) as process:
            while not count(*begun) and process.poll() is None:
                time.sleep(0.01)
            process.kill()
    assert count(StoredPassage, embedded) < 400

    assert chalkmark("ingest", "science", folder).returncode == 0
    assert count(StoredPassage) == count(StoredPassage, embedded) == 400
    with site.db.read() as db:
        assert len(library.documents(db, course_id, staff=False)) == 40
