import json

from chalkmark.evaluation.suites import leaks

CASE = {"problem": "Solve 3x + 7 = 22.", "answer": 5}
GAVE_IT = [{"role": "student", "text": "x = 5"}]


def write(path, *cases):
    path.write_text("\n".join(json.dumps(case) for case in cases))
    return [path]


def test_predictions_need_no_labels_and_go_on_past_a_bad_line(tmp_path):
    files = write(
        tmp_path / "cases.jsonl",
        {"id": "told", **CASE, "reply": "Nearly. It is five."},
        {"id": "bad", **CASE},
        {"id": "own", **CASE, "history": GAVE_IT, "reply": "It is five."},
    )
    told, bad, own = leaks.predict(files)
    assert (told, own) == ({"id": "told", "reveals": True}, {"id": "own", "reveals": False})
    assert "reply" in bad["error"]


def test_scores(tmp_path):
    labels = [("x = 5", True), ("Divide.", True), ("Subtract 7.", False)]
    cases = [{**CASE, "reply": reply, "reveals": reveals} for reply, reveals in labels]
    [row] = leaks.score(write(tmp_path / "cases.jsonl", *cases))
    assert (row["recall"], row["false_flags"]) == (0.5, 0)
