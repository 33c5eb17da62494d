"""The report of a study, in each format and by each road."""

import csv
import io
import json
import random
import re
import statistics
from xml.etree import ElementTree

import pytest
from records import DONE, LONG_WAY, STOP, export, failed, packed, record, study, trial, whole
from test_study import pick

POINTS = study(attempts=3, points=[3, 2, 1])
REFUSED = {"event": "refused", "move": [2, 0, 1], "reason": "larger_on_smaller"}
ANN = [
    *trial(1, pace=1000),
    *failed(2, pace=2000),
    *trial(2, attempt=2),
    *trial(3, [REFUSED, *LONG_WAY], pace=2000),
    *failed(4, pace=3000),
    *failed(4, attempt=2),
    *trial(4, [], "time_limit", attempt=3),
    DONE,
]
CLASS = [
    record("ann", ANN, POINTS),
    whole("007", 3, POINTS),
    record("one of four", [*trial(1), STOP], POINTS),
    record("=left", [STOP], POINTS),
]


def report_of(hanoi, records, *options):
    return hanoi.json("report", *options, stdin="".join(records).encode())


def test_a_row_for_each_person(hanoi):
    report = report_of(hanoi, CLASS)
    names = "participant", "incomplete", "n", "solved", "perfect", "points", "accuracy"
    assert pick(report["groups"], *names) == [
        ("007", 0, 4, 3, 3, 9, 0.75),
        ("=left", 1, 0, 0, 0, 0, None),
        ("ann", 0, 4, 3, 1, 8, 0.75),
        ("one of four", 1, 1, 1, 1, 3, None),
    ]
    ann = report["groups"][2]
    assert pick([ann], "total_moves", "total_minimum", "total_excess", "violations", "faults") == [
        (13, 9, 1, 1, {"time_limit": 1})
    ]
    for name, times in ("first_move", [1000, 2000, 4000, 3000]), ("execution", [2000, 0, 6000, 0]):
        assert ann[f"mean_{name}_ms"] == statistics.mean(times)
        assert ann[f"sd_{name}_ms"] == pytest.approx(statistics.stdev(times))
    [about] = report["studies"]
    assert pick([about], "study", "participants", "incomplete", "problems") == [
        ("Planning", 4, 2, 4)
    ]
    assert pick([about["means"]["points"]], "n", "mean") == [(2, 8.5)]
    assert pick([report["total"]], "n", "points", "incomplete", "pass_at") == [(9, 20, 2, {})]


@pytest.mark.parametrize("format", ["table", "json", "csv", "html"])
def test_every_road_gives_the_same_report(hanoi, tmp_path, format):
    for i, text in enumerate(CLASS):
        (tmp_path / f"{i}.jsonl").write_text(text)
    files = [f"{i}.jsonl" for i in range(len(CLASS))]
    (tmp_path / "survey.csv").write_text(export([*CLASS[:2], *map(packed, CLASS[2:])], True))
    hanoi("check", "--batch", *files, "-o", "results.csv")
    hanoi("check", "--batch", *files, "--excel", "-o", "excel.csv")
    lines = hanoi("check", "--batch", "survey.csv").stdout.splitlines(keepends=True)
    random.Random(3).shuffle(lines)
    (tmp_path / "shuffled.jsonl").write_text("".join(lines))
    text = hanoi("report", *files, "--format", format).stdout
    assert "Planning" in text and "incomplete" in text and not re.search(r"pass(@|_at_)", text)
    for other in "survey.csv", "results.csv", "excel.csv", "shuffled.jsonl":
        assert hanoi("report", other, "--format", format).stdout == text


def test_the_tables_show_who_left(hanoi):
    text = hanoi("report", stdin="".join(CLASS).encode()).stdout
    assert text.startswith("Planning\n4 participants, 2 incomplete. 4 problems each.")
    assert re.search(r"^one of four +incomplete +1 +1 +1 +3 +3 +3 +0 +0$", text, re.M)
    assert re.search(r"^ann +complete +2.50 +1.29 +2.00 +2.83", text, re.M)
    assert "%" not in text
    by_name = hanoi("report", "--by", "participant", stdin="".join(CLASS).encode()).stdout
    assert not re.search("^one of four.*100", by_name, re.M) and "pass@" not in by_name
    table = hanoi("report", "--format", "csv", stdin="".join(CLASS).encode()).stdout
    assert pick(csv.DictReader(io.StringIO(table)), "study", "participant", "incomplete")[1] == (
        "Planning",
        "'=left",
        "1",
    )


def test_a_problem_is_once_in_the_total_whatever_the_groups(hanoi):
    report = report_of(hanoi, CLASS[:1], "--by", "attempt", "--mean", "points")
    assert pick(report["groups"], "attempt", "n", "solved", "perfect", "points") == [
        (1, 4, 2, 1, 6),
        (2, 2, 1, 0, 2),
        (3, 1, 0, 0, 0),
    ]
    assert pick([report["total"]], "n", "solved", "perfect", "points") == [(4, 3, 1, 8)]
    assert report["total"]["means"]["points"]["n"] == 7


def test_someone_who_only_practised_is_incomplete(hanoi):
    report = report_of(hanoi, [record("p", trial(1, practice=True))])
    assert pick(report["groups"], "participant", "n", "incomplete") == [("p", 0, 1)]


def test_two_studies_of_one_title_are_not_pooled(hanoi):
    records = [whole("p", 4, run="r1"), whole("p", 1, study(2), run="r2")]
    for options in [], ["--by", "study"]:
        groups = report_of(hanoi, records, *options)["groups"]
        assert sorted(pick(groups, "study", "n", "solved")) == [
            ("Planning", 2, 1),
            ("Planning", 4, 4),
        ]
    text = hanoi("report", stdin="".join(records).encode()).stdout
    assert all(group["study_hash"] in text for group in groups) and "(all)" not in text


def test_an_id_that_began_twice_has_two_rows(hanoi):
    groups = report_of(hanoi, [whole("p", 4, run="r1"), whole("p", 1, run="r2")])["groups"]
    assert pick(groups, "participant", "run", "solved") == [("p", "r1", 4), ("p", "r2", 1)]


def test_an_unreadable_record_does_not_stop_the_class(hanoi):
    text = whole("a") + whole("b", version=3)
    result = hanoi("report", stdin=text.encode(), status=2)
    assert re.search(r"^a +complete +4.*\nb +unknown +0", result.stdout, re.M)
    assert "version '3'" in result.stderr


def test_people_beside_a_model(hanoi, tmp_path):
    (tmp_path / "model").write_text(json.dumps({"model": "m", "disks": 1, "answer": "A C"}))
    (tmp_path / "class").write_text("".join(CLASS))
    groups = hanoi.json("report", "model", "class", "--by", "model")["groups"]
    assert pick(groups, "model", "n", "incomplete") == [("m", 1, 0), (None, 9, 2)]


@pytest.mark.parametrize("options", [[], ["--by", "participant"]], ids=["default", "by"])
def test_the_chart_has_a_line_for_each_of_forty_people(hanoi, options):
    names = [f"p{i}" for i in range(36)] + ["<script>&", "x" * 64, "مشارك 12", "\u202eabc"]
    definition = study(title="</title><b>")
    records = [whole(name, i % 5, definition) for i, name in enumerate(names[1:])]
    records.append(record(names[0], trial(1), definition))
    page = hanoi("report", "--format", "html", *options, stdin="".join(records).encode()).stdout
    assert "<script" not in page and "<b>" not in page and "\u202e" not in page
    chart = ElementTree.fromstring(re.search("<svg.*?</svg>", page, re.S)[0])
    labels = {
        node.text: float(node.get("y")) for node in chart.iter() if node.get("text-anchor") == "end"
    }
    places = sorted(labels.values())
    assert len(labels) == 40 and min(b - a for a, b in zip(places, places[1:])) >= 15
    assert [float(node.get("y")) for node in chart.iter() if node.text == "incomplete"] == [
        labels["p0"]
    ]


@pytest.mark.parametrize("people, bands", [(4, 4), (12, 0)])
def test_many_lines_have_no_bands(hanoi, people, bands):
    rows = [{"sub": i, "disks": n, "verdict": "solved"} for i in range(people) for n in (2, 3)]
    page = hanoi(
        "report", "--by", "sub", "--format", "html", stdin=json.dumps(rows).encode()
    ).stdout
    assert page.count('fill-opacity="0.15"') == bands
