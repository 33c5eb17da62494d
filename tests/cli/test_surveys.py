"""Records that came by way of a survey: in its export, packed, cut, or all on one line."""

import json
import random
import re
import textwrap

import pytest
from records import STOP, export, packed, record, study, trial, whole
from test_study import RECORD, graded, pick

TRICKY = study(instructions='Zoë} {"event":"end"} }{')
WHOLE = whole("p", 3, TRICKY)


def as_rows(cells):
    return "".join(json.dumps({"cell": i, "record": cell}) + "\n" for i, cell in enumerate(cells))


def by_cell(hanoi, cells, status=2):
    """The results of each cell. Each gets a run of its own, unless it is packed."""
    named = (re.sub(r'"run":"r', f'"run":"r{i}-', cell) for i, cell in enumerate(cells))
    found = [[] for _ in cells]
    for row in graded(hanoi, as_rows([*named, whole("last")]), status=status):
        if row["participant"] != "last":
            found[row["cell"]].append(row)
    return found


def own(rows):
    return [
        {k: v for k, v in row.items() if k not in ("ResponseId", "input_state", "cell")}
        for row in rows
    ]


@pytest.mark.parametrize("text", [WHOLE, RECORD], ids=["2", "1"])
@pytest.mark.parametrize(
    "changed",
    [
        lambda text: text.replace("\n", ""),
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\u00a0"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "", 3),
        packed,
        lambda text: packed(text, 0),
        lambda text: "\r\n ".join(textwrap.wrap(packed(text), 20, break_on_hyphens=False)),
    ],
)
def test_a_record_reads_the_same_in_every_form(hanoi, text, changed):
    clean = graded(hanoi, text)
    for form in changed(text), export([changed(text)]), as_rows([changed(text)]):
        assert own(graded(hanoi, form)) == clean


def test_a_file_of_packed_and_plain_records(hanoi):
    text = f"{packed(whole('a'))}\n\n{packed(whole('b'))[:-40]}\n{whole('c')}{packed(whole('d'))}"
    rows = graded(hanoi, text, status=2)
    assert sorted({row["participant"] for row in rows if row["complete"]}) == ["a", "c", "d"]
    assert [row["line"] for row in rows if "input_error" in row] == [3]
    assert "check --batch" in hanoi.refusal("check", "-", stdin=packed(WHOLE).encode())


@pytest.mark.parametrize("line_end", ["\n", ""])
def test_a_record_that_is_cut_anywhere_is_an_error_and_keeps_its_whole_trials(hanoi, line_end):
    text = WHOLE.replace("\n", line_end).strip()
    cells = [text[:size] for size in range(1, len(text))]
    for line, (cell, rows) in enumerate(zip(cells, by_cell(hanoi, cells)), 1):
        *trials, last = rows
        assert "cut" in last["input_error"] and last["line"] == line, cell
        assert not any(row["complete"] for row in rows), cell
        assert len(trials) == len(re.findall(r'"ended":"[a-z_]+"}', cell)), cell
        assert all("verdict" in row for row in trials), cell


def test_a_packed_record_that_is_cut_anywhere_is_an_error_and_keeps_its_whole_trials(hanoi):
    lines = [packed(whole("p", 3, run=f"r{i:04}")) for i in range(len(packed(WHOLE)))]
    cells = [line[:size] for size, line in enumerate(lines) if 0 < size < len(line)]
    verdicts = [row["verdict"] for row in graded(hanoi, WHOLE)]
    kept = set()
    for line, rows in enumerate(by_cell(hanoi, cells), 1):
        *trials, last = rows
        assert "cut" in last["input_error"] and last["line"] == line
        assert not any(row["complete"] for row in rows)
        assert [row["verdict"] for row in trials] == verdicts[: len(trials)]
        kept.add(len(trials))
    assert kept == {0, 1, 2, 3, 4}


def test_a_packed_record_that_is_changed_scores_nothing(hanoi):
    rng = random.Random(2)
    cells = []
    for i in range(600):
        line = packed(whole("p", run=f"r{i}"))
        # The last bits of the compressed data are padding, which changes no text.
        at = rng.randrange(line.rindex(":") + 1, len(line) - 8)
        new = rng.choice(["", "!", line[at] * 2, "A" if line[at] != "A" else "B"])
        cells.append(line[:at] + new + line[at:][1:])
    for [row] in by_cell(hanoi, cells):
        assert re.search("packed record was (changed|cut)", row["input_error"])


@pytest.mark.parametrize(
    "line, cause",
    [
        (packed(WHOLE).replace(":1:", ":2:", 1), "packing has version '2'"),
        (packed(WHOLE) + "A", "was changed"),
        (packed(WHOLE)[:-3] + "AAA", "checksum"),
        ("hanoi-record:1:x:AA", "not of the form"),
        (packed(""), "empty"),
        (packed(" " * (65 << 20)), "limit of 64 MiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_packed_line_names_its_fault(hanoi, line, cause):
    assert cause in graded(hanoi, line, status=2)[0]["input_error"]


def test_white_space_may_stand_anywhere_in_a_packed_line(hanoi):
    spread = "\n".join(packed(WHOLE))
    assert own(graded(hanoi, as_rows([spread]))) == graded(hanoi, WHOLE)
    assert graded(hanoi, spread.replace("\n", " ")) == graded(hanoi, WHOLE)


def test_a_long_packed_record(hanoi):
    text = whole("p", 150, study(900))
    assert len(text) > 1 << 17 and graded(hanoi, packed(text)) == graded(hanoi, text)


def test_a_record_that_was_posted_at_a_stop_is_not_cut(hanoi):
    cells = [
        record("p", [STOP]),
        record("p", [*trial(1), STOP]),
        record("p", trial(1, [STOP], None)),
    ]
    assert [pick(rows, "ended", "complete") for rows in by_cell(hanoi, cells, 0)] == [
        [("not_started", False)],
        [("solved", False)],
        [("stopped", False)],
    ]


def test_a_cut_record_fails_the_report_but_is_in_it(hanoi):
    text = export([whole("a"), whole("b")[:-100]], qualtrics=True).encode()
    result = hanoi("report", "--json", stdin=text, status=2)
    assert "line 27 " in result.stderr and "cut" in result.stderr
    assert pick(
        json.loads(result.stdout)["groups"], "participant", "n", "incomplete", "errors"
    ) == [("a", 4, 0, 0), ("b", 3, 1, 1)]
    assert graded(hanoi, text, status=2)[-1]["input_state"] == "Ohio"


def test_a_download_makes_up_for_a_cut_cell_and_gets_its_columns(hanoi, tmp_path):
    (tmp_path / "survey.csv").write_text(export([WHOLE[:-100]]))
    (tmp_path / "p.jsonl").write_text(WHOLE)
    rows = map(json.loads, hanoi("check", "--batch", "survey.csv", "p.jsonl").stdout.splitlines())
    assert pick(rows, "ResponseId", "complete") == [("R_0", True)] * 4


@pytest.mark.parametrize("options", [[], ["--answer-field", "record"]], ids=["found", "named"])
@pytest.mark.parametrize("qualtrics", [False, True])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("form", [str, packed])
def test_an_export_with_dropouts(hanoi, options, qualtrics, delimiter, form):
    text = export(
        ["", form(whole("a")), "NA", form(whole("b")), " "], qualtrics, delimiter=delimiter
    )
    rows = graded(hanoi, text, *options)
    assert [row["ResponseId"] for row in rows] == ["R_0", *["R_1"] * 4, "R_2", *["R_3"] * 4, "R_4"]
    assert pick(rows[:1], "input_state", "study", "participant", "ended", "complete", "record") == [
        ("Ohio", "Planning", None, "not_started", False, None)
    ]
    report = hanoi.json("report", *options, stdin=text.encode())
    assert pick(report["groups"], "n", "incomplete") == [(0, 1)] * 3 + [(4, 0)] * 2


@pytest.mark.parametrize("above", ["", "My survey,,,\r\n\r\n", "sep=,\r\n"])
def test_an_export_that_a_spreadsheet_has_saved_with_a_title_and_an_empty_column(hanoi, above):
    text = export(["", packed(WHOLE)], qualtrics=True).replace("\r\n", ",\r\n")
    assert [row["ResponseId"] for row in graded(hanoi, above + text)] == ["R_0", *["R_1"] * 4]


def test_an_answer_cannot_pass_for_a_header(hanoi):
    text = json.dumps({"disks": 1, "answer": '{"ImportId":"x"}'})
    assert pick(graded(hanoi, text), "id", "verdict") == [(1, "no_answer")]


def test_an_export_in_which_everyone_left(hanoi):
    total = hanoi.json("report", stdin=export(["", ""], qualtrics=True).encode())["total"]
    assert pick([total], "participants", "incomplete", "n") == [(2, 2, 0)]


def test_rows_of_json_may_lack_the_record(hanoi):
    text = '{"age":1}\n{"age":2,"record":null}\n' + json.dumps({"age": 3, "record": WHOLE})
    assert pick(graded(hanoi, text), "age", "complete")[:3] == [(1, False), (2, False), (3, True)]


def test_other_text_in_the_column_is_an_error(hanoi):
    first = graded(hanoi, export(["I could not copy it", WHOLE]), status=2)[0]
    assert "'record' holds no record" in first["input_error"] and first["ResponseId"] == "R_0"


@pytest.mark.parametrize("place", [1, 2])
def test_a_broken_row_of_an_export_fails_the_report_and_is_listed(hanoi, place):
    lines = export([packed(whole("a")), packed(whole("b"))]).splitlines(keepends=True)
    lines.insert(place, "R_x,Ohio,too,many\n")
    text = "".join(lines).encode()
    results = hanoi("check", "--batch", "-", stdin=text, status=2).stdout
    shown = hanoi("report", stdin=results.encode()).stdout
    assert f"on line {place + 1}: the row has 4 cells" in shown
    assert "the row has 4 cells" in hanoi("report", stdin=text, status=2).stderr


def test_answers_without_a_puzzle_are_no_survey(hanoi):
    rows = graded(hanoi, "id,answer,disks\na,,\nb,A C,\nc,A C,1\nd,,1\n", status=2)
    assert pick(rows, "id", "verdict") == [
        ("a", None),
        ("b", None),
        ("c", "optimal"),
        ("d", "no_answer"),
    ]
    assert "-n" in rows[0]["input_error"]


def people(hanoi, *files):
    total = json.loads(hanoi("report", *files, "--json").stdout)["total"]
    return total["participants"], total["incomplete"]


@pytest.mark.parametrize("later, expected", [("a", (4, 2)), ("c", (7, 4))])
def test_a_dropout_counts_once_in_exports_that_share_a_run(hanoi, later, expected):
    dropouts = "age,record\n30,\n30,\n"
    (hanoi.folder / "1.csv").write_text(f"{dropouts}20,{packed(whole('a'))}\n")
    (hanoi.folder / "2.csv").write_text(
        f"{dropouts}20,{packed(whole(later))}\n21,{packed(whole('b'))}\n"
    )
    assert people(hanoi, "1.csv", "2.csv") == expected


def test_two_header_rows_a_column_named_disks_and_a_named_dropout(hanoi):
    text = f"participant,disks,rec\nWho?,Any disks?,rec\nbob,no,\np,no,{packed(WHOLE)}\n"
    rows = graded(hanoi, text)
    assert pick(rows, "id", "complete", "input_disks")[:2] == [
        ("bob", False, "no"),
        ("p/1", True, "no"),
    ]


def test_a_record_that_the_survey_escaped_is_named(hanoi):
    text = export([WHOLE.replace('"', "&quot;")])
    (row,) = graded(hanoi, text, "--answer-field", "record", status=2)
    assert "'record' holds no record" in row["input_error"]
