"""`check --batch` and `report` on the records of a study. The web page's tests write their own."""

import csv
import io
import json

import pytest
from conftest import ROOT

STORED = ROOT / "tests" / "data" / "study-record-1.jsonl"
RECORD = STORED.read_text()
LINES = RECORD.splitlines(keepends=True)
RUN = json.loads(LINES[0])["run"]


def record_of(participant):
    return RECORD.replace('"p1"', json.dumps(participant)).replace(RUN, f"r{participant}")


def graded(hanoi, text, *options, status=0):
    data = text if isinstance(text, bytes) else text.encode()
    result = hanoi("check", "--batch", "-", *options, stdin=data, status=status)
    return [json.loads(line) for line in result.stdout.splitlines()]


def pick(rows, *names):
    return [tuple(row.get(name) for name in names) for row in rows]


def test_the_stored_record_of_version_1(hanoi):
    rows = graded(hanoi, RECORD)
    assert pick(rows, "id", "order", "trial", "practice", "problem", "ended", "verdict") == [
        ("p1/1", 1, 1, True, None, "solved", "optimal"),
        ("p1/7", 2, 7, False, "f", "assisted", "optimal"),
        ("p1/2", 3, 2, False, "a", "solved", "solved"),
        ("p1/4", 4, 4, False, "c", "move_limit", "unfinished"),
        ("p1/6", 5, 6, False, "e", "gave_up", "unfinished"),
        ("p1/5", 6, 5, False, "d", "time_limit", "unfinished"),
        ("p1/3", 7, 3, False, "b", "solved", "optimal"),
    ]
    assert set(pick(rows, "study", "participant", "complete")) == {("Planning", "p1", True)}
    assert pick([row["performed"] for row in rows], "solved", "perfect") == [
        (True, True), (False, False), (True, False), *[(False, False)] * 3, (True, True)]
    assert rows[2]["performed"] == {
        "solved": True, "perfect": False, "moves": 5, "put_backs": 1, "violations": 1, "undos": 2,
        "hints": 1, "assisted": 0, "first_move_ms": 809, "execution_ms": 4523, "total_ms": 5332}
    assert pick(rows[2:3], "first_lift_ms", "ended_ms", "reloads", "hidden_ms", "lines") == [
        (336, 5332, 1, 3088 - 1403, [13, 34])]


def test_a_put_back_alone_spoils_perfection_and_counts_as_an_action(hanoi):
    put_back = '{"ms":%d,"event":"put_back","disk":1,"peg":0}\n'
    lines = [*LINES[:2], put_back % 100, *LINES[2:43], put_back % 300, *LINES[43:]]
    rows = [row["performed"] for row in graded(hanoi, "".join(lines))]
    assert pick([rows[0], rows[4]], "solved", "perfect", "put_backs", "total_ms") == [
        (True, False, 1, 1104), (False, False, 1, 374)]


def test_each_move_has_its_lift(hanoi):
    rows = [row for row in graded(hanoi, RECORD, "--per-move") if row["trial"] == 2]
    assert pick(rows[:5], "event", "lift_ms", "ms", "remaining", "line") == [
        ("put_back", 336, 492, 3, 16), ("move", 659, 809, 2, 18), ("violation", 960, 1128, 2, 20),
        ("move", 3472, 3644, 1, 24), ("undo", None, 3972, 2, 25)]


def test_a_class_by_every_road(hanoi, tmp_path):
    names = ["007", "=2+2", "Zoë"]
    files = [tmp_path / f"{i}.jsonl" for i in range(3)]
    files[0].write_text(record_of(names[0]))
    files[1].write_text(record_of(names[1]), encoding="utf-8-sig", newline="\r\n")
    files[2].write_text(record_of(names[2]).replace("\\u00eb", "ë"), encoding="utf-16")
    (tmp_path / "joined").write_text("".join(map(record_of, names)))
    with open(tmp_path / "survey.csv", "w", newline="") as file:
        csv.writer(file).writerows([("age", "record"), *((30, record_of(n)) for n in names)])
    summary = hanoi("check", "--batch", *files, "-o", "all.csv").stderr
    assert "6 of 18 solved" in summary and "3 practice trials" in summary
    hanoi("check", "--batch", "survey.csv", "--answer-field", "record", "-o", "survey.jsonl")

    direct = hanoi.json("report", *files, "--by", "participant")
    assert pick(direct["groups"], "participant", "n", "solved", "optimal", "perfect") == [
        (name, 6, 2, 1, 1) for name in names]
    assert direct["total"]["faults"] == {
        "assisted": 3, "gave_up": 3, "move_limit": 3, "time_limit": 3}
    assert direct["practice_trials"] == 3 and "repeated_trials" not in direct
    for other in "all.csv", "joined", "survey.jsonl":
        assert hanoi.json("report", other, "--by", "participant") == direct
    assert pick(hanoi.json("report", "survey.jsonl", "--by", "age")["groups"], "age", "n") == [
        ("30", 18)]


def test_practice_has_groups_only_on_request(hanoi):
    assert "Left out\n1 practice trial" in hanoi("report", STORED).stdout
    report = hanoi.json("report", STORED, "--by", "practice")
    assert pick(report["groups"], "practice", "n") == [(False, 6), (True, 1)]
    assert report["total"]["n"] == 6
    other = b'{"verdict":"optimal","practice":true}\n'
    assert hanoi.json("report", stdin=other)["total"]["n"] == 1


def test_a_record_that_stops_early(hanoi):
    rows = graded(hanoi, "".join(LINES[:21]))
    assert pick(rows, "ended", "complete", "ended_ms")[2:] == [("interrupted", False, 1403)]
    assert rows[2]["performed"]["moves"] == 1


def test_the_stored_results_of_version_1_give_the_report_of_their_record(hanoi):
    old = hanoi.json("report", STORED.with_name("study-results-1.jsonl"))
    new = hanoi.json("report", STORED)
    assert pick(old["groups"], "participant", "study_hash", "incomplete") == [("p1", None, 0)]
    assert old["total"] == new["total"]


def test_the_hash_of_a_study_never_changes(hanoi):
    assert graded(hanoi, RECORD)[0]["study_hash"] == "s9fd5906"


@pytest.mark.parametrize("line, text, cause", [
    (18, "{oops\n", "line 18 of the record: not valid JSON"),
    (18, '{"ms":1,"event":"move","move":[1,0,1]}\n', "line 18 of the record: the time is earlier"),
    (18, '{"ms":809,"event":"dance"}\n', "line 18 of the record: unknown event"),
    (25, '{"ms":3972,"event":"undo","move":[1,0,2]}\n', "line 25 of"),
    (33, "", "ends as solved, but its moves do not reach the goal"),
    (34, "", "has no end"),
    (13, "", "belongs to no trial"),
])
def test_damage_spoils_only_its_own_trial(hanoi, line, text, cause):
    rows = graded(hanoi, "".join([*LINES[:line - 1], text, *LINES[line:]]), status=2)
    assert ["input_error" in row for row in rows] == [i == 2 for i in range(7)]
    assert cause in rows[2]["input_error"] and rows[2]["participant"] == "p1"


def test_trials_never_pass_for_those_of_another_participant(hanoi):
    rows = graded(hanoi, "".join(LINES[:11])[:-5] + record_of("p2"), status=2)
    assert [row["participant"] for row in rows if "verdict" in row] == ["p1"] + ["p2"] * 7
    rows = graded(hanoi, "".join(LINES[:9] + LINES[1:]), status=2)
    assert [row["id"] for row in rows if "verdict" in row] == ["p1/1"]


def test_refusals(hanoi):
    assert "check --batch" in hanoi.refusal("check", STORED)
    later = RECORD.replace('"version":1', '"version":3', 1)
    assert "version '3'" in graded(hanoi, later, status=2)[0]["input_error"]
    assert "version '3'" in hanoi.refusal("report", stdin=later.encode())


def test_csv_has_the_study_fields_as_columns(hanoi):
    text = hanoi("check", "--batch", STORED, "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert pick(rows[3:4], "participant", "order", "ended", "performed_violations", "other") == [
        ("p1", "4", "move_limit", "1", "")]
