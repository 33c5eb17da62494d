"""What `check` says beside its verdict, and the options that say how an answer is written."""

import csv
import io
import json

import pytest
from conftest import WINDOWS

RIGHT = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"
DRAFTED = "First try:\nA to C\nA to B\nC to B\n\nThat is wrong. Final answer:\n" + RIGHT
ONE_LINE = "Voilà: A to C, A to B, C to B, A to C, B to C, B to C, A to C"


def shown(hanoi, answer, *options, status=1):
    return hanoi("check", *options, stdin=answer.encode(), status=status).stdout


def batch(hanoi, data, *options, status=0):
    return hanoi("check", "--batch", "-", *options, stdin=data, status=status)


def test_a_named_encoding_is_read(hanoi):
    data = RIGHT.replace("Move disk", "移动盘").replace(" to ", " → ").encode("gbk")
    result = hanoi("check", "-n", 2, "--json", "--encoding", "GBK", stdin=data)
    assert (json.loads(result.stdout)["notes"], result.stderr) == ([], "")
    assert hanoi.json("check", "--encoding", "utf-16be", stdin=RIGHT.encode("utf-16-be"))


@pytest.mark.parametrize("source", [[], ["--batch", "-"]], ids=["answer", "batch"])
@pytest.mark.parametrize("data, options, message", [
    (RIGHT.encode("utf-16-le"), [], "UTF-16 without a byte-order mark, give --encoding"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", [], "binary"),
    (b"A to C", ["--encoding", "klingon"], "unknown encoding 'klingon'"),
    (b"Voil\xe0: A to C", ["--encoding", "utf-8"], "line 1 is not utf-8"),
    (b"A to C", ["--disk-order", "biggest"], "largest-first"),
], ids=["unmarked", "binary", "unknown", "misnamed", "order"])
def test_what_cannot_be_read_is_refused(hanoi, source, data, options, message):
    assert message in hanoi.refusal("check", *source, *options, stdin=data)


def test_damage_in_a_batch_spoils_only_its_row(hanoi):
    row = b'{"disks": 1, "answer": "A to C"}\n'
    rows = batch(hanoi, row + b"\0" * 50 + b"\n" + row, status=2).stdout.splitlines()
    assert [json.loads(row).get("verdict") for row in rows] == ["optimal", None, "optimal"]


def test_case_is_ignored_in_any_script_and_locale(hanoi):
    locale = {} if WINDOWS else {"LC_ALL": "C"}  # Wine reads arguments in the locale's encoding.
    assert hanoi("solve", 1, "--labels", "Ą,Ż,Ł", "--from", "ż", "--to", "ą",
                 env=locale).stdout == "Move disk 1 from Ż to Ą\n"


@pytest.mark.parametrize("answer, sentence", [
    ("A to C\nA to B\nC to B", "a perfect solution to B, but the goal is C."),
    ("A to B\nB to C\nA to B\nC to B", "The whole tower stands on B, but the goal is C."),
    ("A to C\nA to B\nC to B\nA to C", "The whole tower stands on B, but the goal is C."),
])
def test_a_tower_on_the_wrong_peg(hanoi, answer, sentence):
    assert sentence in shown(hanoi, answer, "-n", 2)


def test_an_unproven_way_to_the_wrong_peg_is_not_called_perfect(hanoi):
    moves = hanoi("solve", 40, "--pegs", 6, "--to", "B").stdout
    assert "stands on B, but the goal is F" in shown(hanoi, moves, "-n", 40, "--pegs", 6)


def test_trials_follow_the_word_order(hanoi):
    data = b"now,end\nAA,CB\nCA,CB\nCB,CB\n"
    options = ["--state-field", "now", "--to-field", "end", "--word-order", "smallest-first"]
    row = json.loads(batch(hanoi, data, *options).stdout)
    assert (row["verdict"], row["to"], row["lines"]) == ("optimal", [[], [2], [1]], [2, 4])


def test_columns_that_belong_together_stand_together(hanoi):
    header = batch(hanoi, b"x,answer\n1,A to C\n", "-n", 1, "--format", "csv").stdout.split()[0]
    assert ",error_reason,error_message,error_column,error_length,notes," in header
    assert header.endswith(",performed_total_ms,x,line,input_error,other")


class TestWhatTheReaderFound:
    def test_graded_and_skipped_lines(self, hanoi):
        report = hanoi.json("check", stdin=DRAFTED.encode())
        assert (report["lines"], report["skipped_lines"]) == ([7, 9], [2, 3, 4])
        text = shown(hanoi, DRAFTED, status=0)
        assert "Graded lines 7-9.\nSkipped lines 2-4, which" in text
        assert "more than one list" in text
        data = json.dumps({"disks": 2, "answer": DRAFTED}).encode()
        [row] = csv.DictReader(io.StringIO(batch(hanoi, data, "--format", "csv").stdout))
        assert (row["lines"], row["skipped_lines"]) == ("[7,9]", "[2,3,4]")

    def test_the_faulty_move_is_marked_within_its_line(self, hanoi):
        error = hanoi.json("check", stdin=ONE_LINE.encode(), status=1)["error"]
        assert (error["column"], error["length"]) == (ONE_LINE.rindex("B to C") + 1, 6)
        context, marks = shown(hanoi, ONE_LINE).splitlines()[2:4]
        assert (context[marks.index("^"):], marks.strip()) == ("B to C, A to C", "^" * 6)

    def test_a_wrong_count(self, hanoi):
        text = shown(hanoi, RIGHT + "Total moves: 4\n", status=0)
        assert "says that it has 4 moves, but its list has 3" in text

    def test_reasoning(self, hanoi):
        answer = f"<think>\n{RIGHT}</think>\nI give up."
        assert "--read-reasoning" in shown(hanoi, answer, "-n", 2)
        assert shown(hanoi, answer, "-n", 2, "--read-reasoning", status=0).startswith("optimal")

    def test_disks_from_0(self, hanoi):
        answer = RIGHT.replace("1", "0").replace("2", "1")
        assert "counts its disks from 0" in shown(hanoi, answer, "-n", 2, status=0)

    @pytest.mark.parametrize("answer, option", [
        (RIGHT.translate(str.maketrans("12", "21")), "--disk-order=largest-first"),
        ("AA\nBA\nBC\nCC\n", "--word-order=smallest-first"),
    ])
    def test_orders(self, hanoi, answer, option):
        options = ["-n", 2, *(["--notation", "states"] if "word" in option else [])]
        assert shown(hanoi, answer, *options).startswith("illegal")
        assert shown(hanoi, answer, *options, option, status=0).startswith("optimal")
