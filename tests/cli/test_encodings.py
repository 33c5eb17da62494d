"""Input that is not UTF-8: it is read as `--encoding` says, or refused, and never guessed at."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pytest
from conftest import PATIENCE, Hanoi, posix_only

ARROWS = "A → B\nA → C\nB → C\n"
NAME_IT = "is not UTF-8: give --encoding"
SAVE_IT = "is not UTF-8: save it as UTF-8"


def row(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False) + "\n"


def results(run: subprocess.CompletedProcess[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run.stdout.splitlines()]


def batch(hanoi: Hanoi, data: bytes, *options: str, status: int = 0) -> list[dict[str, Any]]:
    return results(hanoi("check", "--batch", "-", "-n", 2, *options, stdin=data, status=status))


@pytest.mark.parametrize("command", [["check"], ["watch", "--plain", "--rate", "1000"]],
                         ids=["check", "watch"])
def test_an_answer_is_refused_until_its_encoding_is_named(
        hanoi: Hanoi, tmp_path: Path, command: list[str]) -> None:
    (tmp_path / "answer.txt").write_bytes(("Moves:\n" + ARROWS).encode("gbk"))
    assert f"line 2 {NAME_IT}" in hanoi.refusal(*command, "answer.txt", "-n", 2)
    assert "3 moves" in hanoi(*command, "answer.txt", "-n", 2, "--encoding", "GBK").stdout


def test_a_streamed_answer_is_refused_with_its_line(hanoi: Hanoi) -> None:
    data = b"1 2\n2 1\n" * 2_500_000 + b"1 \xe9\n"
    assert f"line 5000001 {NAME_IT}" in hanoi.refusal("check", "-n", 2, stdin=data)


def test_an_answer_that_is_cut_inside_a_character_is_graded_up_to_it(hanoi: Hanoi) -> None:
    data = "A → B\nA → C\nB →".encode()[:-1]
    found = hanoi.json("check", "-n", 2, stdin=data, status=1)
    assert (found["verdict"], found["legal_moves"]) == ("unfinished", 2)


@pytest.mark.parametrize("place", [0, 500, 999])
def test_one_bad_byte_spoils_one_row_of_a_thousand(hanoi: Hanoi, place: int) -> None:
    lines = [row(id=f"r{i}", answer=ARROWS).encode() for i in range(1000)]
    lines[place] = row(answer="Voilà", id="bad").encode("cp1252")
    rows = batch(hanoi, b"".join(lines), status=2)
    graded = "".join(row(**each) for each in rows).encode()
    bad = rows.pop(place)
    assert (bad["id"], bad["line"]) == ("bad", place + 1)
    assert f"the row {NAME_IT}" in bad["input_error"]
    assert [(each["verdict"], each["notes"]) for each in rows] == [("optimal", [])] * 999
    total = hanoi.json("report", stdin=graded)["total"]
    assert (total["n"], total["accuracy"], total["errors"]) == (999, 1, 1)


def test_a_bad_row_is_named_by_what_is_whole(hanoi: Hanoi) -> None:
    data = (b"\xe9" + row(id="first", answer="").encode() + row(id="Zoë").encode("cp1252")
            + row(id="batch_req_1", custom_id="mine", response="é").encode("cp1252")
            + row(id="good", answer=ARROWS).encode() + '{"id": "cut", "answer": "→'.encode()[:-1])
    rows = batch(hanoi, data, status=2)
    assert [each["id"] for each in rows] == [1, 2, "mine", "good", "cut"]
    assert [NAME_IT in each.get("input_error", "") for each in rows] == [1, 1, 1, 0, 1]


@pytest.mark.parametrize("encoding, name", [("gbk", "张伟"), ("cp932", "表ソ")])
def test_json_lines_in_another_encoding(hanoi: Hanoi, encoding: str, name: str) -> None:
    data = row(id="a", name=name, answer=ARROWS).encode(encoding)
    [refused] = batch(hanoi, data, status=2)
    assert refused["id"] == "a" and NAME_IT in refused["input_error"]
    [graded] = batch(hanoi, data, "--encoding", encoding)
    assert (graded["name"], graded["verdict"]) == (name, "optimal")


@pytest.mark.parametrize("text, line, options", [
    ('name,answer\nAl,A B\n"Jo\nZoë",A B\n', 4, []),
    ("name,answer\nAl,A B\nA B,Zoë", 3, []),
    ("Marks\nprénom,answer\nAl,A B\n", 2, []),
    ("name,réponse\nAl,A B\n", 1, ["--answer-field", "réponse"]),
    ('[{"answer": "A B"},\n{"answer": "A B",\n"name": "Zoë"}]\n', 3, []),
    ("sub,from,to\nAl,A,B\nZoë,A,B\n", 3, ["--move-fields", "from,to", "--group", "sub"]),
], ids=["cell", "last byte", "header", "needed column", "array", "trials"])
def test_other_batches_are_refused_whole(
        hanoi: Hanoi, tmp_path: Path, text: str, line: int, options: list[str]) -> None:
    command = ["check", "--batch", "-", "-n", 2, *options]
    message = hanoi.refusal(*command, "-o", "out.jsonl", stdin=text.encode("cp1252"))
    assert f"line {line} {NAME_IT}" in message
    assert not (tmp_path / "out.jsonl").exists()
    named = hanoi(*command, "--encoding", "windows-1252", stdin=text.encode("cp1252"))
    assert named.stdout == hanoi(*command, stdin=text.encode()).stdout


@pytest.mark.parametrize("text", [
    row(name="Al", disks=1, verdict="illegal") + row(name="张伟", disks=1, verdict="optimal"),
    "name,disks,verdict\n张伟,1,optimal\nAl,1,illegal\n",
], ids=["jsonl", "csv"])
def test_a_report_garbles_no_name(hanoi: Hanoi, tmp_path: Path, text: str) -> None:
    (tmp_path / "graded").write_bytes(text.encode("gbk"))
    message = hanoi.refusal("report", "graded", "--by", "name")
    assert "graded" in message and "line 2" in message and NAME_IT in message
    groups = hanoi.json("report", "graded", "--by", "name", "--encoding", "GBK")["groups"]
    assert {group["name"]: group["accuracy"] for group in groups} == {"Al": 0, "张伟": 1}


@pytest.mark.parametrize("command, text", [
    ("solve --puzzle", '{"disks": 2,\n"labels": "départ,B,C"}'),
    ("solve --puzzle", "(define\n; départ\n(problem p))"),
    ("solve --puzzle", "disk(1).\n% départ\n"),
    ("generate 2 --seed 1 --template", "{disks}\nRésolvez"),
    ("generate 2 --seed 1 --exclude", row(disks=2) + row(disks=2, id="é")),
    ("check --batch - --encoding cp1252 --tasks", "id,disks\né,2\n"),
    ("play --plain --log", "\né\n"),
], ids=["json", "pddl", "asp", "template", "exclude", "tasks", "log"])
def test_a_file_without_the_option_is_only_to_be_saved_anew(
        hanoi: Hanoi, tmp_path: Path, command: str, text: str) -> None:
    (tmp_path / "file").write_bytes(text.encode("cp1252"))
    message = hanoi.refusal(*command.split(), "file")
    assert "line 2" in message and SAVE_IT in message and "--encoding" not in message


def test_a_game_goes_on_after_a_line_that_is_not_utf8(hanoi: Hanoi) -> None:
    assert "That line is not UTF-8" in hanoi("play", 1, "--plain", stdin=b"A \xe9\nA C\n").stdout


@posix_only("runs cat")
def test_a_student_is_told_that_the_output_could_not_be_read(hanoi: Hanoi, tmp_path: Path) -> None:
    (tmp_path / "printed").write_bytes(("Moves:\n" + ARROWS).encode("gbk"))
    program = ["--time-limit", PATIENCE, "--", "cat", tmp_path / "printed"]
    found = json.loads(hanoi("mark", "--json", "-n", 2, *program, status=1).stdout)
    [run] = found["runs"]
    assert run["feedback"] == ("Its output could not be read: line 2 is not UTF-8: print UTF-8, "
                               "or mark the program with --encoding.")
    assert (run["verdict"], found["slips"]) == ("no_answer", [])
    hanoi("mark", "-n", 2, "--encoding", "GBK", *program)
