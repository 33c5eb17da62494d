import csv
import io
import json
import subprocess

import pytest

RIGHT = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C"
WRONG = "Move disk 2 from A to C"
TRIALS = ["--group", "sub,trial", "--state-field", "current", "--to-field", "end"]


def lines(*rows):
    return "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)


def run(hanoi, text, *options, **more):
    data = text if isinstance(text, bytes) else text.encode()
    return hanoi("check", "--batch", "-", *options, stdin=data, **more)


def grade(hanoi, text, *options, **more):
    return [json.loads(line) for line in run(hanoi, text, *options, **more).stdout.splitlines()]


def column(rows, name):
    return [row.get(name) for row in rows]


def test_rows_keep_their_order_and_take_defaults(hanoi):
    text = lines({"id": "a", "answer": RIGHT}, "", {"answer": WRONG}, {"answer": RIGHT, "disks": 3},
                 {"answer": None, "to": "A"}, {"answer": [[1, 0, 1]], "disks": 1, "to": 1},
                 {"answer": RIGHT.split("\n")})
    rows = grade(hanoi, text, "-n", 2)
    assert column(rows, "id") == ["a", 3, 4, 5, 6, 7]
    assert column(rows, "verdict") == [
        "optimal", "illegal", "unfinished", "no_answer", "optimal", "optimal"]
    table = [line.split() for line in run(hanoi, text, "-n", 2).stderr.splitlines()]
    assert ["2", "4", "2", "0", "0", "1", "1", "0", "50.0%"] in table


def test_other_keys_are_copied_exactly(hanoi):
    kept = '"big":123456789012345678901234567890,"x":1.10,"deep":{"k":[18446744073709551617,"a b"]}'
    row = f'{{"disks":2,"Reply":{json.dumps(RIGHT)},"verdict":"theirs",{kept},"score":NaN}}'
    out = run(hanoi, row, "--answer-field", "reply").stdout
    assert kept in out
    row = json.loads(out)
    assert (row["verdict"], row["input_verdict"], row["score"]) == ("optimal", "theirs", None)


@pytest.mark.parametrize("written, copied", [
    ("9" * 5000, "9" * 5000), ("-0", "-0"), ("1E+2 ", "1E+2"), (" -Infinity ", "null"),
    (r'"\u00e9 \ud83d NaN"', r'"\u00e9 \ud83d NaN"'), ("[ ]", "[]"), ("false", "false"),
    ('[ 1 , { "a b" : [2.50] , "c" : "\\" ]" } , 3]', '[1,{"a b":[2.50],"c":"\\" ]"},3]'),
], ids=range(8))
def test_a_value_is_copied_wherever_it_stands(hanoi, written, copied):
    row = f'{{"x" :{written},"disks":1,"answer":"A C","y":{written}}}'
    assert f'"x":{copied},"y":{copied}}}' in run(hanoi, row).stdout


def test_half_an_emoji_does_not_spoil_a_row(hanoi):
    row, = grade(hanoi, lines({"disks": 2, "answer": RIGHT + "\nDone \ud83d"}))
    assert row["verdict"] == "optimal"


@pytest.mark.parametrize("bad, cause", [
    ('{"disks": 2, "answer": "cut', "cut short"),
    ("junk", "expected an object"),
    ('{"disks": 2', "cut short"),
    ('{"id": 07}', "not valid JSON"),
    (r'{"id": "\ud8zz"}', "not valid JSON"),
    ('{"disks" 2, "answer": "a: 1"}', "expected ':'"),
    ('{"disks": 2, "x": tru}', "'x': not valid JSON"),
    ('{"disks": 2, "answer": ""} 3', "nothing after"),
    ('{"answer": "A C"}', "number of disks"),
    ('{"disks": 2}', "--answer-field"),
    ('{"disks": 10001, "answer": ""}', "10"),
    ('{"disks": 2, "disks": 3, "answer": ""}', "twice"),
    ('{"disks": 2, "labels": "123", "to": 2, "answer": ""}', "ambiguous"),
    ('{"disks": 2, "answer": "", "x": ' + "[" * 64 + "]" * 64 + "}", "64"),
])
def test_a_bad_row_is_reported_in_its_place(hanoi, bad, cause):
    good = {"disks": 2, "answer": RIGHT}
    rows = grade(hanoi, lines(bad, good, bad), status=2)
    assert column(rows, "verdict") == [None, "optimal", None]
    assert list(rows[2]) == ["id", "line", "input_error"]
    assert rows[2]["line"] == 3 and cause in rows[2]["input_error"]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_is_a_batch(hanoi, indent):
    text = json.dumps([{"disks": 2, "answer": RIGHT}, {"disks": 2, "answer": WRONG}], indent=indent)
    assert column(grade(hanoi, text), "verdict") == ["optimal", "illegal"]
    assert "cut short" in grade(hanoi, text[:-1], status=2)[2]["input_error"]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_csv_as_spreadsheets_save_it(hanoi, separator, encoding):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([
        ["Results, term 2"], [], ["ID", " Disks", "Answer", "who"],
        ["007", "2.0", RIGHT, 'Zoë "Z"'], ["", "", "", ""], ["", 2, WRONG, ""]])
    rows = grade(hanoi, file.getvalue().encode(encoding), "--encoding", "cp1252")
    assert column(rows, "verdict") == ["optimal", "illegal"]
    assert column(rows, "id") == ["007", 8]
    assert rows[0]["who"] == 'Zoë "Z"'


def test_broken_csv_is_never_graded_as_if_whole(hanoi):
    rows = grade(hanoi, 'answer,disks\nA B,A C,2\nA C\nA C,1\n"A C,1\n', "-n", 1, status=2)
    assert column(rows, "verdict") == [None, None, "optimal", None]
    assert "--answer-field" in hanoi.refusal("check", "--batch", "-", stdin=b"disks,reply\n1,A C\n")


def test_csv_output_holds_no_formula_and_loses_no_key(hanoi, tmp_path):
    text = lines("{", {"id": "=1+1", "disks": 2, "answer": WRONG, "@x": "-cmd", "n": -1.5},
                 {"disks": 2, "answer": RIGHT, "late": 1})
    run(hanoi, "{bad" + text[1:], "-o", "out.csv", status=2)
    bad, first, second = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text()))
    assert bad["line"] == "1" and bad["input_error"]
    assert (first["id"], first["'@x"], first["n"]) == ("'=1+1", "'-cmd", "-1.5")
    assert first["error_reason"] == "disk_not_on_top"
    assert json.loads(second["other"]) == {"late": 1}


def test_trials_are_graded_from_their_first_position(hanoi):
    text = lines("sub,trial,size,current,end", "7,1,2,11,33", "8,1,2,21,22", "7,1,2,12,33",
                 "7,1,2,12,33", "7,1,2,32,33", "7,1,2,33,33", "8,1,2,23,22", "8,1,2,22,22",
                 "8,2,2,11,33", "8,2,2,31,33", "8,3,2,11,33", "8,4,2,11,33", "8,4,2,12,22")
    rows = grade(hanoi, text, *TRIALS, status=2)
    assert column(rows, "id") == ["7/1", "8/1", "8/2", "8/3", "8/4"]
    assert column(rows, "verdict") == ["optimal", "solved", "illegal", "unfinished", None]
    assert column(rows, "legal_moves") == [3, 2, 0, 0, None]
    assert (rows[1]["sub"], rows[1]["from"], rows[1]["excess"]) == ("8", [[1], [2], []], 1)
    assert (rows[2]["error"]["line"], rows[3]["remaining"], rows[4]["line"]) == (11, 3, 14)
    assert "--state-field current" in hanoi.refusal("check", "--batch", "-", stdin=text.encode())


def test_a_row_is_written_before_the_next_is_read(hanoi):
    process = hanoi.start("check", "--batch", "-", stdin=-1)
    process.stdin.write(lines({"disks": 2, "answer": RIGHT}).encode())
    process.stdin.flush()
    assert json.loads(process.stdout.readline())["verdict"] == "optimal"


def test_a_terminal_shows_progress(hanoi, tmp_path):
    (tmp_path / "in.jsonl").write_text(lines({"disks": 2, "answer": RIGHT}))
    assert "Graded 1 row" in hanoi.on_terminal("check", "--batch", "in.jsonl", "-o", "out").read()
    assert "Graded" not in hanoi("check", "--batch", "in.jsonl").stderr


def test_batch_options_need_a_batch(hanoi):
    assert "--batch" in hanoi.refusal("check", "--answer-field", "reply")
    assert "one file" in hanoi.refusal("check", "answer.txt", "--batch", "-")


@pytest.mark.parametrize("text", [
    lines("```jsonl", "// exported today", {"disks": 2, "answer": RIGHT}, "# the end", "```"),
    lines("```json", "[", "// one row", {"disks": 2, "answer": RIGHT}, "]", "```"),
    f'```csv\nid,disks,answer\na,2,"{RIGHT}"\n```\n',
    f'id,disks,pegs,answer\na,2E+00,3.00,"{RIGHT}"\nTotal,2,3,\n',
    f'id,disks,answer\nTotal,2,"{RIGHT}"\n',
])
def test_fences_comments_and_totals_are_no_rows(hanoi, text):
    assert column(grade(hanoi, text), "verdict") == ["optimal"]


def test_positions_that_were_stored_as_floats(hanoi):
    head = "sub,trial,current,end\n"
    rows = "".join(f"1,1,{word},33.0\n" for word in ["11.0", "1.2E+01", "32.00", "33"])
    assert column(grade(hanoi, head + rows, *TRIALS), "verdict") == ["optimal"]
    for word in ["1.15E+01", "1.11111E+11"]:
        row, = grade(hanoi, f"{head}1,1,{word},3\n", *TRIALS, status=2)
        assert word in row["input_error"]


@pytest.mark.parametrize("form", ["jsonl", "csv"])
def test_results_are_the_same_with_any_threads_and_memory(hanoi, tmp_path, form):
    made = hanoi("generate", 7, "--pegs", 4, "--count", 600, "--seed", 1, "--solution").stdout
    rows = [json.loads(line) for line in made.splitlines()]
    lines = [json.dumps({**row, "answer": row["solution"][:number * 7 % 500]})
             for number, row in enumerate(rows)]
    lines[3] = lines[300] = "{bad"
    # Its search needs more than a thread's share of the smaller memory.
    lines[100] = json.dumps({"pegs": 4, "from": "BCDBCCACCDABADCA", "to": "CCAACAAAABBDCCBC",
                             "answer": ""})
    (tmp_path / "rows").write_text("\n".join(lines))
    results = [hanoi("check", "--batch", "rows", "--format", form, *options, status=2)
               for options in (["--threads", 1], ["--threads", 5],
                               ["--threads", 8, "--memory", "128M"])]
    assert len(results[0].stdout.splitlines()) >= 600
    assert len({(result.stdout, result.stderr) for result in results}) == 1


def test_a_result_does_not_wait_for_the_next_row(hanoi):
    process = hanoi.start("check", "--batch", "-", stdin=subprocess.PIPE)
    for number in range(3):
        process.stdin.write(b'{"id": %d, "disks": 1, "answer": "A to C"}\n' % number)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["id"] == number
