"""Bad input, and puzzle files as people save them."""

import json
import os
import subprocess

import pytest
from conftest import posix_only

import textbook


@pytest.mark.parametrize("command", ["solve", "count -n"])
@pytest.mark.parametrize("value", ["-1", "2.5", "10001", str(2**32 + 3), str(2**64), "ten", "0x3"])
def test_a_bad_number_of_disks_is_named(hanoi, command, value):
    assert value in hanoi.refusal(*command.split(), value).replace(",", "")


@pytest.mark.parametrize(
    "args, named",
    [
        ("solve", "disks"),
        ("solve 10001", "10000"),
        ("sovle 3", "sovle"),
        ("solve 3 --colour", "--colour"),
        ("solve 3 --pegs 2", "2 26"),
        ("solve 3 --pegs 27", "27 26"),
        ("solve --from 3,2/2/1", "2"),
        ("solve --from 4,3//1", "2"),
        ("solve --from 2,3//1", "2 3"),
        ("solve --from [[2,1],[],[]", "[[21]"),
        ("solve 3 --to Q", "Q"),
        ("solve --from AQC", "Q"),
        ("solve 3 --rules spiral", "spiral classic"),
        ("solve 3 --rules AB,BZ", "Z"),
        ("solve 3 --labels XYX", "X"),
        ("solve 3 --format yaml", "yaml pairs"),
        ("solve 3 --method magic", "magic recursive"),
        ("solve 3 --pegs 4 --method binary", "binary frame-stewart"),
        ("solve 3 --rules line --method ruler", "ruler auto"),
        ("solve 3 --skip 8", "8 7"),
        ("solve 3 --skip -1", "-1"),
        ("solve 3 --take 1.5", "1.5"),
        ("at 3", "--move"),
        ("at 3 --move 0", "0"),
        ("at 3 --move 8", "8 7"),
        (f"at 64 --move {2**64}", f"{2**64}"),
        ("count 3 --rate 0", "0"),
        ("count 3 --rate -2", "-2"),
        ("count 3 --rate nan", "nan"),
        ("solve 3 --disks 4", "3 4"),
        ("solve 4 --from AAC", "3 4"),
        ("solve --from AA --to CCC", "2 3"),
        ("solve --pegs 4 --from 2,1//", "3 4"),
        ("solve 3 --pegs 4 --labels XYZ", "3 4"),
        ("solve 3 --json --format csv", "--json csv"),
        ("solve 3 --json --labels 123", "123"),
        ("solve 3 --format jsonl --labels 123", "123"),
        ("solve --puzzle absent.json", "absent.json"),
    ],
)
def test_a_refusal_names_the_value(hanoi, args, named):
    message = hanoi.refusal(*args.split()).replace(",", "")
    assert [part for part in named.split() if part not in message] == [], message


@pytest.mark.parametrize("before", ["", "solve", "solve 3", "solve 3 --to", "solve 3 --puzzle"])
def test_messages_carry_no_escape_codes(hanoi, before):
    assert "\x1b" not in hanoi.refusal(*before.split(), "\x1b[2J")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "mark, encoding",
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
    ],
)
def test_a_puzzle_file_however_it_was_saved(hanoi, tmp_path, mark, encoding, newline):
    puzzle = {"disks": 3, "labels": "départ,relais,arrivée", "from": "départ", "to": 2}
    text = mark + json.dumps(puzzle, indent=2, ensure_ascii=False) + "\n"
    (tmp_path / "my puzzle.json").write_bytes(text.replace("\n", newline).encode(encoding))
    result = hanoi("solve", "--puzzle", "my puzzle.json")
    assert result.stdout == textbook.text(3, "départ", "relais", "arrivée")


def test_a_state_from_at_reads_back(hanoi, tmp_path):
    state = hanoi.json("at", 6, "--move", 20)["state"]
    (tmp_path / "rest.json").write_text(json.dumps({"from": state}))
    assert hanoi.json("solve", "--puzzle", "rest.json") == textbook.moves(6)[20:]


@pytest.mark.parametrize(
    "content",
    [b"", b'{"disks": 3', b"[3]", b'{"disks": true}', bytes(range(256)), b"[" * 9999],
    ids=["empty", "cut short", "list", "wrong type", "binary", "deep"],
)
def test_a_broken_puzzle_file_is_named(hanoi, tmp_path, content):
    (tmp_path / "broken.json").write_bytes(content)
    assert "broken.json" in hanoi.refusal("solve", "--puzzle", "broken.json")


def test_a_folder_is_not_a_puzzle_file(hanoi, tmp_path):
    (tmp_path / "puzzles").mkdir()
    assert "puzzles" in hanoi.refusal("solve", "--puzzle", "puzzles")


def test_a_puzzle_file_past_the_limit(hanoi, tmp_path):
    with open(tmp_path / "huge.json", "wb") as file:
        file.truncate((256 << 20) + 1)
    assert "256" in hanoi.refusal("solve", "--puzzle", "huge.json")


@posix_only("a pipe has no O_NONBLOCK")
@pytest.mark.parametrize("command, expected", [
    (["check", "-n", 2], b"optimal"), (["play", 2], b"3 moves"),
], ids=str)
def test_input_that_does_not_block_is_waited_for(hanoi, command, expected):
    process = hanoi.start(*command, stdin=subprocess.PIPE,
                          preexec_fn=lambda: os.set_blocking(0, False))
    for move in (b"A B\n", b"A C\n"):
        process.stdin.write(move)
        process.stdin.flush()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
    assert expected in process.communicate(b"B C\n")[0]
