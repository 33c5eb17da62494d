"""The ways in which rows reach `generate` and `check_batch`, and leave them."""

import json
import os
import resource

import hanoi
import pandas
import pytest


def test_generate_has_the_commands_options(command, tmp_path):
    train, template = tmp_path / "train.csv", tmp_path / "template.txt"
    known = hanoi.generate(3, count=5, seed=1, output=train)
    assert train.read_text() == command("generate", 3, "--count", 5, "--seed", 1, "--format", "csv")
    template.write_text("{start}\n{goal}")
    common = ["generate", "3..4", "--count", 2, "--seed", 1, "--exclude", train,
              "--template", template]
    for options, flags in [
            ({"solution": True, "exclude": known}, ["--solution"]),
            ({"format": "openai", "model": "m", "max_tokens": 5, "exclude": train},
             ["--format", "openai", "--model", "m", "--max-tokens", 5])]:
        rows = hanoi.generate(range(3, 5), count=2, seed=1, template="{start}\n{goal}", **options)
        assert rows == list(map(json.loads, command(*common, *flags).splitlines()))


def test_a_data_frame_with_missing_values():
    frame = pandas.DataFrame({
        "answer": ["A C", float("nan"), pandas.NA, "A B"], "disks": [1, 1, None, 1],
        "to": [None, None, None, "B"], "when": pandas.to_datetime(["2024-05-01", None, None, None]),
    }, index=pandas.Index([*"abcd"], name="id"))
    rows = hanoi.check_batch(frame, defaults={"disks": 2})
    assert [(row["id"], row["disks"], row["verdict"]) for row in rows] == [
        ("a", 1, "optimal"), ("b", 1, "no_answer"), ("c", 2, "no_answer"), ("d", 1, "optimal")]
    assert [row["when"] for row in rows[:2]] == ["2024-05-01T00:00:00", None]


def test_answers_are_joined_to_tasks():
    tasks = hanoi.generate(4, count=3, seed=1, rules="cycle", solution=True)
    answers = [{"custom_id": task["key"], "answer": task["solution"]} for task in tasks[::-1]]
    rows = hanoi.check_batch(answers, tasks=pandas.DataFrame(tasks))
    assert [(row["id"], row["verdict"]) for row in rows] == [
        (task["id"], "optimal") for task in tasks[::-1]]


@pytest.mark.parametrize("text, options", [
    ("disks,to,answer\n1,2,A to B\n", {}),
    ("disks,end,answer\n1,2,A to B\n", {"to_field": "end"}),
    ("disks,to,a,b\n1,B,1,2\n", {"move_fields": ["a", "b"]}),
])
def test_a_peg_s_number_in_a_data_frame_is_not_guessed(tmp_path, text, options):
    file = tmp_path / "rows.csv"
    file.write_text(text)
    with pytest.raises(ValueError, match="ambiguous"):
        hanoi.check_batch(pandas.read_csv(file), **options)
    for rows in file, pandas.read_csv(file, dtype=str):
        assert hanoi.check_batch(rows, **options)[0]["verdict"] == "optimal"


def test_a_data_frame_with_a_peg_0_or_with_labels_has_indexes():
    for more in {"from": [0]}, {"labels": ["xyz"]}:
        frame = pandas.DataFrame({"disks": [1], "to": [1], "answer": ["[[1,0,1]]"], **more})
        assert hanoi.check_batch(frame)[0]["verdict"] == "optimal"


def test_an_input_is_never_overwritten(tmp_path):
    tasks, results, link = tmp_path / "tasks.csv", tmp_path / "results.csv", tmp_path / "link.csv"
    hanoi.generate(3, count=5, seed=1, output=tasks)
    results.write_text("verdict\noptimal\n")
    link.symlink_to(results)
    before = tasks.read_text(), results.read_text()
    for overwrite in (lambda: hanoi.generate(3, seed=2, exclude=tasks, output=tasks),
                      lambda: hanoi.report(results).save(results),
                      lambda: hanoi.report([results]).save(link)):
        with pytest.raises(ValueError, match="same file as the input"):
            overwrite()
    assert (tasks.read_text(), results.read_text()) == before
    assert len(os.listdir(tmp_path)) == 3


def test_a_write_that_fails_keeps_the_old_file(tmp_path):
    file = tmp_path / "old.html"
    file.write_text("old")
    summary = hanoi.report([{"verdict": "optimal"}])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for write in lambda: hanoi.generate(3, seed=1, output=file), lambda: summary.save(file):
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
        try:
            with pytest.raises(OSError):
                write()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert file.read_text() == "old" and os.listdir(tmp_path) == ["old.html"]
