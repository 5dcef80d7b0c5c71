import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from chalkmark.core.errors import InvalidInputError
from chalkmark.reflection.coding.agreement import cohens_kappa
from chalkmark.reflection.coding.taking import read_codes
from tests.support.reflection import Reflector

CODING = "/courses/calculus/coding"
ID = "r0123456789ab"


def download(person, name):
    text = person.api.get(f"{CODING}/{name}").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def upload(person, coder, text, path=CODING):
    files = {"file": ("codes.csv", text.encode())}
    return person.api.post(f"{path}/codes", data={"coder": coder}, files=files)


def test_blind_coding_from_export_to_kappa(school):
    steps = Reflector(school.student).go_to(goals="=1+1 was Max Tan's goal for the arm")
    blind, coded = download(school.teacher, "blind.csv"), download(school.teacher, "reader.csv")
    assert len(blind) == len(coded) == len(steps)
    assert [row["id"] for row in blind] == sorted(row["id"] for row in coded)
    assert download(school.assistant, "blind.csv?sample=3") == blind[:3]
    assert not any(cell for row in blind for cell in list(row.values())[4:])
    assert not any(name in str(blind + coded) for name in ("Max", "Sofia"))
    assert any(row["reply"].startswith("'=1+1") for row in blind)

    same = "id,signal,drift\n" + "".join(f"{r['id']},{r['signal']},no\n" for r in coded)
    lazy = "ID;Signal\n" + "".join(f"{r['id']};Thin\n" for r in coded) + f"{ID};thin"
    assert upload(school.assistant, "Ann", lazy).is_success
    assert upload(school.assistant, "Ann", same).json()["replies"] == len(coded)
    assert upload(school.assistant, "Bo", lazy).json()["unknown_rows"] == [len(coded) + 2]
    assert upload(school.other_teacher, "Cy", same, "/courses/history/coding").status_code == 422
    kappas = {
        (each["first"], each["second"]): {f["field"]: f["kappa"] for f in each["fields"]}
        for each in school.teacher.api.ok("GET", CODING)["comparisons"]
    }
    signals = {pair: fields["signal"] for pair, fields in kappas.items()}
    assert signals == {(None, "Ann"): 1, (None, "Bo"): 0, ("Ann", "Bo"): 0}
    assert kappas[None, "Ann"]["stance"] is None

    school.teacher.api.ok("DELETE", f"{CODING}/codes", params={"coder": "Ann"})
    assert school.teacher.api.ok("GET", CODING)["coders"] == ["Bo"]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abc")), max_size=30))
def test_kappa_is_scikit_learns(pairs):
    if len({code for pair in pairs for code in pair}) < 2:
        assert cohens_kappa(pairs) is None
    else:
        assert cohens_kappa(pairs) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


def test_codes_are_read_as_people_write_them():
    header = ["Notes", "ID", "STANCE（a/b）", "Ｓignal", "Action item", "drift", "regulation"]
    row = ["hm", ID.upper(), "Seeking clarification", "No event", "TRUE", "0", "N/A"]
    (read,) = read_codes([[["Read me"]], [["Round 1"], [], header, [], row, row, ["Total"]]])
    assert (read.number, read.blind_id) == (5, ID)
    assert list(read.codes.values()) == ["clarifying", "no_event", "yes", "no"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([[ID, "brekdown"]], "Row 2: “brekdown” is no code for signal"),
        ([[ID, "?"]], "is no code"),
        ([[ID, "thin"], [ID, "success"]], "Rows 2 and 3"),
        ([["", "thin"]], "id is missing"),
        ([[ID, ""]], "No codes were found"),
        ([["id", "signal", "signal"]], "two columns"),
    ],
)
def test_a_mistake_is_named(rows, words):
    with pytest.raises(InvalidInputError, match=words):
        read_codes([[["id", "signal"], *rows]])
