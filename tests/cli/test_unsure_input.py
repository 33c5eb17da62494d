"""Input that could be read as another puzzle or another number: it is read rightly, or refused."""

import json

import pytest

STATES = "--group", "trial", "--state-field", "now", "--to-field", "end"


def rows_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def batch(hanoi, text, *options, status=0):
    return rows_of(hanoi("check", "--batch", "-", *options, stdin=text.encode(), status=status))


@pytest.mark.parametrize("option, typed, spellings", [
    ("--from", "3,2,1", ["[[3,2,1],[],[]]", "[[1],[2],[3]]"]),
    ("--to", "1 2", ["[[],[],[2,1]]", "[[2],[1],[]]"]),
    ("--from", "4,3,2,1", ["[[4,3,2,1],[],[]]"]),
    ("--rules", "A-B,B-C", ["AB,BC", "AB,BA,BC,CB"]),
    ("--rules", "AB,BC,C-A", ["AB,BC,CA", "AB,AC,BC,CA"]),
])
def test_both_spellings_are_offered(hanoi, option, typed, spellings):
    message = hanoi.refusal("count", option, typed, *["-n", 2][:2 * (option == "--rules")])
    assert set(spellings) <= set(message.split())


def test_what_has_one_reading_is_read(hanoi):
    assert hanoi.json("count", "--from", "3,1,2") == hanoi.json("count", "--from", "CAB")
    assert hanoi.json("count", 2, "--rules", "A-B,B-A,B-C,C-B")["moves"] == 8


def test_a_puzzle_file_s_ignored_keys_are_named(hanoi):
    file = b'{"disks": 2, "forbidden": ["AC"], "note": 1} // Comments are fine.'
    warning = hanoi("count", "--puzzle", "-", stdin=file).stderr
    assert "'forbidden' and 'note' are ignored" in warning
    row = hanoi("generate", 2, "--seed", 1, "--solution").stdout.encode()
    assert hanoi("count", "--puzzle", "-", stdin=row).stderr == ""


@pytest.mark.parametrize("separator, times, first", [
    (";", "850,125 1200,5 1300", 850.125), ("\t", "850,125 1200,5 1300", 850.125),
    (";", "850,125 910,375 950,001", 850.125), (";", "1.200 1.250,5 1300", 1200),
    (";", "1.200 900 1.300", 1200), (";", "850.125 1200.5 1300", 850.125),
    (",", "4,200 5,300 6,400", 4200), (",", "850,125 1200,5 1300", 850.125),
    (",", "850.125 910.375 950", 850.125), ("\t", "4,200 5,300.5 6,400", 4200),
    ("\t", "4,200 5,300 6,400", None), (";", "4.200 5.300 6.400", None),
])
def test_a_column_of_times_has_one_decimal_mark(hanoi, separator, times, first):
    rows = [["trial", "now", "end", "t"],
            *(["1", now, "33", f'"{time}"']
              for now, time in zip(["11", "12", "32", "33"], ["0", *times.split()]))]
    text = "".join(separator.join(row) + "\n" for row in rows)
    [row] = batch(hanoi, text, *STATES, "--time-field", "t", "--time-since", "move",
                  status=0 if first else 2)
    if first:
        assert row["performed"]["first_move_ms"] == first
    else:
        assert "decimals or thousands" in row["input_error"]


def test_results_from_a_german_spreadsheet(hanoi):
    text = ("verdict;performed_solved;performed_perfect;performed_total_ms\n"
            "optimal;WAHR;WAHR;4200,5\nsolved;WAHR;FALSCH;850,125\nSumme;;;5050,625\n")
    total = hanoi.json("report", stdin=text.encode())["total"]
    assert (total["n"], total["perfect"], total["median_total_ms"]) == (2, 1, 2525.3125)
    grouped = text.replace("4200,5", "4.200").encode()
    assert "decimals or thousands" in hanoi.refusal("report", stdin=grouped)


@pytest.mark.parametrize("totals", ["Total,,", "Total,88,132", "Ergebnis,88,\n\n"])
def test_a_row_of_totals_is_no_trial(hanoi, totals):
    text = "trial,now,end\n1,11,33\n1,12,33\n1,32,33\n1,33,33\n" + totals
    assert [row["verdict"] for row in batch(hanoi, text, *STATES)] == ["optimal"]


def test_a_trial_may_be_named_total(hanoi):
    text = "trial,now,end\ntotal,11,33\ntotal,12,33\ntotal,32,33\ntotal,33,33\n"
    assert [row["legal_moves"] for row in batch(hanoi, text, *STATES)] == [3]


@pytest.mark.parametrize("named", [[], ["--step-field", "step"]])
def test_a_trial_that_opens_with_step_1_needs_its_start(hanoi, named):
    text = "trial,step,now,end\n1,1,12,33\n1,2,32,33\n1,3,33,33\n"
    assert "give the start" in batch(hanoi, text, *STATES, *named, status=2)[0]["input_error"]
    for start, moves in (["--from", "A"], 3), (["--from-field", "now"], 2):
        assert batch(hanoi, text, *STATES, *named, *start)[0]["legal_moves"] == moves
    tower = "trial,step,now,end\n1,1,11,33\n1,2,12,33\n"
    assert batch(hanoi, tower, *STATES, *named)[0]["legal_moves"] == 1


def test_a_terminal_obeys_no_cell(hanoi, tmp_path):
    name = "\x1b]0;title\x07\x9b2J"
    (tmp_path / "rows").write_text(json.dumps({"m": name, "disks": 1, "answer": "A to C"}))
    hanoi("check", "--batch", "rows", "-o", "graded")
    for command in ["check", "--batch", "rows"], ["report", "graded", "--by", "m"]:
        shown = hanoi.on_terminal(*command, "--format", "csv").read()
        assert r"\x1b]0;title\x07" in shown and not set(shown) & set("\x1b\x07\x9b")
        assert name in hanoi(*command, "--format", "csv").stdout


def test_an_answer_that_is_cut_off_inside_its_tag(hanoi):
    report = hanoi.json("check", "-n", 2, stdin=b"<answer>\nA to B\nA to C\nB to", status=1)
    assert (report["verdict"], report["notes"]) == ("unfinished", ["truncated"])


def test_python_s_json_is_read_at_any_depth(hanoi):
    row = {"disks": 1, "answer": "A to C", "logprobs": [{"p": float("-inf")}, 10**400]}
    assert batch(hanoi, json.dumps(row))[0]["logprobs"] == [{"p": None}, 10**400]


def test_a_list_of_very_many_move_objects(hanoi):
    moves = hanoi.json("solve", 16)
    answer = [dict(zip(["disk", "from", "to"], move)) for move in moves]
    assert batch(hanoi, json.dumps({"disks": 16, "answer": answer}))[0]["verdict"] == "optimal"
