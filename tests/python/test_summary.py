"""hanoi.report"""

import json

import pytest

import hanoi


@pytest.fixture
def results():
    answers = ["A B\nA C\nB C", "A B\nA B", "A B"]
    return hanoi.check_batch({"model": model, "disks": 2, "answer": answer}
                             for model, count in [("é", 3), ("<b>", 1)]
                             for answer in answers[:count])


def test_rows_and_files_give_the_same(results, tmp_path):
    summary = hanoi.report(iter(results), by="model,disks")
    assert [(group["model"], group["disks"], group["n"], group["solved"])
            for group in summary.groups] == [("<b>", 2, 1, 1), ("é", 2, 3, 1)]
    assert summary.total["accuracy"] == 0.5
    path = tmp_path / "graded.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in results))
    assert hanoi.report(path, by=["model", "disks"]).groups == summary.groups
    assert hanoi.report([path, str(path)]).total["n"] == 8


def test_a_data_frame(results):
    frame = pytest.importorskip("pandas").DataFrame(results)
    assert hanoi.report(frame, by="model").groups == hanoi.report(results, by="model").groups


def test_it_shows_and_saves_itself(results, tmp_path):
    summary = hanoi.report(results, by="model")
    assert "33.3%" in repr(summary)
    assert list(summary.charts) == ["accuracy", "first-fault-move", "first-fault"]
    assert summary.charts["accuracy"] in summary._repr_html_()
    assert "<b>" not in summary._repr_html_()
    summary.save(tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text("utf-8") == "\ufeff" + summary.text("csv")


def test_bad_input(results):
    with pytest.raises(ValueError, match="did you mean 'model'"):
        hanoi.report(results, by="modle")
    with pytest.raises(ValueError, match="line 2"):
        hanoi.report([results[0], {"answer": "A C"}])
    with pytest.raises(TypeError, match="mapping"):
        hanoi.report([results[0], 3])
    with pytest.raises(ValueError, match="must end in"):
        hanoi.report(results).save("chart.png")


def test_answers_are_graded_first():
    tasks = hanoi.generate(2, start="A", goal="C", seed=1)
    rows = [{"id": tasks[0]["id"], "cost": cost, "answer": answer}
            for cost, answer in [(1, "A to B, A to C, B to C"), (3, "A to B, A to B")]]
    summary = hanoi.report(rows, tasks=tasks, mean="cost", each_list=True)
    assert (summary.total["accuracy"], summary.total["means"]["cost"]["mean"]) == (0.5, 2)
    assert "list-places" in summary.charts


def test_a_study_from_a_surveys_rows(root):
    record = (root / "tests/data/study-record-1.jsonl").read_text()
    cut = record.replace('"p1"', '"p2"').replace('"run":"', '"run":"2')[:-20]
    rows = [{"age": 20, "cell": None}, {"age": 30, "cell": record}, {"age": 40, "cell": cut}]
    summary = hanoi.report(rows, answer_field="cell")
    assert [(group["participant"], group["solved"], group["incomplete"])
            for group in summary.groups] == [("(line 1)", 0, 1), ("p1", 2, 0), ("p2", 1, 1)]
    assert [(study["study"], study["participants"]) for study in summary.studies] == [
        ("Planning", 3)]
    assert [(error["id"], error["line"]) for error in summary.input_errors] == [("p2/3", 3)]
    assert "participants" in summary.charts
    assert hanoi.report(hanoi.check_batch(rows)).text("json") == summary.text("json")
